// Scenes that could cost the square of their size, each at two sizes.
#include "tests/bench/scenes.h"
#include "tests/bench/tables.h"

#include <fmt/format.h>

namespace bench {

namespace {

using SceneMaker = std::function<SharedScene(const Swarm&)>;

void raceTenfold(const std::string& title, const SceneMaker& make, int count = 1000) {
    const auto runner = [&](int size) {
        return runnerOf(fmt::format("{} critters", size), make(Swarm::plain(size)));
    };
    race(title, {runner(count), runner(10 * count)}, {.warmUp = 5, .rounds = 5});
}

/// In each tick, the game does this for every ball.
SceneMaker withRule(const std::function<void(cBiota&, cCritter*)>& rule) {
    return [rule](const Swarm& swarm) {
        auto scene = std::make_shared<Scene>(swarm, Kind::stock);
        scene->game().rule = [&scene = *scene, rule, &biota = *scene->game().pbiota()] {
            for (cCritter* pball : scene.balls) rule(biota, pball);
        };
        return scene;
    };
}

SharedScene withLongWalls(const Swarm& swarm) {
    auto scene = std::make_shared<Scene>(swarm);
    const Real edge = swarm.side / 2;
    for (int row = 1; 4 * row < swarm.side; ++row)
        new cCritterWall({-edge, 4 * row - edge}, {edge, 4 * row - edge}, 0.2f, 0, &scene->game());
    return scene;
}

/// The balls roll on a floor that has a tile, 2 units square, for about every one of them.
SharedScene onFloorOfTiles(const Swarm& swarm) {
    auto scene = std::make_shared<Scene>(Swarm{{}, swarm.side, true});
    for (const Swarm::Ball& ball : swarm.balls)
        scene
            ->add({{ball.position.x(), 0.5f, ball.position.y()},
                   {ball.velocity.x(), 0, ball.velocity.y()},
                   ball.radius})
            ->addForce(new cForceGravity(10, -cVector::YAXIS));
    const int tiles = static_cast<int>(swarm.side / 2);
    for (int row = 0; row < tiles; ++row)
        for (int column = 0; column < tiles; ++column)
            new cCritterWall(
                cRealBox(cVector(2 * column + 1 - tiles, -0.25f, 2 * row + 1 - tiles), 2, 0.5f, 2),
                &scene->game());
    return scene;
}

Runner purging(int count) {
    return {fmt::format("{} critters", count), [swarm = Swarm::plain(count)] {
                Scene scene(swarm);
                for (cCritter* pball : scene.balls) {
                    pball->setTarget(scene.balls.front());
                    pball->addForce(new cForceObjectSeek(scene.balls.back()));
                }
                scene.game().pbiota()->purgeCritters();
            }};
}

} // namespace

void growth() {
    raceTenfold(
        "A tick of a subclass that overrides nothing",
        [](const Swarm& swarm) { return std::make_shared<Scene>(swarm, Kind::emptySubclass); },
        300);
    raceTenfold("A tick among walls that cross the world, 4 units apart", withLongWalls);
    raceTenfold("A tick on a floor of wall tiles", onFloorOfTiles);
    raceTenfold("A tick in which all evade the nearest threat", sceneWithEvasion);
    raceTenfold("A tick in which all call touchArray",
                withRule([](cBiota& biota, cCritter* pball) { biota.touchArray(pball); }));
    raceTenfold("A tick in which all call pickClosestAhead",
                withRule([](cBiota& biota, cCritter* pball) {
                    biota.pickClosestAhead({pball->position(), pball->tangent()}, pball,
                                           pop::pi / 2, RUNTIME_CLASS(cCritter), TRUE);
                }));
    raceTenfold("A tick in which all ask to move to the front",
                withRule([](cBiota& /*biota*/, cCritter* pball) {
                    pball->makeServiceRequest("move_to_front");
                }));
    race("Making critters with targets and node forces, and purging them",
         {purging(10'000), purging(100'000)}, {.warmUp = 1, .rounds = 5, .steps = 1});
}

} // namespace bench
