#include "games/racer/track.h"

namespace {

constexpr std::array<cVector, 14> bends = {{{-10, -33},
                                            {18, -33},
                                            {44, -31},
                                            {55, -12},
                                            {52, 16},
                                            {36, 33},
                                            {18, 25},
                                            {10, 4},
                                            {-8, 0},
                                            {-18, 20},
                                            {-36, 33},
                                            {-54, 20},
                                            {-53, -8},
                                            {-40, -31}}};

struct Booster {
    int index;   ///< of the point that it is beside
    Real offset; ///< to the left
};
constexpr std::array<Booster, 3> boosters = {{{12, -2.4f}, {44, 2.4f}, {140, 0}}};
constexpr Real ground = -0.6f;

/// A Catmull-Rom curve, which passes smoothly through each of the bends.
std::vector<cVector> smoothLine() {
    constexpr int steps = track::pointCount / bends.size();
    std::vector<cVector> points;
    for (int index = 0; index < track::pointCount; ++index) {
        const auto bend = [&](int ahead) {
            return bends[(index / steps + ahead + bends.size()) % bends.size()];
        };
        const Real t = Real(index % steps) / steps;
        const cVector linear = bend(1) - bend(-1);
        const cVector square = 2 * bend(-1) - 5 * bend(0) + 4 * bend(1) - bend(2);
        const cVector cubic = 3 * (bend(0) - bend(1)) + bend(2) - bend(-1);
        points.push_back(bend(0) + t / 2 * (linear + t * (square + t * cubic)));
    }
    return points;
}

/// A flat patch that lies along the road. A higher layer covers a lower one.
void drawPatch(cGraphics* pgraphics, int index, const cVector& offset, const cVector& size,
               int layer, COLORREF color) {
    const cVector ahead = track::directionAt(index);
    const cColorStyle paint(TRUE, FALSE, color);
    pgraphics->pushMatrix();
    pgraphics->multMatrix(
        cMatrix(ahead, ahead.defaultNormal(), cVector::ZAXIS, track::point(index)));
    pgraphics->translate(offset + cVector(0, 0, ground + 0.02f * layer));
    pgraphics->multMatrix(cMatrix::scale(size.x(), size.y(), 1));
    pgraphics->drawXYrectangle({-0.5f, -0.5f}, {0.5f, 0.5f}, &paint);
    pgraphics->popMatrix();
}

void drawCone(cGraphics* pgraphics, const cVector& foot, Real radius, Real height, COLORREF color) {
    pgraphics->pushMatrix();
    pgraphics->translate(foot + cVector(0, 0, ground));
    pgraphics->multMatrix(cMatrix::scale(radius, radius, height));
    pgraphics->setMaterialColor(color);
    glutSolidCone(1, 1, 7, 2);
    pgraphics->popMatrix();
}

void drawCountry(cGraphics* pgraphics) {
    const cColorStyle grass(TRUE, FALSE, RGB(88, 164, 84));
    pgraphics->drawcircle({0, 0, ground - 0.05f}, 140, &grass);
    cRandomizer dice(3); // one of its own, so that the trees are in the same place in every frame
    for (int hill = 0; hill < 26; ++hill)
        drawCone(pgraphics, cVector(122, 0).turn(hill * pop::pi / 13), 24, dice.randomReal(10, 26),
                 RGB(112, 142, 170));
    for (int index = 0; index < track::pointCount; index += 2) {
        const Real side = dice.randomSign();
        const cVector foot = track::beside(index, side * dice.randomReal(12, 22));
        if (track::distanceFromMiddle(foot) < 11) continue;
        const COLORREF leaves =
            pop::mixColors(RGB(24, 104, 66), RGB(70, 140, 56), dice.randomReal());
        drawCone(pgraphics, foot, 1.9f, dice.randomReal(4, 7), leaves);
    }
}

/// A chequered strip, and the gantry over it.
void drawStartingLine(cGraphics* pgraphics) {
    using namespace pop::palette;
    for (int row = 0; row < 2; ++row)
        for (int column = -4; column <= 4; ++column)
            drawPatch(pgraphics, 0, cVector(row, column), {1, 1}, 3,
                      (row + column) % 2 == 0 ? paper : night);
    for (const Real offset : {-6.5f, 6.5f})
        pgraphics->drawblock({track::beside(0, offset) + cVector(0, 0, 3), 0.6f, 0.6f, 7.2f},
                             paper);
    pgraphics->drawblock({track::point(0) + cVector(0, 0, 7), 0.7f, 14, 1.4f}, RGB(226, 60, 56));
}

} // namespace

cVector track::point(int index) {
    static const std::vector<cVector> points = smoothLine();
    return points[(index % pointCount + pointCount) % pointCount];
}

cVector track::directionAt(int index) {
    return (point(index + 1) - point(index - 1)).direction();
}

cVector track::beside(int index, Real offset) {
    return point(index) + offset * directionAt(index).defaultNormal();
}

Real track::distanceFromMiddle(const cVector& position) {
    Real nearest = BIG_REAL;
    for (int index = 0; index < pointCount; ++index)
        nearest = std::min(nearest, position.distanceTo(point(index)));
    return nearest;
}

bool track::isOnBooster(const cVector& position) {
    return std::any_of(boosters.begin(), boosters.end(), [&](const Booster& booster) {
        return position.distanceTo(beside(booster.index, booster.offset)) < 2.2f;
    });
}

void track::draw(cGraphics* pgraphics) {
    using namespace pop::palette;
    drawCountry(pgraphics);
    for (int index = 0; index < pointCount; ++index)
        drawPatch(pgraphics, index, {}, {3.3f, 2 * halfWidth}, 1, RGB(66, 70, 86));
    for (int index = 0; index < pointCount; ++index) {
        if (index % 3 == 0) drawPatch(pgraphics, index, {}, {2, 0.25f}, 2, paper);
        for (const Real side : {-1.0f, 1.0f}) {
            const Real length = beside(index - 1, side * halfWidth)
                                    .distanceTo(beside(index + 1, side * halfWidth)) /
                                2;
            drawPatch(pgraphics, index, {0, side * halfWidth}, {length, 0.9f}, 2,
                      index % 2 == 0 ? paper : RGB(226, 60, 56));
        }
    }
    for (const auto& [index, offset] : boosters)
        for (const Real along : {-1.2f, 0.0f, 1.2f})
            drawPatch(pgraphics, index, {along, offset}, {0.7f, 3}, 3, amber);
    drawStartingLine(pgraphics);
}
