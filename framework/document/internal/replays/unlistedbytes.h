// Telling whether a save holds all of a game's state, without asking its classes.
#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// A hash of every byte that the game's own classes add to Popkit's and leave out of POP_FIELDS.
/// If a loaded game gives the same hash as the one that was saved, the save has lost nothing.
///
/// It gives nothing if a class cannot be saved, or has a Serialize of its own. That is a student's
/// code, which may be wrong in a game that never saves, so it must not be run unasked.
std::optional<std::uint64_t> hashOfUnlistedBytes(const CPopDoc& doc);

} // namespace pop
