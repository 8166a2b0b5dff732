// Playing a game at random for a long time, with everything that a window lets a player do.
#pragma once

#include <popkit.h>

namespace soak {

struct Tally {
    int choices = 0; ///< from the menus
    int frames = 0;  ///< drawn with OpenGL
    int loads = 0;
    int restarts = 0;
    /// The heap after each quarter of the run, with the game loaded back to its start. It is known
    /// only under AddressSanitizer, and is 0 otherwise.
    std::array<std::size_t, 4> bytes{};

    /// The first half fills the caches. The second must add nothing to speak of.
    bool hasFlatMemory() const { return bytes[3] <= bytes[1] + (std::size_t{1} << 20U); }
};

/// The saves go in the folder. Any fault in the game is thrown.
Tally play(const pop::GameEntry& game, int ticks, const std::string& folder);

} // namespace soak
