// What the game is doing at this moment, kept so that a crash or an exception can be placed.
#pragma once

#include <cstdint>
#include <typeinfo>

namespace pop {

/// It holds no pointer to an object, since a crash may have left none whole.
struct Activity {
    std::int64_t tick = 0;
    const char* phase = nullptr; ///< null between ticks
    int critterId = 0;           ///< 0 unless it is a critter's turn
    const std::type_info* critter = nullptr;
    const std::type_info* listener = nullptr; ///< null unless it is listening
};

inline Activity activity;

/// Starts a phase of the tick. `cause` is what the inspector blames for any motion in it that no
/// critter's own turn explains.
void enterPhase(const char* phase, const char* cause = "other code");

} // namespace pop
