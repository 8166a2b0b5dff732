// Turning a run into a CppUnit test that a person can read and edit.
#pragma once

#include "framework/document/internal/replays/timeline.h"

namespace pop {

/// The test plays the first `length` inputs, and asserts what they lead to. It includes the file
/// that declares the game's class, if that is in or below its own folder or the working one.
void writeTest(const std::string& path, const GameFactory& makeGame, const Timeline& timeline,
               std::size_t length);

} // namespace pop
