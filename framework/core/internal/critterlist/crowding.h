// Stopping a game that makes critters without end, before it takes all the memory or hangs.
#pragma once

#include "framework/core/internal/critterlist/critterlist.h"

namespace pop {

/// The sentence is "The game has N critters, most of them of class C, and " and then the problem.
[[noreturn]] void failCrowded(const CritterList& list, const std::string& problem);

} // namespace pop
