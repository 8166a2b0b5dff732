#include "tests/support/support.h"

#include "framework/graphics/internal/drawlist.h"

namespace {

CPoint pixelOf(CPopView& view, const cVector& point) {
    CPoint pixel;
    Real depth = 0;
    view.pgraphics()->vectorToPixel(point, pixel.x, pixel.y, depth);
    return pixel;
}

} // namespace

POP_TEST(Pick, in2DGivesTheTopCritterThatIsVisible) {
    pop::Play<test::Arena> play;
    cCritter* top = play.game().ball({2, 1});
    cCritter* under = play.game().ball({2.2f, 1});
    const CPoint pixel = pixelOf(play.view(), {2.1f, 1});
    CHECK(play.view().pick(pixel).critter == top);
    const std::size_t shapes = play.view().OnDraw().world.shapes.size();
    top->setVisible(FALSE);
    CHECK(play.view().pick(pixel).critter == under &&
          play.view().OnDraw().world.shapes.size() == shapes - 1);
    const pop::Pick nothing = play.view().pick(pixelOf(play.view(), {-3, 2}));
    CHECK(!nothing.critter);
    POP_ASSERT_NEAR(cVector(-3, 2), nothing.point, 0.03);
}

POP_TEST(Pick, in3DGivesTheNearestSurface) {
    pop::Play<test::DeepArena> play;
    play.view().pviewpointcritter()->setViewpoint({0, 0, 20}, {}, FALSE);
    new cCritterWall(cRealBox({-4, -4, -3}, cVector(4, 4, -2)), &play.game());
    const cCritter* roof = new cCritterWall(cRealBox({0, 0, 1}, cVector(2, 3, 4)), &play.game());
    play.tick();
    const pop::Pick picked = play.view().pick(pixelOf(play.view(), {1, 2, 4}));
    CHECK(picked.critter == roof);
    POP_ASSERT_NEAR(cVector(1, 2, 4), picked.point, 0.02);
    CHECK_NEAR(-2, play.view().pick(pixelOf(play.view(), {-1, 2, -2})).point.z());
}

POP_TEST(Sniff, readsPicturesAndBlendsSeeThroughFillsWithoutChangingTheGame) {
    pop::Play<test::Arena> play;
    play.game().setBackgroundBitmap(IDB_STREET);
    const std::uint64_t hash = play.hash();
    CHECK_EQUAL(pop::palette::amber, play.view().sniff({3, 0}));
    CHECK_EQUAL(hash, play.hash());
    play.game().ball({3, 0})->psprite()->setColorStyle(
        cColorStyle(TRUE, FALSE, RGB(1, 0, 0), 0, 1, 0, 0.5f));
    CHECK_EQUAL(RGB(128, 99, 42), play.view().pgraphics()->sniff({3, 0}));
}

POP_TEST(View, holdsTheCursorOnACritterUntilThePointerMoves) {
    pop::Play<test::Arena> play;
    play.view().setCursorPosToCritter(play.game().ball({3, 2}));
    play.tick(2);
    CHECK_NEAR(cVector(3, 2), play.game().cursorpos());
    play.script("pointer 400 300\nwait 1");
    CHECK_NEAR(cVector(), play.game().cursorpos());
}

POP_TEST(Game, respawnsThePlayerWithItsScore) {
    pop::Play<test::Arena> play;
    play.game().pplayer()->addScore(70);
    play.game().pplayer()->setHealth(0);
    play.game().respawn();
    CHECK(play.game().score() == 70 && play.game().health() == 10 &&
          play.game().pplayer()->position().isZero());
}

POP_TEST(Game, isToldOfEachCritterThatItDeletesAndCanStackThem) {
    struct Keeper : test::DeepArena {
        void removeReferencesTo(cCritter* pcritter) override {
            if (pcritter == pet) pet = nullptr;
        }
        cCritter* pet = nullptr;
    };
    pop::Play<Keeper> play;
    cCritter* other = play.game().ball({3, 0});
    play.game().pet = play.game().ball({});
    play.game().zStackCritters();
    CHECK(other->position().z() == 0 && play.game().pet->position().z() == -5.5f);
    other->addForce(new cForceObjectSeek(play.game().pet, 1));
    other->removeReferencesTo(play.game().pet);
    CHECK_EQUAL(0, other->pforcearray()->GetSize());
    play.game().pet->delete_me();
    play.tick();
    CHECK(!play.game().pet);
}

POP_TEST(Picking, inAFlatViewTheHighestLayerIsPicked) {
    pop::Play<test::Arena> play;
    cCritter* first = play.game().ball({0, 0});
    cCritter* second = play.game().ball({0, 0});
    for (cCritter* critter : {first, second}) critter->setSolid(FALSE);
    play.script("pointer 400 300\nwait 1");
    CHECK(play.view().pick({400, 300}).critter == first &&
          play.game().critterUnderPointer() == first);
    second->psprite()->setLayer(1);
    CHECK(play.view().pick({400, 300}).critter == second &&
          play.game().critterUnderPointer() == second);
}
