// Sharing the keyboard and the gamepads between players.
#pragma once

#include "framework/input/input.h"

#include <optional>
#include <vector>

class cController;

namespace pop {

/// The keys that belong to one player of a multiplayer game. Pass it to cCritter::setControls.
/// While that critter listens or updates, the keys are remapped, so any listener works for any
/// player. With wasd(), for example, `keyon(VK_LEFT)` tells whether A is down.
///
///     asked for       arrows()    wasd()     pad(n)
///     Arrows or WASD  Arrows      W A S D    left stick, D-pad, triggers
///     Space or F      Space       F          A, X
///     PageUp or E     PageUp      E          Y
///     PageDown or Q   PageDown    Q          B
///     Home, End       Home, End   R, T
///     a click         a click
///     modifiers       Ctrl, Shift
///
/// So when one player holds Shift, the others' keys still count as plain. To let another player use
/// a modifier too, name it: `wasd().also(VK_SHIFT, VK_SHIFT)`.
class Controls {
public:
    /// Makes controls that remap nothing: every key stands for itself.
    Controls() = default;
    /// The controls for a player on the right of the keyboard: the arrows, Space and the mouse.
    static Controls arrows();
    /// The controls for a player on the left of the keyboard: W, A, S and D, with F for Space.
    static Controls wasd();
    /// The controls for a player on a gamepad. Pads count from 0 to 3, in the order that they were
    /// plugged in.
    static Controls pad(int index);

    /// Returns a copy in which the key `pressed` also counts as `asked`, along with the keys that
    /// already did. `Controls::wasd().also(VK_SPACE, VK_G)` makes both F and G count as Space.
    Controls also(int asked, int pressed) const;
    /// Returns a copy in which only the key `pressed` counts as `asked`. If `pressed` is 0, no key
    /// does. `Controls::wasd().instead(VK_SPACE, VK_G)` makes G, and not F, count as Space.
    Controls instead(int asked, int pressed) const;

    /// Returns the real keys that count as the key `asked`.
    std::vector<int> keysFor(int asked) const;
    /// The number of the gamepad that these controls use, or std::nullopt if they use none.
    std::optional<int> padIndex() const { return _pad; }
    /// Whether this player reads the gamepad sticks. It is false for arrows() and wasd().
    bool hasSticks() const { return _hasSticks; }
    /// Saves or loads the controls.
    void Serialize(CArchive& ar);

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

/// Returns the key code that only gamepad `index` sends for `vkcode`, which may be an arrow, Space,
/// PageUp or PageDown. It returns 0 for any other key.
int padKey(int index, int vkcode);

} // namespace pop
