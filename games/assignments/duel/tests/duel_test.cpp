#include "fencer.h"

#include <popkit_test.h>

namespace {

/// A game whose player has your sprite. Each check allows a change to show two ticks late.
struct FencerTrial {
    pop::Play<pop::EmptyGame> play;
    cSpriteFencer* pfencer = new cSpriteFencer;

    FencerTrial() {
        play.game().pplayer()->setSprite(pfencer);
        play.game().pplayer()->setWrapflag(cCritter::WRAP);
    }

    void setVelocity(Real x) { play.game().pplayer()->setVelocity(cVector(x, 0)); }

    /// Gives each of these frames `ticksEach` ticks, and checks it halfway through them.
    void expectFrames(const std::string& when, const std::vector<int>& frames, int ticksEach) {
        int ticks = ticksEach / 2;
        for (const int frame : frames) {
            play.tick(ticksEach / 2);
            CPPUNIT_ASSERT_EQUAL_MESSAGE("The frame " + std::to_string(ticks) + " ticks after " +
                                             when,
                                         frame, pfencer->frame());
            play.tick(ticksEach / 2);
            ticks += ticksEach;
        }
    }
};

/// CppUnit's own comparison would print the two answers as 1 and 0.
void expectAnswer(const std::string& question, bool expected, bool actual) {
    CPPUNIT_ASSERT_MESSAGE(question + (expected ? " must be true." : " must be false."),
                           actual == expected);
}

} // namespace

POP_TEST(Duel, standsIdle) {
    FencerTrial trial;
    POP_ASSERT_NEAR(cSpriteFencer::HEIGHT, trial.pfencer->sizey(), 0.01);
    CPPUNIT_ASSERT_MESSAGE("The sprite must be pixelated.", trial.pfencer->isPixelated());
    trial.expectFrames("the sprite was made", {0, 1, 0, 1}, 20);
}

POP_TEST(Duel, walksWhileItMoves) {
    FencerTrial trial;
    for (const Real velocity : {2.0f, -2.0f}) {
        trial.setVelocity(velocity);
        trial.expectFrames(velocity > 0 ? "it set off to the right" : "it set off to the left",
                           {2, 3, 4, 5, 2, 3}, 6);
        trial.setVelocity(0);
        trial.expectFrames("it stopped", {0, 1}, 20);
    }
}

POP_TEST(Duel, strikesOnceAndRecovers) {
    POP_POINTS(2);
    FencerTrial trial;
    trial.pfencer->strike();
    trial.expectFrames("a strike from idle", {6, 7, 7, 8, 9, 9, 9, 9}, 6);
    trial.expectFrames("the strike's end", {0, 1}, 20);
    trial.setVelocity(2);
    trial.play.tick(5);
    trial.pfencer->strike();
    trial.expectFrames("a strike while moving", {6, 7, 7, 8, 9, 9, 9, 9, 2, 3}, 6);
}

POP_TEST(Duel, hitsOnOneFrameAndIsBusyMeanwhile) {
    FencerTrial trial;
    trial.pfencer->strike();
    int hittingTicks = 0;
    for (int tick = 1; tick <= 60; ++tick) {
        trial.play.tick();
        const int frame = trial.pfencer->frame();
        expectAnswer("canHit() on frame " + std::to_string(frame), frame == cSpriteFencer::HITFRAME,
                     trial.pfencer->canHit());
        if (trial.pfencer->canHit()) ++hittingTicks;
        if (tick % 6 == 3)
            expectAnswer("isFree(), " + std::to_string(tick) + " ticks after a strike began,",
                         tick > 48, trial.pfencer->isFree());
    }
    CPPUNIT_ASSERT_MESSAGE("The strike never showed HITFRAME.", hittingTicks > 0);
}

POP_TEST(Duel, flinchesInRed) {
    FencerTrial trial;
    trial.pfencer->hurt();
    trial.expectFrames("hurt()", {10, 11, 11}, 6);
    CPPUNIT_ASSERT_MESSAGE("A hurt fencer must have HURTTINT.",
                           trial.pfencer->tint() == cSpriteFencer::HURTTINT);
    CPPUNIT_ASSERT_MESSAGE("A hurt fencer is not free.", !trial.pfencer->isFree());
    trial.expectFrames("the hurt clip's last step began", {11, 0}, 6);
    CPPUNIT_ASSERT_MESSAGE("The tint must go back to CN_WHITE.", trial.pfencer->tint() == CN_WHITE);
}

POP_TEST(Duel, fallsAndStaysDown) {
    FencerTrial trial;
    trial.pfencer->fall();
    trial.expectFrames("fall()", {12, 13, 14, 14, 14, 14}, 10);
    trial.setVelocity(2);
    trial.expectFrames("a fallen fencer was pushed", {14, 14}, 10);
    CPPUNIT_ASSERT_MESSAGE("A fallen fencer is not free.", !trial.pfencer->isFree());
}

POP_TEST(Duel, turnsOnlyWhenFree) {
    FencerTrial trial;
    trial.setVelocity(2);
    trial.pfencer->face(true);
    trial.play.tick(3);
    CPPUNIT_ASSERT_MESSAGE("face(true) must flip the sprite, even as it walks to the right.",
                           trial.pfencer->isFlipped());
    trial.pfencer->strike();
    trial.play.tick(3);
    trial.pfencer->face(false);
    trial.play.tick(3);
    CPPUNIT_ASSERT_MESSAGE("It must not turn during a strike.", trial.pfencer->isFlipped());
    trial.play.tick(60);
    trial.pfencer->face(false);
    trial.play.tick(3);
    CPPUNIT_ASSERT_MESSAGE("It must turn once it is free again.", !trial.pfencer->isFlipped());
}

POP_TEST(Duel, aHurtInterruptsAndAStrikeDoesNot) {
    POP_HIDDEN();
    FencerTrial trial;
    trial.pfencer->strike();
    trial.play.tick(12);
    trial.pfencer->strike();
    trial.expectFrames("strike(), 12 ticks into a strike", {7, 8}, 6);
    trial.pfencer->hurt();
    trial.expectFrames("hurt() during a strike", {10, 11}, 6);
    trial.pfencer->hurt();
    trial.expectFrames("a second hurt()", {10, 11}, 6);
    trial.pfencer->strike();
    trial.expectFrames("strike(), 12 ticks into a hurt", {11, 11, 0, 0}, 6);
}

POP_TEST(Duel, aFallInterruptsAllAndIsFinal) {
    POP_HIDDEN();
    FencerTrial striker;
    striker.pfencer->strike();
    striker.play.tick(21);
    striker.pfencer->fall();
    striker.expectFrames("fall() during a strike", {12}, 10);
    CPPUNIT_ASSERT_MESSAGE("A falling fencer cannot hit.", !striker.pfencer->canHit());

    FencerTrial trial;
    trial.pfencer->hurt();
    trial.play.tick(6);
    trial.pfencer->fall();
    trial.expectFrames("fall() during a hurt", {12, 13, 14, 14}, 10);
    trial.pfencer->fall();
    trial.pfencer->hurt();
    trial.pfencer->strike();
    trial.pfencer->face(true);
    trial.expectFrames("a fallen fencer was given every order", {14, 14, 14, 14}, 10);
    CPPUNIT_ASSERT_MESSAGE("A fallen fencer has no tint.", trial.pfencer->tint() == CN_WHITE);
    CPPUNIT_ASSERT_MESSAGE("A fallen fencer must not turn.", !trial.pfencer->isFlipped());
}
