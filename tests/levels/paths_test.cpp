// findPath, and the force that follows it.
#include "tests/levels/maps.h"

using test::MapPlay;

namespace {

using Grid = std::vector<std::string>;

bool isOpenIn(const Grid& grid, int column, int row) {
    return row >= 0 && row < static_cast<int>(grid.size()) && column >= 0 &&
           column < static_cast<int>(grid[0].size()) && grid[row][column] == '.';
}

/// The plainest search there is: it improves every cell's distance until none gets better.
std::vector<std::vector<double>> distancesTo(const Grid& grid, CPoint goal) {
    std::vector distances(grid.size(), std::vector(grid[0].size(), BIG_REAL));
    if (isOpenIn(grid, goal.x, goal.y)) distances[goal.y][goal.x] = 0;
    for (bool improved = true; std::exchange(improved, false);) {
        for (int y = 0; y < static_cast<int>(grid.size()); ++y) {
            for (int x = 0; x < static_cast<int>(grid[0].size()); ++x) {
                for (int step = 0; step < 9; ++step) {
                    const int toX = x + step % 3 - 1, toY = y + step / 3 - 1;
                    if (!isOpenIn(grid, x, y) || !isOpenIn(grid, toX, toY) ||
                        !isOpenIn(grid, x, toY) || !isOpenIn(grid, toX, y))
                        continue;
                    const double distance = distances[toY][toX] + std::hypot(toX - x, toY - y);
                    if (distance > distances[y][x] - 1e-9) continue;
                    distances[y][x] = distance;
                    improved = true;
                }
            }
        }
    }
    return distances;
}

void checkPath(const pop::TileMap& map, const cVector& from, const cVector& to, double distance) {
    const std::vector<cVector> path = map.findPath(from, to);
    CHECK_EQUAL(distance == BIG_REAL, path.empty());
    if (path.empty()) return;
    CHECK(path.front() == from && path.back() == to);
    double length = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        length += path[index].distanceTo(path[index - 1]);
        CHECK(path[index].distanceTo(path[index - 1]) < 1.5f);
        CHECK(map.isClearBetween(path[index], path[index - 1]));
    }
    CHECK_NEAR(distance, length);
}

const std::string maze = "###########\n"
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

} // namespace

POP_TEST(Paths, agreeInLengthWithAPlainSearchOnRandomMapsThatChange) {
    cRandomizer dice(5);
    for (int round = 0; round < 12; ++round) {
        // The last is large enough for a search to ask whether its ends are connected.
        const int columns = round == 11 ? 110 : dice.random(1, 24);
        const int rows = round == 11 ? 70 : dice.random(1, 24);
        Grid grid(rows, std::string(columns, '.'));
        std::string text;
        for (std::string& line : grid) {
            for (char& tile : line)
                if (dice.random(100) < 12U + 7 * (round % 5)) tile = "###-/\\"[dice.random(6)];
            text += line + '\n';
        }
        MapPlay play;
        pop::TileMap& map = play.typed(text);
        const auto anyCell = [&] {
            const int column = static_cast<int>(dice.random(columns));
            return CPoint(column, static_cast<int>(dice.random(rows)));
        };
        const CPoint goal = anyCell();
        for (int version = 0; version < 2; ++version) {
            const auto distances = distancesTo(grid, goal);
            for (int trial = 0; trial < 25; ++trial) {
                const CPoint start = anyCell();
                checkPath(map, map.centerOf(start.x, start.y), map.centerOf(goal.x, goal.y),
                          distances[start.y][start.x]);
            }
            for (int change = 0; change < 30; ++change) {
                const CPoint cell = anyCell();
                grid[cell.y][cell.x] = grid[cell.y][cell.x] == '.' ? '#' : '.';
                map.setTile(map.centerOf(cell.x, cell.y), grid[cell.y][cell.x]);
            }
        }
    }
}

POP_TEST(Paths, neverCutACornerOrLeaveTheMap) {
    MapPlay play;
    const pop::TileMap& map = play.typed("a#c\n#b.");
    CHECK(map.findPath(map.place("a"), map.place("b")).empty());
    CHECK_EQUAL(3, map.findPath(map.place("b"), map.place("c")).size());
    CHECK_EQUAL(1, map.findPath(map.place("a"), map.place("a") + cVector(0.2f, 0)).size());
    CHECK(map.findPath(map.place("b"), {9, 0}).empty());
}

POP_TEST(Paths, findNoWayIntoARoomThatIsWalledOffOnALargeMap) {
    std::string text = "a#b\n##\n";
    for (int row = 0; row < 100; ++row) text += std::string(100, '.') + '\n';
    MapPlay play;
    pop::TileMap& map = play.typed(text);
    CHECK(map.findPath(map.place("a"), map.place("b")).empty());
    CHECK_EQUAL(102, map.findPath(map.centerOf(2, 101), map.place("b")).size());
    map.setTile(map.centerOf(0, 1), 0);
    CHECK_EQUAL(7, map.findPath(map.place("a"), map.place("b")).size());
}

POP_TEST(Chase, bringsABoxThroughAMazeAtNearlyFullSpeed) {
    MapPlay play;
    const pop::Ref<cCritter> monster = addChaser(play, play.typed(maze));
    play.tick(28 * 60 / 4 * 5 / 4); // the way is 28 tiles long
    POP_ASSERT_NEAR(play.game().pplayer()->position(), monster->position(), 0.5);
}

POP_TEST(Chase, waitsWhileADoorIsShutAndFollowsATargetThatMoves) {
    MapPlay play;
    pop::TileMap& map = play.typed(maze);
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
        addChaser(play, play.typed(maze));
        for (int leg = 0; leg < 6; ++leg) {
            play.tick(37);
            play.game().pplayer()->moveTo(play.map().centerOf(leg % 2 == 0 ? 1 : 9, 5));
            if (saving) play.saveAndLoad();
        }
        return play.hash();
    };
    CHECK_EQUAL(hashAfterPlay(false), hashAfterPlay(true));
}
