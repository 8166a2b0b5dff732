// Building one answer with an assignment's tests.
#pragma once

#include "framework/course/internal/finding/answer.h"
#include "framework/course/internal/marking/outcome.h"
#include "framework/course/internal/marking/toolchain.h"

namespace pop {

inline std::string testProgramIn(const Room& room) {
    return (room.safeFolder() / "tests").string();
}

/// If it fails, it returns false, and the outcome says why.
bool buildAnswer(const Assignment& assignment, const Answer& answer, const Toolchain& toolchain,
                 const Room& room, Outcome& outcome);

} // namespace pop
