// The games with a robot or a second player to beat, each played by input alone.
#include "tests/games/bots.h"

#include "games/airhockey/airhockey.h"
#include "games/racer/racer.h"
#include "games/racer/track.h"

using namespace bots;

namespace {

/// Where a good player on this side would put the mallet.
cVector strokeFor(cGame& game, const cCritter& mallet, Real side) {
    const cVector puck = nearest(game, RUNTIME_CLASS(cCritterHockeyPuck))->position();
    if (side * puck.x() < 0 || side * puck.x() > side * mallet.position().x())
        return {7.7f * side, 0.3f * puck.y()};
    const cVector bankShot = (cVector(-9 * side, puck.y() > 0 ? 10 : -10) - puck).direction();
    const bool linedUp = (puck - mallet.position()).direction() % bankShot > 0.9f;
    return puck + (linedUp ? 0.2f : -1.6f) * bankShot;
}

/// Keeps to the middle of the road, and swings out to pass.
void race(pop::PlayBase& play, cCritterRaceCar& car, const std::array<int, 3>& keys) {
    const cCritter* rival = car.pownerbiota()->pickClosestCritter(&car);
    const Real lane =
        car.distanceTo(rival) < 8 && track::distanceFromMiddle(rival->position()) < 1.6f ? -3.2f
                                                                                         : 0;
    holdIf(play, keys[0],
           steer(play, car, track::beside(car.nextPoint() + 4, lane), keys[1], keys[2]) < 0.7f ||
               car.speed() < 10);
}

} // namespace

POP_TEST(Airhockey, theRobotBeatsAPlayerWhoStandsAside) {
    pop::Play<cGameAirhockey> play;
    playOut(play, [&] { pointAt(play, {1, 5}); });
    CHECK(play.game().prival()->score() == 7 && play.game().score() < 7);
}

POP_TEST(Airhockey, bankShotsWithTheMouseBeatTheRobotAndNobodyCrossesTheLine) {
    pop::Play<cGameAirhockey> play;
    playOut(play, [&] {
        pointAt(play, strokeFor(play.game(), *play.game().pplayer(), 1));
        CHECK(play.game().pplayer()->position().x() > 0 &&
              play.game().prival()->position().x() < 0);
    });
    CHECK_EQUAL(7, play.game().score());
}

POP_TEST(Airhockey, twoPlayersEachHaveTheirOwnKeys) {
    pop::Play<cGameAirhockey> play;
    play.script("tap 2\nhold W+Down 20");
    cCritter& second = *play.game().prival();
    CHECK(second.position().y() > 2 && play.game().pplayer()->position().y() < -2);
    play.down(VK_DOWN);
    playOut(play, [&] {
        const cVector way = strokeFor(play.game(), second, -1) - second.position();
        holdIf(play, VK_D, way.x() > 0.3f);
        holdIf(play, VK_A, way.x() < -0.3f);
        holdIf(play, VK_W, way.y() > 0.3f);
        holdIf(play, VK_S, way.y() < -0.3f);
    });
    CHECK_EQUAL(7, second.score());
}

POP_TEST(Racer, goodDrivingWinsAndSetsARecord) {
    pop::Play<cGameRacer> play;
    cCritterRaceCar& car = play.game().carOfView(0);
    playOut(play, [&] { race(play, car, {VK_UP, VK_LEFT, VK_RIGHT}); });
    CHECK(car.lapsDone() == 3 && play.game().score() == 300);
    CHECK_EQUAL(1, play.game().placeOf(car));
    POP_ASSERT_NEAR(1000 * car.bestLap(), play.game().stored("best lap"), 1);
}

POP_TEST(Racer, drivingStraightOnGetsLostAndComesLast) {
    pop::Play<cGameRacer> play;
    play.down(VK_UP);
    playOut(play, [] {});
    const cCritterRaceCar& car = play.game().carOfView(0);
    CHECK(car.isLost() && car.lapsDone() == 0 && play.game().placeOf(car) == 4);
}

POP_TEST(Racer, twoPlayersGetAViewEachThroughASave) {
    const test::Scratch scratch;
    pop::Play<cGameRacer> first;
    first.script("tap 2\nwait 10");
    first.save(scratch.path("s"));
    pop::Play<cGameRacer> play;
    play.load(scratch.path("s"));
    CHECK_EQUAL(2, play.doc().viewCount());
    cCritterRaceCar& second = play.game().carOfView(0);
    playOut(play, [&] { race(play, second, {VK_W, VK_A, VK_D}); });
    CHECK(second.lapsDone() == 3 && play.game().carOfView(1).lapsDone() == 0);
    for (const int index : {0, 1})
        CHECK(play.doc().view(index)->pviewpointcritter()->distanceTo(
                  &play.game().carOfView(index)) < 10);
    play.script("tap 1");
    CHECK(play.doc().viewCount() == 1 &&
          play.view().pviewpointcritter()->psubject() == play.game().pplayer());
}
