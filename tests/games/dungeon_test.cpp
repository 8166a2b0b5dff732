#include "games/dungeon/dungeon.h"
#include "games/dungeon/fixtures.h"
#include "games/dungeon/loot.h"
#include "games/dungeon/monsters.h"
#include "tests/games/bots.h"
#include "tests/support/support.h"

namespace {

/// A play on a map of the test's own.
class TypedDungeon : public pop::Play<cGameDungeon> {
public:
    explicit TypedDungeon(const std::string& map) {
        _scratch.write("map.txt", map);
        game().onFile(_scratch.path("map.txt"));
        tick();
    }

    template <class Critter> int count() { return game().pbiota()->count(RUNTIME_CLASS(Critter)); }
    template <class Critter> Critter& first() {
        const auto found = game().pbiota()->all<Critter>();
        CHECK(found.begin() != found.end());
        return **found.begin();
    }
    cCritterKnight& knight() { return game().knight(); }

private:
    test::Scratch _scratch;
};

/// One corridor, with walls all round it.
std::string corridor(const std::string& cells) {
    const std::string wall(cells.size() + 2, '#');
    return wall + "\n#" + cells + "#\n" + wall + "\n";
}

} // namespace

POP_TEST(Dungeon, eachCharacterOfTheMapMakesItsCritter) {
    const pop::LogCapture log;
    TypedDungeon play("##T#######\r\n#@$$h*Co^=f#\r\n#rgbyRGBY#\r\n#sssvvw\r\n");
    CHECK_NEAR(play.game().map().centerOf(1, 1), play.knight().position());
    CHECK_EQUAL(2, play.count<cCritterGold>());
    CHECK_EQUAL(2, play.count<cCritterTorch>());
    CHECK_EQUAL(4, play.count<cCritterKey>());
    CHECK_EQUAL(4, play.count<cCritterDoor>());
    CHECK_EQUAL(3, play.count<cCritterSkeleton>());
    CHECK_EQUAL(2, play.count<cCritterDungeonBat>());
    for (const int one : {play.count<cCritterWarlock>(), play.count<cCritterDungeonHeart>(),
                          play.count<cCritterCrown>(), play.count<cCritterChest>(),
                          play.count<cCritterPot>(), play.count<cCritterTrap>()})
        CHECK_EQUAL(1, one);
    CHECK_EQUAL("", log.text());
}

POP_TEST(Dungeon, noMonsterWakesWhileANewPlayerStandsAtTheStart) {
    pop::Play<cGameDungeon> play;
    play.tick(10);
    for (const cCritterFoe* pfoe : play.game().pbiota()->all<cCritterFoe>())
        CHECK(!pfoe->isAwake());
}

POP_TEST(Dungeon, aMistakeInTheMapIsNamed) {
    const pop::LogCapture log;
    const TypedDungeon odd(corridor("@.Q*"));
    CHECK_CONTAINS(log.text(), "map.txt, line 2, column 4");

    const test::Scratch scratch;
    scratch.write("nobody.txt", corridor("..*"));
    pop::Play<cGameDungeon> play;
    const std::uint64_t before = play.hash();
    CHECK_FAILS(play.game().onFile(scratch.path("nobody.txt")), "nobody.txt has no @");
    CHECK_EQUAL(before, play.hash());
}

POP_TEST(Dungeon, aDoorOpensOnlyToTheKeyOfItsColour) {
    TypedDungeon play(corridor("r...@bR.R$"));
    const cVector door = play.first<cCritterDoor>().position();
    play.script("hold Right 60");
    POP_ASSERT_NEAR(door.x() - 0.8f, play.knight().position().x(), 0.02);
    CHECK_CONTAINS(play.hudText(), "This door needs the red key.");

    play.script("hold Left 70\nhold Right 120");
    CHECK(!play.game().map().isSolidAt(door));
    CHECK_EQUAL(10, play.game().score());
}

POP_TEST(Dungeon, theKnightStepsRoundACornerIntoADoorway) {
    TypedDungeon play("#####\n##$##\n##.##\n#.@.#\n#####\n");
    play.knight().moveTo(play.knight().position() + cVector(0.45f, 0));
    play.script("hold Up 40");
    CHECK_EQUAL(10, play.game().score());
}

POP_TEST(Dungeon, aMonsterSleepsUntilItSeesTheKnightAndThenFindsItsWayRoundAWall) {
    TypedDungeon play("#########\n#s......#\n#######.#\n#@......#\n#########\n");
    const cVector den = play.first<cCritterSkeleton>().position();
    const cVector start = play.knight().position();
    play.tick(60);
    CHECK(!play.first<cCritterSkeleton>().isAwake());
    CHECK_NEAR(den, play.first<cCritterSkeleton>().position());

    play.knight().moveTo(den + cVector(6, 0));
    play.tick();
    play.knight().moveTo(start);
    play.tick(3 * 60);
    CHECK_EQUAL(5, play.game().health());
    play.tick(3 * 60);
    CHECK(play.game().health() < 5);
}

POP_TEST(Dungeon, aSkeletonTakesThreeBlowsAndLeavesLoot) {
    TypedDungeon play(corridor("@....s..."));
    play.script("tap Right");
    for (int blow = 0; blow < 3; ++blow) {
        const cCritterSkeleton& skeleton = play.first<cCritterSkeleton>();
        CHECK_EQUAL(3 - blow, skeleton.health());
        for (int wait = 0; wait < 200 && skeleton.distanceTo(&play.knight()) > 1.5f; ++wait)
            play.tick();
        play.script("tap Space\nwait 22");
    }
    CHECK_EQUAL(0, play.count<cCritterSkeleton>());
    CHECK_EQUAL(1, play.count<cCritterLoot>());
    CHECK_EQUAL(30, play.game().score());
    CHECK_EQUAL(5, play.game().health());
}

POP_TEST(Dungeon, theSwordStrikesOnlyInFrontAndNotThroughAWall) {
    TypedDungeon play("######\n#o@o.#\n######\n");
    play.script("hold Right 5\nhold Space 15");
    CHECK_EQUAL(1, play.count<cCritterPot>());
    CHECK(play.first<cCritterPot>().position().x() < play.knight().position().x());
    CHECK(!play.game().map().isSolidAt(play.game().map().centerOf(3, 1)));

    TypedDungeon walled("####\n#@##\n##o#\n####\n");
    walled.script("hold Right+Down+Space 60");
    CHECK_EQUAL(1, walled.count<cCritterPot>());
}

POP_TEST(Dungeon, aWarlocksBoltHurtsUnlessTheSwordSendsItBack) {
    TypedDungeon idle(corridor("@....w"));
    idle.tick(140);
    CHECK_EQUAL(4, idle.game().health());

    TypedDungeon play(corridor("@....w"));
    play.script("tap Right\nwait 85");
    const cCritterBolt& bolt = play.first<cCritterBolt>();
    for (int wait = 0; wait < 60 && bolt.distanceTo(&play.knight()) > 1.6f; ++wait) play.tick();
    play.script("tap Space\nwait 30");
    CHECK_EQUAL(5, play.game().health());
    CHECK_EQUAL(1, play.first<cCritterWarlock>().health());
}

POP_TEST(Dungeon, spikesHurtOnlyWhileTheyAreUp) {
    TypedDungeon early(corridor("@^^..$"));
    early.script("hold Right 60");
    CHECK_EQUAL(10, early.game().score());
    CHECK_EQUAL(5, early.game().health());

    TypedDungeon late(corridor("@^^..$"));
    late.script("wait 85\nhold Right 60");
    CHECK_EQUAL(4, late.game().health());
}

POP_TEST(Dungeon, aHeartWaitsUntilItIsNeededAndAChestPaysOnce) {
    TypedDungeon play(corridor("@h.C"));
    play.script("hold Right 40\nhold Space 30");
    CHECK_EQUAL(100, play.game().score());
    CHECK_EQUAL(1, play.count<cCritterDungeonHeart>());
    play.knight().setHealth(2);
    play.script("hold Left 30");
    CHECK_EQUAL(3, play.game().health());
    CHECK_EQUAL(0, play.count<cCritterDungeonHeart>());
}

POP_TEST(Dungeon, theCrownPaysForEachHeartAndTheNameGoesInTheTable) {
    TypedDungeon play(corridor("@.*"));
    play.script("hold Right 30\nwait 2.5s\ntype Amélie\ntap Enter");
    CHECK_EQUAL(1000, play.game().score());
    CHECK_CONTAINS(play.hudText(), "Amélie");
}

POP_TEST(Dungeon, aFallenKnightLosesAndEnterPutsEverythingBack) {
    TypedDungeon play(corridor("@rR.ss"));
    play.script("hold Right 30\nwait 20s");
    CHECK(!play.game().hasWon());
    CHECK_CONTAINS(play.hudText(), "You have fallen");
    play.script("tap Enter");
    CHECK(play.game().phase() == pop::Phase::playing);
    CHECK_EQUAL(5, play.game().health());
    CHECK(!play.knight().hasKey('r'));
    CHECK(play.game().map().isSolidAt(play.first<cCritterDoor>().position()));
}

POP_TEST(Dungeon, thePauseMenuResumesRestartsAndQuits) {
    TypedDungeon play(corridor("@$...."));
    play.script("hold Right 12\ntap Escape");
    const cVector place = play.knight().position();
    play.script("hold Right 10");
    CHECK_CONTAINS(play.hudText(), "Paused");
    CHECK_NEAR(place, play.knight().position());
    play.script("tap Enter");
    CHECK(!play.game().gamepaused());
    CHECK_EQUAL(10, play.game().score());

    play.script("tap Escape\ntap Down\ntap Enter");
    CHECK_EQUAL(0, play.game().score());
    CHECK_EQUAL(1, play.count<cCritterGold>());
    play.script("tap Escape\ntap Down\ntap Down\ntap Enter");
    CHECK(play.hasQuit());
}

POP_TEST(Dungeon, randomPlayInACrowdedRoomLeavesNoBodyInAWall) {
    const pop::LogCapture log;
    TypedDungeon play("####T######\n#o.s.v..wC#\n#.#.f.##..#\n#r^^@.oR.s#\n#.#..s##v.#\n#wo..^..sh#"
                      "\n###########\n");
    cRandomizer dice(1);
    for (int tick = 1; tick <= 1600; ++tick) {
        bots::pressAtRandom(play, dice, {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN, VK_SPACE});
        if (tick % 400 == 0) play.game().restart();
        play.knight().setHealth(cCritterKnight::HEARTS);
        play.tick();
        for (const cCritterDungeonThing* pthing : play.game().pbiota()->all<cCritterDungeonThing>())
            if (pthing->solid()) CHECK(!play.game().map().isSolidAt(pthing->position()));
    }
    CHECK_EQUAL("", log.text());
}
