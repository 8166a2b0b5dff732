// Who has the keyboard: the game, or one of its menus or text fields.
#pragma once

#include "framework/input/controller.h"

#include <algorithm>
#include <bitset>
#include <utility>

namespace pop {

/// Each game has one. A menu or a text field claims the keyboard in each tick in which it is
/// updated, and the claim decides how the next tick's keys are routed.
class MenuFocus {
public:
    /// Each takes more of the keyboard than the last. Saves store these numbers.
    enum class Claim : std::uint8_t { none = 0, menu = 1, typing = 2 };

    /// Call it before a tick's keys are routed.
    void beginTick() { _before = std::exchange(_now, Claim::none); }
    void claim(Claim claim) { _now = std::max(_now, claim); }
    /// Whether a menu or a text field has been updated in this tick.
    bool isOpen() const { return _now != Claim::none; }
    /// Whether a text field has been updated in this tick.
    bool isFieldOpen() const { return _now == Claim::typing; }
    /// Whether one was open as this tick began, and so has this tick's input.
    bool hasInput() const { return _before != Claim::none; }
    /// Whether this key is only part of some text, and so must not reach the game as a key.
    bool isTypedKey(int vkcode) const;
    /// Whether Popkit must do nothing of its own when this key is pressed.
    bool isTaken(int vkcode) const { return hasInput() || keptKeys.test(vkcode); }
    /// Whether the game has asked for typed text in this tick.
    static bool wantsText(const cController& controller) { return controller._wantstext; }
    void Serialize(CArchive& ar);

    std::bitset<cController::VKKEYCOUNT> keptKeys; ///< see cGame::keepKey
    CPoint viewSize{800, 600};                     ///< of the active view, in pixels
    bool pointerMoved = false;                     ///< in this tick
    bool pausedByGame = false;                     ///< by setPaused, and not by Popkit's own menu
    std::int64_t lastPlayedTick = 0;               ///< the latest in which the game's time ran

private:
    Claim _before = Claim::none;
    Claim _now = Claim::none;
};

} // namespace pop
