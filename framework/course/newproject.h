#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// The whole of `pop new DIR`; argv[0] is "new". It returns the exit status. If any of the
/// project's files is there already, it writes none of them. `--from` can name one of the samples.
int newProject(int argc, const char* const* argv, const std::vector<GameEntry>& samples = {});

} // namespace pop
