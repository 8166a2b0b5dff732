// The looks of the harbor's solid things. A wall's sprite has +y up, and the car's has +z up.
#include "games/harbor/cast.h"

namespace {

constexpr COLORREF trim = RGB(248, 246, 240);
constexpr COLORREF glass = RGB(52, 84, 126);

void drawHouse(cGraphics* pgraphics, const cVector& size) {
    const cColorStyle tiles(TRUE, FALSE, RGB(168, 74, 60));
    const std::array<cVector, 3> gable = {
        {{-size.x() / 2 - 0.4f, 0}, {size.x() / 2 + 0.4f, 0}, {0, 2.2f}}};
    pgraphics->pushMatrix();
    pgraphics->translate({0, size.y() / 2});
    pgraphics->drawprism(gable, size.z() + 0.6f, &tiles);
    pgraphics->popMatrix();
    // A window is a block that goes right through the house, and so shows on both sides.
    for (int floor = 0; 2.4f * floor + 3 < std::min(size.y(), 100.0f); ++floor) {
        const Real y = 2.4f * floor + 2 - size.y() / 2;
        for (const Real x : {-0.3f, 0.3f})
            pgraphics->drawblock({cVector(x * size.x(), y), 1, 1.2f, size.z() + 0.1f}, glass);
        pgraphics->drawblock({cVector(0, y), size.x() + 0.1f, 1.2f, 1.6f}, glass);
    }
    pgraphics->drawblock({cVector(0, 1.05f - size.y() / 2), 1.1f, 2.1f, size.z() + 0.1f},
                         RGB(110, 66, 44));
}

void drawCar(cGraphics* pgraphics, COLORREF color) {
    static const std::vector<cVector> wheel = {{0.42f, 0},    {0.3f, 0.3f}, {0, 0.42f},
                                               {-0.3f, 0.3f}, {-0.42f, 0},  {-0.3f, -0.3f},
                                               {0, -0.42f},   {0.3f, -0.3f}};
    const cColorStyle rubber(TRUE, FALSE, CN_DARKGRAY);
    pgraphics->drawblock({cVector(0, 0, -0.32f), 3, 1.5f, 0.7f}, color);
    pgraphics->drawblock({cVector(0.5f, 0, 0.25f), 0.08f, 1.35f, 0.5f}, RGB(170, 220, 250));
    pgraphics->drawblock({cVector(-0.85f, 0, 0.15f), 0.25f, 1.3f, 0.4f}, trim);
    for (const Real side : {-0.5f, 0.5f})
        pgraphics->drawblock({cVector(0, side, -0.2f), 3.06f, 0.28f, 0.18f}, pop::palette::amber);
    for (const Real x : {-0.95f, 0.95f}) {
        pgraphics->pushMatrix();
        pgraphics->multMatrix(cMatrix::translation({x, 0, -0.58f}) *
                              cMatrix::xRotation(pop::pi / 2));
        pgraphics->drawprism(wheel, 1.75f, &rubber);
        pgraphics->popMatrix();
    }
}

void drawRails(cGraphics* pgraphics, const cVector& size, COLORREF color) {
    for (const Real side : {-0.5f, 0.5f}) {
        pgraphics->drawblock(
            {cVector(side * size.x(), size.y() / 2 + 0.9f), 0.12f, 0.12f, size.z()}, color);
        for (const Real z : {-0.48f, 0.0f, 0.48f})
            pgraphics->drawblock(
                {cVector(side * size.x(), size.y() / 2 + 0.45f, z * size.z()), 0.12f, 0.9f, 0.12f},
                color);
    }
}

void drawCarousel(cGraphics* pgraphics) {
    constexpr int poles = 8;
    pgraphics->drawblock({cVector(0, 2.6f), 0.7f, 5.2f, 0.7f}, pop::palette::amber);
    for (int pole = 0; pole < poles; ++pole) {
        pgraphics->pushMatrix();
        pgraphics->multMatrix(cMatrix::yRotation((pole + 0.5f) * 2 * pop::pi / poles));
        pgraphics->drawblock({cVector(3.7f, 2.6f), 0.12f, 5.2f, 0.12f}, trim);
        const cColorStyle canvas(TRUE, FALSE, pole % 2 == 0 ? RGB(232, 64, 84) : trim);
        pgraphics->drawrectangle({4.6f, 5, -1.905f}, {4.6f, 5, 1.905f}, {0, 7.2f, 0}, {0, 7.2f, 0},
                                 &canvas);
        if (pole % 2 == 0) { // a horse
            const COLORREF coat =
                pop::mixColors(pop::palette::cyan, pop::palette::pink, pole / 6.0f);
            pgraphics->drawblock({cVector(3.7f, 1.3f), 0.45f, 0.55f, 1.3f}, coat);
            pgraphics->drawblock({cVector(3.7f, 1.85f, -0.65f), 0.35f, 0.75f, 0.45f}, coat);
        }
        pgraphics->popMatrix();
    }
}

} // namespace

cSpriteHarbor::cSpriteHarbor(Look look, COLORREF color, const cVector& size)
    : _look(look), _size(size) {
    _pcolorstyle->setFillColor(color);
}

void cSpriteHarbor::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (_look == Look::car) return drawCar(pgraphics, fillColor());
    pgraphics->drawblock({-_size / 2, _size / 2}, fillColor(), drawflags);
    if (_look == Look::house) drawHouse(pgraphics, _size);
    if (_look == Look::carousel) drawCarousel(pgraphics);
    if (_look == Look::lift || _look == Look::ferry)
        drawRails(pgraphics, _size, _look == Look::lift ? CN_DARKGRAY : trim);
    if (_look == Look::ferry)
        pgraphics->drawblock({cVector(0, -0.15f), _size.x() + 0.7f, _size.y(), _size.z() - 0.1f},
                             RGB(30, 70, 130));
}
