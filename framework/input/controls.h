// Sharing the keyboard and the gamepads between players.
#pragma once

#include "framework/input/input.h"

#include <optional>
#include <vector>

class cController;

namespace pop {

/// Which keys are one player's. Give it to cCritter::setControls. While that critter listens or
/// updates, a question about one key is answered from another, so any listener serves any player.
///
///     asked for       arrows()    wasd()     pad(n)
///     Arrows or WASD  Arrows      W A S D    left stick, cross, triggers
///     Space or F      Space       F          A, X
///     PageUp or E     PageUp      E          Y
///     PageDown or Q   PageDown    Q          B
///     Home, End       Home, End   R, T
///     a click         a click
///     chords          Ctrl, Shift
///
/// So when one player holds Shift, the others' keys stay plain. To let another player make chords
/// too, name a modifier: `wasd().also(VK_SHIFT, VK_SHIFT)`.
class Controls {
public:
    /// Every key answers for itself.
    Controls() = default;
    static Controls arrows(); ///< the right of the keyboard, and the mouse
    static Controls wasd();   ///< the left of the keyboard
    /// Pads count from 0, in the order that they were plugged in.
    static Controls pad(int index);

    /// A copy in which `pressed` answers for `asked`, as well as whatever did before.
    Controls also(int asked, int pressed) const;
    /// A copy in which only `pressed` answers for `asked`. If that is 0, nothing does.
    Controls instead(int asked, int pressed) const;

    std::vector<int> keysFor(int asked) const;           ///< the keys that answer for this one
    std::optional<int> padIndex() const { return _pad; } ///< nothing unless it is a pad's
    /// False if the sticks are another player's.
    bool hasSticks() const { return _hasSticks; }
    void Serialize(CArchive& ar); ///< stores or loads it

private:
    friend class ::cController;
    struct Answer {
        int asked = 0;
        int pressed = 0;
        void Serialize(CArchive& ar);
    };
    std::vector<Answer> _answers;
    std::optional<int> _pad;
    bool _hasSticks = true;
    bool _makesChords = true;
};

/// The code that only this pad presses, for an arrow, Space, PageUp or PageDown; otherwise 0.
int padKey(int index, int vkcode);

} // namespace pop
