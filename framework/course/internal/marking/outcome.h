// How one answer fared, and the file in which that is kept from one run to the next.
#pragma once

#include "framework/testing/internal/result.h"

#include <optional>

namespace pop {

struct Outcome {
    std::string status = "marked"; ///< or "missing", "did not compile" or "did not run"
    std::string detail = {};       ///< for the student, such as the compiler's errors
    TestResults tests = {};
    /// Sentences for the instructor. An outcome that has any is worked out again in the next run.
    std::vector<std::string> doubts = {};
    std::vector<std::string> sparesUsed = {}; ///< see Answer::spares
    std::string picturedTest = {};            ///< the failed test that the picture is of, if any
};

void writeOutcome(const std::string& path, const Outcome& outcome);
/// Nothing if there is no such file, or it is damaged.
std::optional<Outcome> readOutcome(const std::string& path);
/// Reads what a test program's --gradescope wrote. Nothing if it is missing or damaged.
std::optional<TestResults> readTestReport(const std::string& path);

} // namespace pop
