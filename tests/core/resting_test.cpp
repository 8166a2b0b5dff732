// Balls on floors, slopes and one another, and riders that get off.
#include "tests/support/sideview.h"

namespace {

using test::SideView;

cCritter* fallingBall(cGame& game, const cVector& position, Real radius, Real bounciness,
                      Real gravity) {
    auto* ball = new cCritter(&game);
    ball->setRadius(radius);
    ball->setBounciness(bounciness);
    ball->setMaxspeed(50);
    ball->addForce(new cForceGravity(gravity));
    ball->moveTo(position);
    return ball;
}

/// Where a ball has got to after some ticks, on one long wall or on 40 short ones.
cVector endOfRun(bool tiled, const cVector& start, const cVector& velocity, Real bounciness,
                 int ticks) {
    pop::Play<SideView> play;
    for (int tile = -20; tile < 20 && tiled; ++tile) play.game().block(tile, -1, tile + 1, 0);
    if (!tiled) play.game().floor();
    cCritter* ball = fallingBall(play.game(), start, 0.4f, bounciness, 25);
    ball->setVelocity(velocity);
    play.tick(ticks);
    return ball->position();
}

} // namespace

POP_TEST(Resting, aRowOfWallsIsAsSmoothAsOneLongWall) {
    CHECK_NEAR(endOfRun(false, {-18, 0.4f}, {4, 0}, 0, 480),
               endOfRun(true, {-18, 0.4f}, {4, 0}, 0, 480));
    for (int each = 0; each < 100; ++each) {
        const cVector start(0.01f * each, 1);
        const cVector velocity(3.0f * (each % 7 - 3) * (each > 0), -5.0f - each % 5 * 9);
        CHECK_NEAR(endOfRun(false, start, velocity, 1, 10), endOfRun(true, start, velocity, 1, 10));
    }
}

POP_TEST(Resting, aWalkerStandsStillOnARampWhereAFreeBallRolls) {
    struct Hillside : SideView {
        Hillside() : SideView(20) {}
    };
    pop::Play<Hillside> play;
    cCritter* ramp = play.game().ramp(20);
    cCritter* walker = fallingBall(play.game(), {0, 0.6f, -1}, 0.5f, 0, 25);
    cCritter* ball = fallingBall(play.game(), {0, 0.6f, 1}, 0.5f, 0, 25);
    OkCore::setActiveAvatar(new OkAvatar(walker, new OkGroundController));
    play.tick(60);
    CHECK(ball->position().x() < -2);
    play.tick(240);
    POP_ASSERT_NEAR(0, walker->position().x(), 0.01);
    CHECK(walker->pground() == ramp);
}

POP_TEST(Resting, ballsInACupSettle) {
    for (const int seed : {1, 2, 3}) {
        pop::Play<SideView> play(seed);
        play.game().block(-2.2f, -0.2f, 2.2f, 0);
        play.game().block(-2.2f, 0, -2, 15);
        play.game().block(2, 0, 2.2f, 15);
        std::vector<cCritter*> balls;
        for (int each = 0; each < 30; ++each) {
            const int row = each / 4;
            const cVector place(
                -1.5f + each % 4 + 0.1f * cRandomizer::pinstance()->randomSignedReal(), 1 + row);
            balls.push_back(fallingBall(play.game(), place, 0.35f, 0.2f, 10));
        }
        play.tick(20 * 60);
        Real most = 0;
        for (int tick = 0; tick < 60; ++tick) {
            play.tick();
            for (const cCritter* ball : balls)
                most = std::max(most, ball->distanceTo(ball->oldposition()));
        }
        POP_ASSERT_NEAR(0, most, 0.018);
    }
}

POP_TEST(Resting, aBallKnowsItsGroundUntilItLeavesIt) {
    pop::Play<SideView> play;
    cCritter* floor = play.game().block(-5, -1, 5, 0);
    cCritter* ball = fallingBall(play.game(), {4, 1}, 0.5f, 0, 25);
    play.tick(2);
    CHECK(!ball->onGround());
    play.tick(30);
    CHECK(ball->pground() == floor);
    ball->setVelocity({6, 3});
    play.tick();
    CHECK(!ball->onGround() && !ball->pground());
    play.tick(120);
    CHECK(ball->onGround() && !ball->pground()); // on the edge of the world
}

POP_TEST(Resting, aRiderThatLeavesAMovingCarrierKeepsItsVelocity) {
    for (const bool carrierDies : {false, true}) {
        pop::Play<test::Arena> play;
        cCritter* carrier = play.game().ball({0, 0}, {2, 1});
        cCritter* rider = play.game().ball({0, 3});
        carrier->addRider(rider, carrierDies ? pop::Riding::standing : pop::Riding::seated);
        play.tick(10);
        if (carrierDies)
            delete carrier;
        else
            carrier->removeRider(rider);
        play.tick(2);
        CHECK_NEAR(cVector(2, 1), rider->velocity());
    }
}
