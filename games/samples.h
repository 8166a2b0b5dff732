#pragma once

#include <popkit.h>

/// Every sample game. `pop` with no name plays the first.
std::vector<pop::GameEntry> sampleGames();
