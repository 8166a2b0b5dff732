#include "dashlistener.h"

#include <numeric>
#include <popkit_test.h>

namespace {

/// The player's speed to the right in each tick of the input, as worked out from where it goes.
std::vector<Real> speedsOf(const std::string& script) {
    struct Track : pop::EmptyGame {
        std::vector<Real> places;
        void adjustGameParameters() override { places.push_back(pplayer()->position().x()); }
    };
    pop::Play<Track> play;
    play.game().pplayer()->setListener(new cListenerDash);
    play.script(script + "\nwait 1");
    POP_ASSERT_NEAR(0, play.game().pplayer()->position().y(), 0.01);
    const std::vector<Real>& places = play.game().places;
    std::vector<Real> speeds;
    for (std::size_t tick = 1; tick < places.size(); ++tick)
        speeds.push_back(60 * (places[tick] - places[tick - 1]));
    return speeds;
}

Real travelOf(const std::string& script) {
    const std::vector<Real> speeds = speedsOf(script);
    return std::accumulate(speeds.begin(), speeds.end(), 0.0f) / 60;
}

/// How many ticks of the input go at this speed.
int ticksAt(Real speed, const std::string& script) {
    int ticks = 0;
    for (const Real each : speedsOf(script)) ticks += std::abs(each - speed) < 0.05f ? 1 : 0;
    return ticks;
}

constexpr double dashLength = 2.4;

} // namespace

POP_TEST(Dash, walksAndStops) {
    POP_POINTS(2);
    const std::string walk = "hold Right 20\nwait 10\nhold Left 10\nwait 10";
    POP_ASSERT_NEAR(0.5, travelOf(walk), 0.01);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("Ticks at WALKSPEED, to the right", 20, ticksAt(3, walk));
    CPPUNIT_ASSERT_EQUAL_MESSAGE("Ticks at rest", 20, ticksAt(0, walk));
}

POP_TEST(Dash, goesTheWayThatItLastWalked) {
    POP_POINTS(3);
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nwait 60"), 0.01);
    POP_ASSERT_NEAR(-0.5 - dashLength, travelOf("hold Left 10\nwait 5\ntap Space\nwait 60"), 0.01);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("Ticks at DASHSPEED", 12, ticksAt(12, "tap Space\nwait 60"));
    CPPUNIT_ASSERT_EQUAL_MESSAGE(
        "Ticks at DASHSPEED, after walking left and then right", 12,
        ticksAt(12, "hold Left 5\nhold Right 5\nwait 5\ntap Space\nwait 20"));
}

POP_TEST(Dash, ignoresTheArrowsMeanwhile) {
    POP_HIDDEN();
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nhold Left 8\nwait 60"), 0.01);
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nhold Right 8\nwait 60"), 0.01);
}

POP_TEST(Dash, happensOnceWhileSpaceIsHeld) {
    POP_HIDDEN();
    POP_ASSERT_NEAR(dashLength, travelOf("hold Space 80"), 0.01);
}

POP_TEST(Dash, needsARest) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nwait 38\ntap Space\nwait 30"), 0.01);
    POP_ASSERT_NEAR(2 * dashLength, travelOf("tap Space\nwait 41\ntap Space\nwait 30"), 0.01);
}

POP_TEST(Dash, isFiniteRepeatableAndSavable) {
    CPPUNIT_ASSERT_MESSAGE("It does not dash yet.", travelOf("tap Space\nwait 5") > 0);
    pop::checkListener<cListenerDash>();
}
