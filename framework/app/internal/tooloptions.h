// The command lines of a test program, and of `pop grade`. They are read here, beside the game's,
// so that CLI11 is compiled only once.
#pragma once

#include "framework/base/internal/system/process.h"

#include <algorithm>
#include <thread>

namespace pop {

struct Isolation {
    Limits limits{10, 1024};
    std::string evidenceFolder = "failed-tests"; ///< empty for no pictures or replays
    std::string program; ///< as it was typed, for the command that watches a test
};

struct RunnerOptions {
    std::vector<std::string> filters;
    std::vector<std::string> skipped;
    std::string junit;
    std::string gradescope;
    std::string watched;
    std::vector<std::string> child; ///< see runAsChildTest
    Isolation isolation;
    std::size_t jobs = 1;
    bool oneProcess = false;
    bool list = false;
    bool quiet = false;

    bool wants(const std::string& name) const {
        const auto isIn = [&](const std::string& part) {
            return name.find(part) != std::string::npos;
        };
        if (!watched.empty()) return name == watched;
        if (!child.empty()) return name == child.front();
        return (filters.empty() || std::any_of(filters.begin(), filters.end(), isIn)) &&
               std::none_of(skipped.begin(), skipped.end(), isIn);
    }
};

struct GradeOptions {
    std::string assignment;
    std::string submissions;
    std::string out = "grades";
    std::string gradebook;
    std::string column;
    std::string gradescope;
    std::size_t jobs = std::max(std::thread::hardware_concurrency(), 1U);
    Limits limits{10, 1024};
};

/// Each gives nothing once it has answered --help. Bad usage is an InputError.
std::optional<RunnerOptions> parseRunnerOptions(int argc, const char* const* argv);
std::optional<GradeOptions> parseGradeOptions(int argc, const char* const* argv);

} // namespace pop
