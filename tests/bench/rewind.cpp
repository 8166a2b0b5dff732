// How long it takes to go back one tick, ten minutes into Spacewar: the longest seek that there is.
#include "framework/document/internal/rewind.h"
#include "games/spacewar/spacewar.h"

#include <fmt/core.h>

#include <chrono>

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
        timeline.add(input, doc.hash());
        doc.tick(input);
        doc.takeSounds();
    }
    return timeline;
}

} // namespace

int main() {
    const pop::GameFactory makeGame = pop::makeGame<cGameSpacewar>;
    const pop::Timeline timeline = play(makeGame);
    std::array<double, 5> seconds{};
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        for (pop::Rewind rewind(makeGame, timeline, playedTicks - 1, nullptr); rewind.advance();) {
        }
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(seconds.begin(), seconds.end());
    const double median = seconds[seconds.size() / 2];
    fmt::print(
        "Rewinding ten minutes of Spacewar: {:.2f} s, which is {:.0f} times the pace of play.\n",
        median, playedTicks * pop::tickSeconds / median);
}
