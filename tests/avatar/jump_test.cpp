#include "tests/support/support.h"
#include "tests/support/town.h"

namespace {

/// Makes the player a box that jumps by 2, and stands it on a slab that ends 3 units to its north.
cCritter& standJumper(test::TownPlay& play, cCritterWall* slab = nullptr) {
    test::Town& town = play.game();
    if (!slab) new cCritterWall({town.at(-3, -1, -3), town.at(3, 0, 3)}, &town);
    town.walker();
    town.legs().setJumpHeight(2);
    town.pplayer()->setBox(0.6f, 1);
    town.pplayer()->moveTo(town.at(0, 0.6f, 0));
    play.tick(20);
    return *town.pplayer();
}

Real peakOfJump(test::TownPlay& play, int ticksHeld) {
    const cCritter& hero = *play.game().pplayer();
    Real peak = 0;
    play.down(VK_SPACE);
    for (int tick = 0; tick < 60; ++tick) {
        if (tick == ticksHeld) play.up(VK_SPACE);
        play.tick();
        peak = std::max(peak, hero.upFrame().heightOf(hero.position()) - 0.5f);
    }
    return peak;
}

} // namespace

POP_TEST(AvatarJump, aHoldRisesByTheHeightAndATapByLess) {
    test::inBothFrames([](test::TownPlay& play, test::Town& /*town*/) {
        standJumper(play);
        POP_ASSERT_NEAR(2, peakOfJump(play, 40), 0.01);
        const Real tapped = peakOfJump(play, 1);
        CHECK(tapped > 0.3f && tapped < 1);
    });
}

POP_TEST(AvatarJump, aLatePressCountsButNotASecondJumpOrE) {
    test::TownPlay play;
    const cCritter& hero = standJumper(play);
    play.script("hold E 10\ndown W\nwait 37");
    CHECK(!hero.onGround() && hero.position().y() < 0.5f);
    play.script("hold Space 24");
    CHECK(hero.position().y() > 2.2f);
    play.script("wait 5\nhold Space 5");
    CHECK(hero.velocity().y() < 0);
}

POP_TEST(AvatarJump, straightUpFromAMovingPlatformItLandsOnTheSameSpot) {
    test::inBothFrames([](test::TownPlay& play, test::Town& town) {
        auto* lift = new pop::Mover(cRealBox(town.at(-1, -1, -1), town.at(1, 0, 1)), &town);
        const cCritter& hero = standJumper(play, lift);
        lift->setMaxspeed(5);
        lift->addWaypoint(town.at(90, -0.5f, 40));
        play.tick(20);
        const cVector spot = hero.position() - lift->position();
        play.script("hold Space 70");
        POP_ASSERT_NEAR(spot, hero.position() - lift->position(), 0.1);
    });
}

POP_TEST(AvatarJump, withNoHeightSpaceDoesNothingAndNoGravityIsAdded) {
    test::TownPlay play;
    play.game().walker();
    play.script("hold Space 30");
    CHECK(play.game().pplayer()->position().isZero());
}
