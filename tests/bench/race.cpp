#include "tests/bench/race.h"

#include <algorithm>
#include <chrono>
#include <fmt/format.h>

namespace bench {

std::vector<double> medianTimes(const std::vector<Runner>& runners, const Laps& laps) {
    using Clock = std::chrono::steady_clock;
    for (const Runner& runner : runners)
        for (int step = 0; step < laps.warmUp; ++step) runner.step();

    std::vector<std::vector<double>> times(runners.size());
    for (int round = 0; round < laps.rounds; ++round) {
        for (std::size_t index = 0; index < runners.size(); ++index) {
            for (int step = 0; step < laps.steps; ++step) {
                const Clock::time_point start = Clock::now();
                runners[index].step();
                const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
                times[index].push_back(taken.count());
            }
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::sort(each.begin(), each.end());
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

void race(const std::string& title, const std::vector<Runner>& runners, const Laps& laps) {
    const std::vector<double> medians = medianTimes(runners, laps);
    fmt::print("\n{}\n", title);
    for (std::size_t index = 0; index < runners.size(); ++index)
        fmt::print("  {:<44}{:>9.3f} ms {:>7.2f}x\n", runners[index].name, medians[index],
                   medians[index] / medians.front());
}

} // namespace bench
