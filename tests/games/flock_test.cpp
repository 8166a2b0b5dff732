#include "games/flock/flock.h"
#include "tests/games/bots.h"
#include "tests/support/support.h"

namespace {

struct SmallFlock : pop::Play<cGameFlock> {
    SmallFlock() { game().setSeedcount(2); }

    cCritterArray birds() {
        return game().pbiota()->neighbors(cVector(), 1000, RUNTIME_CLASS(cCritterBoid));
    }

    /// How nearly each bird flies the way that its nearest neighbour does, from -1 to 1.
    Real agreement() {
        Real sum = 0;
        for (cCritter* bird : birds())
            sum += bird->tangent() % game().pbiota()->pickClosestCritter(bird)->tangent();
        return sum / birds().GetSize();
    }
};

} // namespace

POP_TEST(Flock, birdsFallInWithTheirNeighborsAndKeepAwayFromTheHawk) {
    SmallFlock play;
    const auto nearHawk = [&] {
        return play.game().pbiota()->neighbors(play.game().pplayer(), 5).GetSize();
    };
    play.game().pplayer()->setFixedflag(TRUE);
    CHECK(play.agreement() < 0.2f && nearHawk() > 0);
    play.tick(180);
    CHECK(play.agreement() > 0.8f);
    CHECK_EQUAL(0, nearHawk());
}

POP_TEST(Flock, keysChangeTheNumberOfBirds) {
    SmallFlock play;
    play.script("tap M\ntap M");
    CHECK_EQUAL(1200, play.birds().GetSize());
    play.script("tap L\ntap L\ntap L");
    CHECK_EQUAL(500, play.birds().GetSize());
}

POP_TEST(Flock, aHawkThatAimsItsDivesScoresAndTheRoundLastsAMinute) {
    SmallFlock play;
    play.game().setSeedcount(1);
    cCritter& hawk = *play.game().pplayer();
    bots::playOut(play, [&] {
        const cCritter* prey = bots::nearest(play.game(), RUNTIME_CLASS(cCritterBoid));
        const Real angle = bots::steer(play, hawk, prey->position());
        bots::holdIf(play, VK_SPACE, angle < 0.2f && hawk.distanceTo(prey) < 10);
    });
    CHECK_EQUAL(3600, play.doc().tickCount());
    CHECK_EQUAL(60, pop::Timer(60).secondsLeft());
    CHECK(play.game().score() > 5 && play.game().stored("best") == play.game().score());
}
