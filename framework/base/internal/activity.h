// What the game is doing at this moment, so that a crash, an exception or a hang can be placed.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <typeinfo>
#include <utility>

namespace pop {

inline constexpr std::array<char, 5> drawPhase = {"draw"}; ///< it is known by its address

/// It points to no object, only to names, since a crash may have left no object whole.
struct Activity {
    struct Method {
        const std::type_info* owner = nullptr; ///< null for the critter's, or for no one class's
        const char* name = nullptr;            ///< "~" is the destructor
    };
    std::int64_t tick = 0;
    std::uint64_t phasesBegun = 0; ///< it stops rising if the game hangs
    const char* phase = nullptr;   ///< null between ticks and frames
    Method method = {};
    int critterId = 0; ///< 0 unless it is a critter's turn
    const std::type_info* critter = nullptr;

    /// Null ends the last phase, and begins no other.
    void beginPhase(const char* name) { *this = {tick, phasesBegun + 1, name}; }
    bool isInGame() const { return phase || method.name; }
    bool isDrawing() const { return phase == drawPhase.data(); }
    /// Such as "cListenerThrust::listen". It is empty outside the game's code.
    std::string callbackName() const;
};

inline Activity activity;

/// While the inspector is watching, this is called as each callback begins and ends.
inline void (*onCallbackEdge)() = nullptr;

inline void markCallbackEdge() {
    if (onCallbackEdge) [[unlikely]]
        onCallbackEdge();
}

/// Makes a call that runs this method of the object. If it throws, the activity goes on naming it.
template <class Object, class Call>
void runMethod(const Object& object, const char* name, const Call& call) {
    markCallbackEdge();
    const Activity::Method outer = std::exchange(activity.method, {&typeid(object), name});
    call();
    markCallbackEdge();
    activity.method = outer;
}

} // namespace pop
