// The force that follows a map's paths.
#include "framework/levels/internal/paths/pathfinder.h"
#include "framework/levels/internal/reading/readmap.h"
#include "tests/levels/maps.h"

using test::MapPlay;

namespace {

const std::string windingMaze = "###########\n"
                                "#m..#...#P#\n"
                                "###.#.#.#.#\n"
                                "#...#.#.#D#\n"
                                "#.###.#.#.#\n"
                                "#.....#...#\n"
                                "###########";

pop::Ref<cCritter> addChaser(MapPlay& play, pop::TileMap& map) {
    play.game().pplayer()->moveTo(map.place("P"));
    play.game().pplayer()->setSolid(FALSE);
    auto* monster = new cCritter(&play.game());
    monster->setBox(0.7f, 0.7f);
    monster->setMaxspeed(4);
    monster->moveTo(map.place("m"));
    monster->addForce(new pop::ForceChase(&map, play.game().pplayer(), 20));
    return monster;
}

/// A square with scattered walls. It is too large for one search to cover in a tick.
std::string rubble(int side) {
    cRandomizer dice(3);
    std::string text;
    for (int cell = 0; cell < side * side; ++cell) {
        text += dice.random(100) < 20 ? '#' : '.';
        if (cell % side == side - 1) text += '\n';
    }
    return text;
}

double lengthOfWay(const pop::MapData& map, const std::vector<int>& cells) {
    double length = 0;
    for (std::size_t index = 1; index < cells.size(); ++index)
        length +=
            std::sqrt(pop::squaredDistance(map.cellOf(cells[index - 1]), map.cellOf(cells[index])));
    return length;
}

} // namespace

POP_TEST(Chase, bringsABoxThroughAMazeAtNearlyFullSpeed) {
    MapPlay play;
    const pop::Ref<cCritter> monster = addChaser(play, play.typed(windingMaze));
    play.tick(28 * 60 / 4 * 5 / 4); // the way is 28 tiles long
    POP_ASSERT_NEAR(play.game().pplayer()->position(), monster->position(), 0.5);
}

POP_TEST(Chase, waitsWhileADoorIsShutAndFollowsATargetThatMoves) {
    MapPlay play;
    pop::TileMap& map = play.typed(windingMaze);
    const pop::Ref<cCritter> monster = addChaser(play, map);
    const cVector door = map.place("D");
    play.tick(30);
    map.setTile(door, '#');
    play.tick();
    CHECK_NEAR(cVector(), monster->acceleration());
    map.setTile(door, 0);
    play.tick(600);
    POP_ASSERT_NEAR(map.place("P"), monster->position(), 0.5);
    play.game().pplayer()->moveTo(map.centerOf(5, 1));
    play.tick(300);
    POP_ASSERT_NEAR(map.centerOf(5, 1), monster->position(), 0.5);
    monster->moveTo(map.place("m"));
    play.tick(400);
    POP_ASSERT_NEAR(map.centerOf(5, 1), monster->position(), 0.5);
    delete &map;
    play.tick();
    CHECK_NEAR(cVector(), monster->acceleration());
}

POP_TEST(Chase, goesOnInTheSameWayAfterASaveAndLoad) {
    const auto hashAfterPlay = [](bool saving) {
        MapPlay play;
        addChaser(play, play.typed(windingMaze));
        for (int leg = 0; leg < 6; ++leg) {
            play.tick(37);
            play.game().pplayer()->moveTo(play.map().centerOf(leg % 2 == 0 ? 1 : 9, 5));
            if (saving) play.saveAndLoad();
        }
        return play.hash();
    };
    CHECK_EQUAL(hashAfterPlay(false), hashAfterPlay(true));
}

POP_TEST(Chase, legsFromFarAwayJoinUpIntoANearlyShortestWay) {
    constexpr int side = 300;
    pop::Terrain terrain(pop::readTypedMap("", rubble(side)));
    const pop::MapData& map = terrain.map();
    pop::PathFinder paths(terrain);
    cRandomizer dice(4);
    // A wall is built across the map, with a gap at one end.
    for (int row = 6; row < side; ++row) {
        terrain.setTile(0, map.indexOf({160, row}), '#');
        paths.update(terrain.cellsReachedFrom(0, {160, row}));
    }
    pop::PathFinder fresh(terrain);
    int goal = map.indexOf({290, 290});
    while (fresh.find(goal, goal).empty()) ++goal;
    int arrivals = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const int start = static_cast<int>(dice.random(side * side));
        const std::vector<int> shortest = fresh.find(start, goal);
        CHECK(paths.nextLeg(start, goal) == fresh.nextLeg(start, goal));
        CHECK_EQUAL(shortest.empty(), paths.nextLeg(start, goal).empty());
        if (shortest.empty()) continue;
        std::vector<int> way = {start};
        while (way.back() != goal) {
            const std::vector<int> leg = paths.nextLeg(way.back(), goal);
            CHECK(leg.size() > 1 && way.size() < 2 * shortest.size());
            for (std::size_t index = 1; index < leg.size(); ++index) {
                CHECK(fresh.canStep(way.back(), leg[index]));
                way.push_back(leg[index]);
            }
        }
        POP_ASSERT_NEAR(1, lengthOfWay(map, way) / lengthOfWay(map, shortest), 0.15);
        ++arrivals;
    }
    CHECK(arrivals > 6);
}

POP_TEST(Chase, crossesALargeMapInTheSameWayAfterASaveAndLoad) {
    const auto hashAfterPlay = [](bool saving) {
        std::string text = "m\n";
        for (int row = 0; row < 190; ++row) text += std::string(190, '.') + '\n';
        MapPlay play;
        const pop::Ref<cCritter> monster =
            addChaser(play, play.typed(text + std::string(189, '.') + 'P'));
        monster->setMaxspeed(30);
        monster->clearForcearray();
        monster->addForce(new pop::ForceChase(&play.map(), play.game().pplayer(), 900));
        const int id = monster->id();
        play.tick(50);
        play.map().setTile(play.map().centerOf(40, 41), '#');
        if (saving) play.saveAndLoad();
        play.tick(600);
        cVector reached;
        for (const cCritter* pcritter : *play.game().pbiota())
            if (pcritter->id() == id) reached = pcritter->position();
        POP_ASSERT_NEAR(play.map().place("P"), reached, 1);
        return play.hash();
    };
    CHECK_EQUAL(hashAfterPlay(false), hashAfterPlay(true));
}

POP_TEST(Chase, startsWhenItIsMovedOutOfARoomThatIsWalledOff) {
    MapPlay play;
    pop::TileMap& map = play.typed("m#x...P");
    const pop::Ref<cCritter> monster = addChaser(play, map);
    play.tick(20);
    monster->moveTo(map.place("x"));
    play.tick(120);
    POP_ASSERT_NEAR(map.place("P"), monster->position(), 0.5);
}

POP_TEST(Chase, plansAfreshIfItsMapHasShrunkSinceItWasSaved) {
    MapPlay play;
    addChaser(play, play.open("a.txt", std::string(20, '.') + "\n\n\n\nm.....P"));
    play.tick(2);
    play.save(play.folder.path("game.popsave"));
    play.folder.write("a.txt", std::string(20, '.') + "\n.\n.\n.");
    play.load(play.folder.path("game.popsave"));
    play.game().pplayer()->moveTo({5, 0.5f});
    cCritter* monster = play.game().pbiota()->GetAt(play.game().pbiota()->GetSize() - 1);
    monster->moveTo({0, 0.5f});
    play.tick(120);
    POP_ASSERT_NEAR(cVector(5, 0.5f), monster->position(), 0.5);
}
