// What `pop new DIR --from NAME` can start from.
#pragma once

#include "framework/course/internal/folders.h"
#include "framework/document/popdoc.h"

namespace pop {

/// The starters: each folder of `games` that has a main.cpp. They are in alphabetical order.
std::vector<std::string> starterNames();

/// The project for a starter, or for one of the samples. Letter case is ignored. An unknown name
/// is an InputError that lists the real ones.
FileSet projectFrom(const std::string& name, const std::vector<GameEntry>& samples);

} // namespace pop
