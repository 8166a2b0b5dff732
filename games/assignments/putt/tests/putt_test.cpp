#include "putting.h"

#include <popkit_test.h>

namespace {

bool dropsInFrom(const cVector& offset, const cVector& velocity) {
    const cVector hole(3, -2);
    pop::Play<pop::EmptyGame> play;
    cCritter* pball = play.game().pplayer();
    pball->setMaxspeed(HARDESTPUTT);
    pball->moveTo(hole + offset);
    pball->setVelocity(velocity);
    return dropsIn(pball, hole);
}

/// Fails unless the ring has a post at each of these places, and no others.
void expectPosts(const cVector& center, Real ringRadius, const std::vector<cVector>& places) {
    pop::Play<pop::EmptyGame> play;
    cGame& game = play.game();
    game.pplayer()->moveTo(cVector(-6, -4));
    addRingOfPosts(&game, center, ringRadius, static_cast<int>(places.size()));
    play.tick();
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of posts", static_cast<int>(places.size()),
                                 game.pbiota()->GetSize() - 1);
    for (const cVector& place : places) {
        const cCritter* pnearest = game.pplayer();
        for (const cCritter* pcritter : *game.pbiota())
            if (pcritter->distanceTo(place) < pnearest->distanceTo(place)) pnearest = pcritter;
        POP_ASSERT_NEAR(place, pnearest->position(), 0.01);
        POP_ASSERT_NEAR(POSTRADIUS, pnearest->radius(), 0.001);
        CPPUNIT_ASSERT_MESSAGE("A post must be fixed.", pnearest->fixedflag());
    }
}

} // namespace

POP_TEST(Putt, goesTowardThePointer) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(cVector(4, 0), puttVelocity(cVector(0, 0), cVector(2, 0)), 0.001);
    POP_ASSERT_NEAR(cVector(-2, 3), puttVelocity(cVector(3, 1), cVector(2, 2.5f)), 0.001);
    POP_ASSERT_NEAR(cVector(0, 0), puttVelocity(cVector(1, 1), cVector(1, 1)), 0.001);
}

POP_TEST(Putt, isNeverTooHard) {
    POP_ASSERT_NEAR(cVector(0, -10), puttVelocity(cVector(0, 4), cVector(0, -4)), 0.001);
    POP_ASSERT_NEAR(cVector(8, 6), puttVelocity(cVector(-4, -3), cVector(4, 3)), 0.001);
}

POP_TEST(Putt, rollingLosesSpeedAndKeepsItsDirection) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(cVector(4.95f, 0), afterRolling(cVector(5, 0), 1 / 60.0f), 0.001);
    POP_ASSERT_NEAR(cVector(-2.1f, 2.8f), afterRolling(cVector(-3, 4), 0.5f), 0.001);
}

POP_TEST(Putt, rollingStopsAndStaysStopped) {
    POP_HIDDEN();
    POP_ASSERT_NEAR(cVector(0, 0), afterRolling(cVector(0.02f, -0.02f), 1 / 60.0f), 0.0001);
    POP_ASSERT_NEAR(cVector(0, 0), afterRolling(cVector(0, 0), 1 / 60.0f), 0.0001);
}

POP_TEST(Putt, dropsInOnlyWhenOverTheHole) {
    CPPUNIT_ASSERT_MESSAGE("A slow ball, 0.35 from the centre, must drop in.",
                           dropsInFrom(cVector(0, -0.35f), cVector(1, 0)));
    CPPUNIT_ASSERT_MESSAGE("A ball that is 0.3 across and 0.3 up must not drop in.",
                           !dropsInFrom(cVector(0.3f, 0.3f), cVector(1, 0)));
}

POP_TEST(Putt, aFastBallJumpsTheHole) {
    POP_HIDDEN();
    CPPUNIT_ASSERT(dropsInFrom(cVector(0.1f, 0), cVector(0, -3.9f)));
    CPPUNIT_ASSERT(!dropsInFrom(cVector(0.1f, 0), cVector(-3, -3)));
}

POP_TEST(Putt, postsStandInARing) {
    POP_POINTS(2);
    expectPosts(cVector(0, 0), 2, {{2, 0}, {0, 2}, {-2, 0}, {0, -2}});
    expectPosts(cVector(3, 1), 1, {{4, 1}, {2.5f, 1.866f}, {2.5f, 0.134f}});
}
