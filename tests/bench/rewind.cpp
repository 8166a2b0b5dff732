// What it costs to keep a run's past, and to go back along it.
#include "framework/document/internal/saves/save.h"
#include "framework/session/session.h"
#include "games/flock/flock.h"
#include "games/spacewar/spacewar.h"
#include "tests/bench/scenes.h"
#include "tests/bench/tables.h"

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>

namespace bench {

namespace {

/// A session as a window has it. It keeps its run beside the benchmark, and not in the user's home.
pop::Session windowSession(const pop::GameFactory& makeGame) {
    const std::string home = std::filesystem::path(POPKIT_PROGRAM).replace_filename("bench-home");
    for (const char* variable : {"XDG_STATE_HOME", "XDG_DATA_HOME"})
        setenv(variable, home.c_str(), 1);
    return {{.program = "popkit_bench", .seed = 1}, {{"bench", makeGame}}};
}

/// Returns the milliseconds that it takes, and the ticks that it plays.
std::pair<double, int> timeSeek(pop::Session& session, std::size_t place) {
    const auto start = std::chrono::steady_clock::now();
    int ticks = 0;
    for (session.seek(place); session.advanceSeek();) ++ticks;
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    return {taken.count(), ticks};
}

void rewindTenMinutesOf(const char* name, const pop::GameFactory& makeGame) {
    constexpr int playedTicks = 10 * 60 * pop::ticksPerSecond;
    pop::Session session = windowSession(makeGame);
    // The player turns and fires all the time, and starts again on losing.
    for (int tick = 0; tick < playedTicks; ++tick) {
        const auto hold = [&](int key, bool held) {
            held ? session.queue().down(key) : session.queue().up(key);
        };
        hold(VK_SPACE, true);
        hold(VK_LEFT, tick % 90 < 40);
        hold(VK_RETURN, session.doc().pgame()->gameover() && tick % 2 == 0);
        session.tick();
        session.doc().takeSounds();
    }
    fmt::print("\nAfter ten minutes of {}\n", name);
    const auto show = [&](const char* what, std::size_t place) {
        const auto [milliseconds, ticks] = timeSeek(session, place);
        fmt::print("  {:<44}{:>9.1f} ms {:>6} ticks\n", what, milliseconds, ticks);
    };
    show("A step back", playedTicks - 1);
    show("A drag to ten seconds before the end", playedTicks - 601);
    show("A drag to the middle", playedTicks / 2 - 1);
    show("A step back from there", playedTicks / 2 - 2);
}

} // namespace

// Each step is a second of play, so that the checkpoint which is taken in each second is counted.
void windowTick() {
    const Swarm swarm = Swarm::plain(10'000);
    const auto makeSwarm = [&] {
        auto game = std::make_unique<SwarmGame>();
        fillWithSwarm(*game, swarm, Kind::touching);
        game->start();
        return game;
    };
    CPopDoc bare(makeSwarm);
    pop::Session window = windowSession(makeSwarm);
    const auto times = [](int count, auto tick) {
        return [=] {
            for (int done = 0; done < count; ++done) tick();
        };
    };
    const auto tickBare = [&] { bare.tick({}); };
    const auto tickWindow = [&] { window.tick(); };
    race("The usual tick of a swarm of 10,000",
         {{"Bare", tickBare}, {"Recorded and hashed, as in a window", tickWindow}});
    race("A second of it",
         {{"Bare", times(60, tickBare)},
          {"As in a window, with a checkpoint", times(60, tickWindow)}},
         {.warmUp = 1, .rounds = 15, .steps = 1});
}

void saving() {
    for (const int count : {10'000, 100'000}) {
        pop::Play<SwarmGame> play;
        fillWithSwarm(play.game(), Swarm::plain(count), Kind::touching);
        std::size_t bytes = 0;
        race(fmt::format("A swarm of {}", count),
             {{"A tick", [&] { play.tick(); }},
              {"Storing a save", [&] { bytes = pop::encodeSave(play.doc(), {}).size(); }}},
             {.warmUp = 2, .rounds = 7, .steps = 3});
        fmt::print("  The save has {} bytes a critter\n", bytes / count);
    }
}

void rewinding() {
    rewindTenMinutesOf("Spacewar", pop::makeGame<cGameSpacewar>);
    rewindTenMinutesOf("Flock", pop::makeGame<cGameFlock>);
}

} // namespace bench
