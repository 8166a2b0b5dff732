// The tables that time a tick.
#include "framework/document/internal/saves/save.h"
#include "tests/bench/peers.h"
#include "tests/bench/scenes.h"
#include "tests/bench/tables.h"
#include "tests/support/allocations.h"

#include <fmt/format.h>
#include <fstream>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bench {

namespace {

Runner popkitRunner(const Swarm& swarm, Kind kind) {
    return runnerOf(kind == Kind::touching ? "Popkit, with onTouch" : "Popkit, with collide",
                    std::make_shared<Scene>(swarm, kind));
}

/// 0 where there is no /proc.
std::size_t residentBytes(const char* figure = "VmRSS:") {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    std::size_t kilobytes = 0;
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;)
        if (word == figure) status >> kilobytes;
    return kilobytes << 10U;
}

} // namespace

void flatSwarm() {
    const Swarm swarm = Swarm::plain(10'000);
    race("2D swarm of 10,000",
         {popkitRunner(swarm, Kind::touching), popkitRunner(swarm, Kind::student),
          chipmunkRunner(swarm, ChipmunkIndex::tree), chipmunkRunner(swarm, ChipmunkIndex::grid),
          box2dRunner(swarm)});
}

void largeSwarm() {
    const Swarm swarm = Swarm::plain(100'000);
    race("2D swarm of 100,000",
         {popkitRunner(swarm, Kind::touching), popkitRunner(swarm, Kind::student),
          chipmunkRunner(swarm, ChipmunkIndex::tree), chipmunkRunner(swarm, ChipmunkIndex::grid),
          box2dRunner(swarm)},
         {.rounds = 7, .steps = 5});
}

void deepSwarm() {
    const Swarm swarm = Swarm::plain(10'000, true);
    race("3D swarm of 10,000", {popkitRunner(swarm, Kind::touching), bulletRunner(swarm)});
}

void harderScenes() {
    const Swarm swarm = Swarm::plain(10'000);
    race("Harder scenes of 10,000",
         {runnerOf("The plain swarm", std::make_shared<Scene>(swarm)),
          runnerOf("Mixed sizes, forces and walls", sceneWithForcesAndWalls(Swarm::mixed(10'000))),
          runnerOf("The same, clustered", sceneWithForcesAndWalls(Swarm::clustered(10'000))),
          runnerOf("Churn", sceneWithChurn(swarm))});
}

void subclasses() {
    const Swarm swarm = Swarm::plain(10'000);
    const auto runner = [&](const char* name, Kind kind) {
        return runnerOf(name, std::make_shared<Scene>(swarm, kind));
    };
    race("10,000 critters of one class",
         {runner("cCritter", Kind::stock), runner("An empty subclass", Kind::emptySubclass),
          runner("With POP_FIELDS and onTouch", Kind::touching),
          runner("With collide and setCollideReach", Kind::student)});
}

void everyPartner() {
    const pop::LogCapture hint; // which would tell us to call setCollideReach
    const Swarm swarm = Swarm::plain(1000);
    const auto bareLoop = [&](const std::string& name, auto meet) {
        return Runner{name, [scene = std::make_shared<Scene>(swarm), meet] {
                          scene->game().pbiota()->move(pop::tickSeconds);
                          for (cCritter* const& pnewer : scene->balls)
                              for (cCritter* polder :
                                   std::span(&scene->balls.front(), &pnewer - scene->balls.data()))
                                  meet(pnewer, polder);
                      }};
    };
    const auto collide = [](cCritter* pnewer, cCritter* polder) { pnewer->collide(polder); };
    const auto askAndCollide = [](cCritter* pnewer, cCritter* polder) {
        if (pnewer->collidesWith(polder) != cCollider::DONTCOLLIDE &&
            polder->collidesWith(pnewer) != cCollider::DONTCOLLIDE)
            pnewer->collide(polder);
    };
    race("1,000 critters that are offered every partner",
         {bareLoop("A bare loop of collide", collide),
          bareLoop("A bare loop that asks collidesWith too", askAndCollide),
          popkitRunner(swarm, Kind::offeredEveryPartner)});
}

void memory() {
    constexpr int count = 100'000;
    const Swarm swarm = Swarm::plain(count);
    Scene scene({{}, swarm.side, false}, Kind::touching);
    const std::size_t before = residentBytes();
    for (const Swarm::Ball& ball : swarm.balls) {
        cCritter* pball = scene.add(ball);
        pball->setSprite(new cPolygon(6));
        pball->setRadius(ball.radius);
    }
    const std::size_t made = residentBytes();
    scene.tick(120);
    const std::int64_t allocations = test::allocationCount();
    scene.tick(120);
    const std::int64_t steady = test::allocationCount() - allocations;
    fmt::print("\nMemory, for {} critters, each with a hexagon and a listener\n", count);
    fmt::print("  {} bytes a critter, and {} with the buffers that ticks keep\n",
               (made - before) / count, (residentBytes() - before) / count);
    fmt::print("  {} allocations in 120 steady ticks\n", steady);

    const std::size_t playing = residentBytes();
    std::ofstream("/proc/self/clear_refs") << 5; // which makes Linux forget the peak
    pop::encodeSave(scene.doc(), {});
    fmt::print("  Storing a save peaks at {:.2f} times the game's memory\n",
               static_cast<double>(residentBytes("VmHWM:") - before) / (playing - before));
}

} // namespace bench
