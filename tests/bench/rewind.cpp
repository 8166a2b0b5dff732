// How long it takes to go back one tick, ten minutes into Spacewar: the longest seek that there is.
#include "framework/document/internal/replays/rewind.h"
#include "games/spacewar/spacewar.h"

#include "tests/bench/race.h"
#include "tests/bench/tables.h"

#include <fmt/format.h>

namespace {

constexpr int playedTicks = 10 * 60 * pop::ticksPerSecond;

/// A player who turns and fires all the time, and starts again on losing.
pop::Timeline play(const pop::GameFactory& makeGame) {
    CPopDoc doc(makeGame);
    pop::Timeline timeline(doc.launch());
    for (int tick = 0; tick < playedTicks; ++tick) {
        pop::Input input;
        input.keys = {{VK_SPACE, true},
                      {VK_LEFT, tick % 90 < 40},
                      {VK_UP, tick % 200 < 15},
                      {VK_RETURN, doc.pgame()->gameover() != FALSE}};
        timeline.add(input, pop::Fingerprint::of(doc));
        doc.tick(input);
        doc.takeSounds();
    }
    return timeline;
}

} // namespace

void bench::rewinding() {
    const pop::GameFactory makeGame = pop::makeGame<cGameSpacewar>;
    const pop::Timeline timeline = play(makeGame);
    const auto seek = [&] {
        for (pop::Rewind rewind(makeGame, timeline, playedTicks - 1, nullptr); rewind.advance();) {
        }
    };
    const double seconds =
        medianTimes({{"", seek}}, {.warmUp = 0, .rounds = 5, .steps = 1})[0] / 1000;
    fmt::print(
        "\nRewinding ten minutes of Spacewar\n  {:.2f} s, which is {:.0f} times the pace of play\n",
        seconds, playedTicks * pop::tickSeconds / seconds);
}
