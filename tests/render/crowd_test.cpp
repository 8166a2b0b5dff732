#include "tests/render/studio.h"

namespace {

/// Small stars in rows that run off the view.
/// Stars that are not quite alike have too few to a mesh to be stamped.
pop::Image pictureOfCrowd(const cColorStyle& style, bool alike) {
    test::Studio studio;

    for (int index = 0; index < 13 * 9; ++index) {
        cCritter* star = studio.block({}, CN_RED);
        auto* shape = new cPolygon;
        shape->setStarPolygon(5, 0.6f + (alike ? 0 : 0.0003f * (index % 6)));
        shape->getVertex(0) *= 1.3f;
        shape->getVertex(2) *= 0.6f;
        shape->setColorStyle(style);
        if (index % 2 == 0) shape->setSpriteAttitude(cMatrix::scale(1, -1, 1));
        star->setSprite(shape);
        star->setRadius(0.6f);
        star->setMoveBox(cRealBox(99, 99));
        const int row = index / 13;
        star->moveTo({index % 13 * 2.02f - 12.1f, row * 2.02f - 8.1f});
        star->rotateAttitude(index);
    }
    studio.shoot();
    CHECK(alike ? studio.renderer.drawCalls() == 2 : studio.renderer.drawCalls() > 6);
    return studio.image;
}

/// The share of the pixels that differ at a glance, of those that are not bare.
double shareThatDiffer(const pop::Image& a, const pop::Image& b) {
    int covered = 0;
    int different = 0;
    for (std::size_t red = 0; red < a.rgba.size(); red += 4) {
        const auto differs = [&](std::size_t byte) {
            return std::abs(a.rgba[byte] - b.rgba[byte]) > 70;
        };
        covered += a.rgba[red] > 30;
        different += differs(red) || differs(red + 1);
    }
    return 1.0 * different / covered;
}

} // namespace

POP_TEST(Crowd, stampsLookLikeTheTrianglesThatTheyReplace) {
    for (const cColorStyle& style :
         {cColorStyle(TRUE, FALSE, CN_RED), cColorStyle(FALSE, TRUE, CN_RED, CN_WHITE),
          cColorStyle(TRUE, TRUE, CN_RED, CN_GREEN, 3)}) {
        // They may differ by a pixel at each corner, where two edges' triangles overlap.
        POP_ASSERT_NEAR(
            0, shareThatDiffer(pictureOfCrowd(style, false), pictureOfCrowd(style, true)), 0.03);
    }
}

POP_TEST(Crowd, stampsKeepTheirOrderAmongOtherShapesInAnyView) {
    test::Studio studio;
    studio.block({-5, 0}, CN_BLUE);
    for (int index = 0; index < 41; ++index)
        studio.block({0.25f * index - 5, 0}, index == 20 ? CN_WHITE : CN_RED, 8,
                     index < 20 ? 0.05f : 0.6f);
    studio.block({5, 0}, CN_GREEN);
    studio.commandNow({pop::Command::Kind::split, 2});
    studio.shoot();
    for (const int middle : {150, 450})
        CHECK(studio.at(middle - 62, 200) == CN_BLUE && studio.at(middle + 3, 200) == CN_WHITE &&
              studio.at(middle + 62, 200) == CN_RED && studio.at(middle + 62, 188) == CN_GREEN);
}

POP_TEST(Crowd, whatIsOutOfViewCostsNoDrawCall) {
    for (const pop::ViewMode mode : {pop::ViewMode::flat, pop::ViewMode::fly}) {
        test::Studio studio;
        studio.view().setViewMode(mode);
        studio.block({}, CN_RED);
        studio.shoot();
        const int calls = studio.renderer.drawCalls();
        for (int corners = 5; corners < 15; ++corners) {
            cCritter* distant = studio.block({}, CN_RED, corners);
            distant->setMoveBox(cRealBox(400, 16));
            distant->moveTo({150, 0});
        }
        studio.shoot();
        CHECK_EQUAL(calls, studio.renderer.drawCalls());
    }
}
