// What a tile map costs: a large one against a small one, and a crowd of chasers on hard ones.
#include "framework/base/internal/files.h"
#include "tests/bench/race.h"
#include "tests/bench/tables.h"

#include <chrono>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>
#include <popkit_test.h>

namespace {

using TileRows = std::vector<std::string>;
constexpr int largeSide = 1000;

/// A fifth of it is wall, but each cell whose column and row are both odd is open, as in a maze.
TileRows rubbleOfSide(int side) {
    cRandomizer dice(1);
    TileRows rows(side, std::string(side, '.'));
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            if (row % 2 + column % 2 < 2 && dice.random(100) < 27) rows[row][column] = '#';
    return rows;
}

/// Its passages are one tile wide, and there is exactly one way between any two places.
TileRows mazeOfSide(int side) {
    cRandomizer dice(1);
    TileRows rows(side, std::string(side, '#'));
    std::vector<CPoint> trail = {{1, 1}};
    rows[1][1] = '.';
    while (!trail.empty()) {
        const CPoint from = trail.back();
        std::vector<CPoint> choices;
        for (const CPoint to : {CPoint(from.x + 2, from.y), CPoint(from.x - 2, from.y),
                                CPoint(from.x, from.y + 2), CPoint(from.x, from.y - 2)})
            if (std::min(to.x, to.y) > 0 && std::max(to.x, to.y) < side && rows[to.y][to.x] == '#')
                choices.push_back(to);
        if (choices.empty()) {
            trail.pop_back();
            continue;
        }
        const CPoint to = trail.emplace_back(choices[dice.random(choices.size())]);
        rows[to.y][to.x] = rows[(from.y + to.y) / 2][(from.x + to.x) / 2] = '.';
    }
    return rows;
}

struct MapScene : pop::Play<pop::EmptyGame> {
    explicit MapScene(const TileRows& rows) {
        const std::string path =
            fmt::format("{}-map{}.txt", POPKIT_PROGRAM, rows.size()); // beside the program
        pop::writeFile(path, fmt::format("{}", fmt::join(rows, "\n")));
        pmap = new pop::TileMap(path, &game());
        std::remove(path.c_str());
        game().pplayer()->setSolid(FALSE);
    }
    /// A box on an open cell, in a square of this side at the middle of the map.
    cCritter* addBox(int side) {
        const auto anyOdd = [&] {
            return ((pmap->rows() - side) / 2 + static_cast<int>(dice.random(side))) | 1;
        };
        const int column = anyOdd();
        auto* pbox = new cCritter(&game());
        pbox->setBox(0.6f, 0.6f);
        pbox->setMaxspeed(5);
        pbox->moveTo(pmap->centerOf(column, anyOdd()));
        return pbox;
    }

    pop::TileMap* pmap;
    cRandomizer dice{2};
};

/// The same hundred boxes hop about in the same surroundings, whatever the size of the map.
bench::Runner hoppersOnMapOfSide(int side) {
    constexpr int middleSide = 100;
    TileRows rows = rubbleOfSide(side);
    const TileRows middle = rubbleOfSide(middleSide);
    const int first = (side - middleSide) / 2;
    for (int row = 0; row < middleSide; ++row)
        rows[first + row].replace(first, middleSide, middle[row]);
    const auto scene = std::make_shared<MapScene>(rows);
    std::vector<cCritter*> boxes;
    while (boxes.size() < 100) boxes.emplace_back(scene->addBox(60))->addForce(new cForceGravity);
    return {fmt::format("{0} by {0}", side), [scene, boxes] {
                for (cCritter* pbox : boxes)
                    if (pbox->onGround()) pbox->setVelocity({scene->dice.randomReal(-3, 3), 8});
                scene->tick();
            }};
}

enum class Quarry { runs, runsAndDoorsSwing, isWalledOff };

/// The chasers start in a square of the side `spread`.
void timeChase(const char* name, const TileRows& rows, int spread, Quarry quarry) {
    constexpr int ticks = 30 * pop::ticksPerSecond;
    MapScene scene(rows);
    pop::TileMap& map = *scene.pmap;
    const cVector middle = map.centerOf(501, 501);
    const std::vector<cVector> flight = map.findPath(middle, map.centerOf(901, 101));
    if (flight.size() < ticks / 6) throw pop::Error("The target has nowhere to run.");
    if (quarry == Quarry::isWalledOff)
        for (const cVector& side : {cVector(1, 0), cVector(-1, 0), cVector(0, 1), cVector(0, -1)})
            map.setTile(middle + side, '#');
    std::vector<cCritter*> chasers;
    while (chasers.size() < 200)
        chasers.emplace_back(scene.addBox(spread))
            ->addForce(new pop::ForceChase(&map, scene.game().pplayer(), 25));

    std::vector<double> times;
    double speeds = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const auto start = std::chrono::steady_clock::now();
        scene.game().pplayer()->moveTo(quarry == Quarry::isWalledOff ? middle : flight[tick / 6]);
        if (quarry == Quarry::runsAndDoorsSwing)
            map.setTile(map.centerOf(2 + tick / 2, 2), tick % 2 == 0 ? 0 : '#');
        scene.tick();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        times.push_back(taken.count());
        for (const cCritter* pchaser : chasers) speeds += pchaser->speed();
    }
    fmt::print("  {:<44}{:>9.2f} ms{:>9.2f} ms{:>12.1f}\n", name,
               std::accumulate(times.begin(), times.end(), 0.0) / ticks,
               *std::max_element(times.begin(), times.end()), speeds / ticks / chasers.size());
}

} // namespace

void bench::levels() {
    race("A tick of 100 boxes that hop about a map",
         {hoppersOnMapOfSide(100), hoppersOnMapOfSide(largeSide)});

    fmt::print("\n200 chasers on a map of 1,000 by 1,000; real time is 16.67 ms a tick\n"
               "  {:<44}{:>12}{:>12}{:>12}\n",
               "", "mean tick", "worst tick", "mean speed");
    const TileRows rubble = rubbleOfSide(largeSide);
    const TileRows maze = mazeOfSide(largeSide);
    timeChase("Rubble, from all over the map", rubble, largeSide, Quarry::runs);
    timeChase("Rubble, in a crowd round the target", rubble, 30, Quarry::runs);
    timeChase("Rubble, with a tile changed in every tick", rubble, largeSide,
              Quarry::runsAndDoorsSwing);
    timeChase("A maze", maze, largeSide, Quarry::runs);
    timeChase("A maze, with a tile changed in every tick", maze, largeSide,
              Quarry::runsAndDoorsSwing);
    timeChase("A maze, with the target walled off", maze, largeSide, Quarry::isWalledOff);
}
