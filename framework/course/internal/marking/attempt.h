// Building one answer, and running an assignment's tests on it.
#pragma once

#include "framework/course/internal/finding/answer.h"
#include "framework/course/internal/marking/outcome.h"
#include "framework/course/internal/marking/toolchain.h"

namespace pop {

/// What all the answers of one run are marked with.
struct Bench {
    const Assignment& assignment;
    const Toolchain& toolchain;
    std::filesystem::path scratch;
    Limits limits; ///< of each test
    bool takesPictures;
};

/// The scheme is the solution's tests; it is empty for the solution itself. A picture of the first
/// failure is written to `picture`. Trouble that is the machine's is an Error.
Outcome attemptAnswer(const Bench& bench, const Answer& answer, const TestResults& scheme,
                      const std::filesystem::path& picture);

} // namespace pop
