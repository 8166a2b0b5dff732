// findPath.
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
                    if (distance >= distances[y][x] - 1e-9) continue;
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

} // namespace

POP_TEST(Paths, agreeInLengthWithAPlainSearchOnRandomMapsThatChange) {
    cRandomizer dice(5);
    for (int round = 0; round < 12; ++round) {
        // The last is many blocks wide, and its tiles change on their edges too.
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
    for (int row = 0; row < 160; ++row) text += std::string(160, '.') + '\n';
    MapPlay play;
    pop::TileMap& map = play.typed(text);
    CHECK(map.findPath(map.place("a"), map.place("b")).empty());
    CHECK_EQUAL(162, map.findPath(map.centerOf(2, 161), map.place("b")).size());
    map.setTile(map.centerOf(0, 1), 0);
    CHECK_EQUAL(7, map.findPath(map.place("a"), map.place("b")).size());
}

POP_TEST(Paths, goRoundShapesAndObjectsAndLayersThatAreOffset) {
    const std::string solid = test::property("solid");
    const auto cellsOnTheWay = [](const std::string& body, const std::string& tiles = "") {
        MapPlay play;
        const pop::TileMap& map = play.open("map.tmx", test::tmx(body, tiles));
        return map.findPath(map.centerOf(0, 0), map.centerOf(2, 0)).size();
    };
    const std::string layer = test::csvLayer("", "0,1,0,0,0,0,0,0", solid);
    CHECK_EQUAL(5, cellsOnTheWay(layer));
    CHECK_EQUAL(3, cellsOnTheWay(R"(<group offsety="16">)" + layer + "</group>"));
    CHECK_EQUAL(0, cellsOnTheWay(R"(<group offsety="8">)" + layer + "</group>"));
    CHECK_EQUAL(0, cellsOnTheWay(layer, R"(<tile id="0"><objectgroup>
        <object x="4" width="4" height="24"/></objectgroup></tile>)"));
    CHECK_EQUAL(5, cellsOnTheWay("<objectgroup>" + solid +
                                 R"(<object x="20" width="4" height="4"/></objectgroup>)"));
}
