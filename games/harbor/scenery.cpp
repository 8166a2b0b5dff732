// What the harbor draws and nothing can bump into.
#include "games/harbor/plan.h"

namespace {

/// Paint on the ground. A higher layer covers a lower one.
void drawPaint(cGraphics* pgraphics, const cVector& center, Real xsize, Real zsize, int layer,
               COLORREF color) {
    pgraphics->drawblock({center + cVector(0, 0.012f * layer - 0.05f), xsize, 0.1f, zsize}, color);
}

/// Calls `shape`, which draws a glut shape along +z, standing up at a place.
template <class Shape>
void drawUpright(cGraphics* pgraphics, const cVector& place, COLORREF color, Shape shape) {
    pgraphics->pushMatrix();
    pgraphics->multMatrix(cMatrix::translation(place) * cMatrix::xRotation(-pop::pi / 2));
    pgraphics->setMaterialColor(color);
    shape();
    pgraphics->popMatrix();
}

void drawSea(cGraphics* pgraphics, Real seconds) {
    drawPaint(pgraphics, {0, plan::seaLevel}, 700, 700, 0, RGB(44, 140, 196));
    cRandomizer dice(5); // one of its own, so that everything is in the same place in every frame
    for (int wave = 0; wave < 70; ++wave) {
        const Real x = dice.randomReal(-60, 60);
        const Real swell = 1.1f + pop::math::sin(1.3f * seconds + wave);
        drawPaint(pgraphics, {x, plan::seaLevel, dice.randomReal(-2, 60)}, 1.2f * swell, 0.16f, 3,
                  RGB(170, 220, 244));
    }
    for (const cVector& boat :
         {cVector(-17, 0, 4), cVector(13, 0, 1), cVector(26, 0, 12), cVector(-28, 0, 20)}) {
        const cVector keel =
            boat + cVector(0, plan::seaLevel + 0.1f * pop::math::sin(1.7f * seconds + boat.x()));
        const cColorStyle canvas(TRUE, FALSE, CN_WHITE);
        const std::array<cVector, 3> sail = {{{-1.9f, 0}, {0.9f, 0}, {0.7f, 4.4f}}};
        pgraphics->drawblock({keel, 4.6f, 1.2f, 1.6f},
                             boat.x() < 0 ? RGB(214, 70, 60) : RGB(250, 200, 70));
        pgraphics->pushMatrix();
        pgraphics->translate(keel + cVector(0, 0.9f));
        pgraphics->drawprism(sail, 0.08f, &canvas);
        pgraphics->popMatrix();
    }
    for (int hill = -5; hill <= 5; ++hill)
        drawUpright(pgraphics, {30.0f * hill, -2, -95 + 0.9f * hill * hill}, RGB(104, 156, 122),
                    [&] { glutSolidCone(30, 18 + hill * hill % 7 * 3, 8, 2); });
}

void drawStreets(cGraphics* pgraphics) {
    const cRealBox& road = plan::road;
    constexpr COLORREF tar = RGB(82, 86, 100);
    constexpr COLORREF lawn = RGB(112, 176, 92);
    for (const Real z : {road.loz(), road.hiz()}) {
        drawPaint(pgraphics, {0, 0, z}, road.xsize() + 6, 6, 1, tar);
        for (int dash = -6; dash <= 6; ++dash)
            drawPaint(pgraphics, {4.0f * dash, 0, z}, 1.8f, 0.2f, 2, CN_WHITE);
    }
    for (const Real x : {road.lox(), road.hix()})
        drawPaint(pgraphics, {x, 0, road.midz()}, 6, road.zsize() - 6, 1, tar);
    drawPaint(pgraphics, {plan::carousel.x(), 0, plan::carousel.z()}, 17, 13, 1, lawn);
    for (const Real x : {-7.4f, 7.4f}) drawPaint(pgraphics, {x, 0, 29}, 10, 15, 1, lawn);
    for (const Real z : {-5.6f, 19.6f})
        drawPaint(pgraphics, {0, 0, z}, 5.6f, 3.2f, 1, RGB(170, 116, 70)); // where the ferry lands
}

void drawTrees(cGraphics* pgraphics) {
    const auto tree = [&](Real x, Real z) {
        pgraphics->drawblock({cVector(x, 1.2f, z), 0.35f, 2.4f, 0.35f}, RGB(120, 80, 50));
        drawUpright(pgraphics, {x, 3.4f, z}, RGB(70, 156, 76), [] { glutSolidSphere(1.5f, 8, 6); });
    };
    for (const Real side : {-1.0f, 1.0f}) {
        for (const Real x : {9.0f, 18.0f, 27.0f, 36.0f}) tree(side * x, -6);
        tree(side * 8, 24);
        tree(side * 6, -15.5f);
    }
}

void drawLandmarks(cGraphics* pgraphics, Real seconds, bool roofOn) {
    const cRealBox& tower = plan::lighthouse;
    for (const Real y : {2.0f, 6.0f, 10.0f})
        pgraphics->drawblock({cVector(0, y, tower.midz()), 5.1f, 2, 5.1f}, RGB(222, 60, 60));
    const cVector lamp = plan::lamp.center();
    drawUpright(pgraphics, lamp + cVector(0, 1.1f), RGB(222, 60, 60),
                [] { glutSolidCone(1.6f, 1.4f, 8, 2); });
    pgraphics->drawglow(lamp, 3.4f, pop::palette::amber,
                        0.45f + 0.3f * pop::math::sin(3 * seconds));

    const cVector water(plan::fountain.midx(), plan::fountain.hiy(), plan::fountain.midz());
    drawPaint(pgraphics, water, 2.8f, 2.8f, 1, RGB(90, 190, 240));
    const cRealBox& hall = plan::museum;
    drawPaint(pgraphics, {hall.midx(), 0, hall.midz()}, hall.xsize() + 1.5f, hall.zsize() - 1, 1,
              RGB(170, 70, 76));
    drawUpright(pgraphics, {15, 1.7f, -24.5f}, pop::palette::cyan,
                [] { glutSolidTorus(0.2f, 0.6f, 8, 16); });
    drawUpright(pgraphics, {15, 1.7f, -19.5f}, pop::palette::violet,
                [] { glutSolidIcosahedron(); });
    drawUpright(pgraphics, {18.5f, 1, -22}, pop::palette::mint,
                [] { glutSolidCone(0.55f, 1.1f, 10, 2); });
    if (!roofOn) return;
    pgraphics->drawblock({cVector(hall.midx(), hall.hiy() + 0.2f, hall.midz()), hall.xsize() + 1,
                          0.4f, hall.zsize() + 1},
                         RGB(96, 160, 150));
    drawUpright(pgraphics, {hall.midx(), hall.hiy() + 0.4f, hall.midz()}, RGB(116, 186, 172),
                [] { glutSolidCone(4.6f, 2.6f, 12, 2); });
}

} // namespace

void plan::drawScenery(cGraphics* pgraphics, Real seconds, bool roofOn) {
    drawSea(pgraphics, seconds);
    drawStreets(pgraphics);
    drawTrees(pgraphics);
    drawLandmarks(pgraphics, seconds, roofOn);
}
