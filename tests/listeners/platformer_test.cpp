#include "tests/support/sideview.h"

namespace {

using test::SideView;

/// How high the critter's feet get in the next second and a half.
Real peakOf(pop::PlayBase& play, const cCritter& critter) {
    Real peak = -100;
    for (int tick = 0; tick < 90; ++tick) {
        play.tick();
        peak = std::max(peak, critter.position().y() - 0.5f);
    }
    return peak;
}

struct Scroller : SideView {
    void initializeView(CPopView* pview) override {
        follower = new pop::ListenerViewerFollow({.height = 12});
        pview->pviewpointcritter()->setListener(follower);
    }
    pop::ListenerViewerFollow* follower = nullptr;
};

} // namespace

POP_TEST(Platformer, itRunsAtItsOwnSpeedAndBringsItsOwnGravity) {
    pop::Play<SideView> play;
    play.game().floor();
    cCritter* hero = play.game().hero({0, 3}, {.speed = 9});
    hero->clearForcearray();
    hero->setMaxspeed(1);
    play.script("down Right\nwait 60");
    CHECK_NEAR(cVector(9, 0), hero->velocity());
    CHECK(hero->onGround());
    play.script("up Right\nwait 7");
    CHECK_EQUAL(cVector(), hero->velocity());
}

POP_TEST(Platformer, aHeldJumpRisesByItsHeightAndATapByLess) {
    for (const Real gravity : {10.0f, 25.0f, 60.0f}) {
        pop::Play<SideView> play;
        play.game().floor();
        cCritter* hero = play.game().hero({0, 0.5f}, {.jumpHeight = 2.5f});
        hero->pforcearray()->GetAt(0)->setIntensity(gravity);
        play.script("wait 3\ndown Space");
        POP_ASSERT_NEAR(2.5, peakOf(play, *hero), 0.01);
        CHECK(hero->onGround()); // a key that is still held makes no second jump
        play.script("up Space\nwait 2\ntap Up");
        POP_ASSERT_NEAR(0.9, peakOf(play, *hero), 0.3);
    }
}

POP_TEST(Platformer, aJumpCountsJustAfterALedgeAndNotLongAfter) {
    for (const int late : {4, 12}) {
        pop::Play<SideView> play;
        play.game().block(-5, -1, 0, 0);
        cCritter* hero = play.game().hero({-2, 0.5f});
        play.script("wait 3\ndown Right");
        while (hero->onGround()) play.tick();
        play.tick(late);
        play.down(VK_UP);
        CHECK_EQUAL(late == 4, peakOf(play, *hero) > 2.5f);
    }
}

POP_TEST(Platformer, aJumpCountsJustBeforeLandingAndNotLongBefore) {
    for (const Real height : {0.6f, 3.0f}) {
        pop::Play<SideView> play;
        play.game().floor();
        cCritter* hero = play.game().hero({0, 4.5f});
        while (hero->position().y() - 0.5f > height) play.tick();
        play.script("down Up\nwait 20");
        CHECK_EQUAL(height<1, peakOf(play, *hero)> 2.9f);
    }
}

POP_TEST(Platformer, downDropsThroughOnlyAOneWayFloor) {
    pop::Play<SideView> play;
    play.game().floor();
    play.game().block(-2, 2.8f, 2, 3)->setOneWay(TRUE);
    cCritter* hero = play.game().hero({0, 3.5f});
    play.script("wait 10\nhold Down 60");
    CHECK_NEAR(0.5f, hero->position().y());
}

POP_TEST(Platformer, aJumpFromAMovingLiftLandsWhereItBegan) {
    pop::Play<SideView> play;
    pop::Mover* lift = play.game().lift({-20, -0.25f}, {20, -0.25f}, 5);
    cCritter* hero = play.game().hero({-20, 0.5f});
    play.tick(30);
    const Real seat = hero->position().x() - lift->position().x();
    play.script("hold Up 20");
    CHECK_NEAR(5, hero->velocity().x());
    play.script("hold Up 10\nwait 60");
    CHECK(hero->pground() == lift);
    POP_ASSERT_NEAR(seat, hero->position().x() - lift->position().x(), 0.1);
}

POP_TEST(Platformer, aBallCanUseItToo) {
    pop::Play<SideView> play;
    play.game().floor();
    auto* ball = new cCritter(&play.game());
    ball->setRadius(0.5f);
    ball->moveTo({0, 0.5f});
    ball->setListener(new pop::ListenerPlatformer);
    play.script("wait 10\ndown Up");
    POP_ASSERT_NEAR(3, peakOf(play, *ball), 0.01);
}

POP_TEST(Follow, itShowsItsHeightHasADeadZoneAndStaysInsideTheBorder) {
    pop::Play<Scroller> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    cCritter& player = *play.game().pplayer();
    player.moveTo({5, 3});
    play.tick();
    CHECK_NEAR(16, viewer.orthoViewRect().xsize());
    CHECK_NEAR(12, viewer.orthoViewRect().ysize());
    play.tick(100);
    const cVector rest = viewer.position();
    POP_ASSERT_NEAR(cVector(5, 3), cVector2(rest), 1.6);
    player.moveTo(cVector2(rest) - cVector(1, 0.8f));
    play.tick(30);
    CHECK_EQUAL(rest, viewer.position());
    player.moveTo({29, -19});
    play.tick();
    CHECK_NEAR(cVector(22, -14), cVector2(viewer.position()));
}

POP_TEST(Follow, itWidensToHoldTwoCrittersForAsLongAsBothLive) {
    for (const bool isPlayer : {false, true}) {
        pop::Play<Scroller> play;
        cCritterViewer& viewer = *play.view().pviewpointcritter();
        auto* partner = new cCritter(&play.game());
        partner->moveTo({24, 2});
        if (isPlayer)
            partner->setControls(pop::Controls::wasd());
        else
            play.game().follower->alsoFollow(partner);
        play.tick(90);
        for (const cCritter* critter : {partner, play.game().pplayer()})
            CHECK(viewer.orthoViewRect().inside(cVector2(critter->position() - viewer.position())));
        delete partner;
        play.tick(120);
        CHECK_NEAR(12, viewer.orthoViewRect().ysize());
    }
}
