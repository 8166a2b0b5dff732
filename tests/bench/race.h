// Timing several things in turn, so that a busy moment on the machine slows them all alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

struct Runner {
    std::string name;
    std::function<void()> step;
};

struct Laps {
    int warmUp = 30; ///< untimed steps before the first round
    int rounds = 15;
    int steps = 10; ///< timed steps that a runner takes in each round
};

/// Each runner's median time for one step, in milliseconds.
std::vector<double> medianTimes(const std::vector<Runner>& runners, const Laps& laps = {});

/// Prints each runner's median time, and its ratio to the first runner's.
void race(const std::string& title, const std::vector<Runner>& runners, const Laps& laps = {});

} // namespace bench
