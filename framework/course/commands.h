#pragma once

#include "framework/document/popdoc.h"

#include <optional>

namespace pop {

/// Carries out `pop new`, `pop lesson`, `pop assignment` or `pop grade`, given the arguments of
/// main, and returns its exit status. It gives nothing if the first argument is none of those.
std::optional<int> runCourseCommand(int argc, const char* const* argv,
                                    const std::vector<GameEntry>& samples = {});

} // namespace pop
