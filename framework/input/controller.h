// The state of the keys, mouse and sticks in this tick. Every listener in a game reads the same
// one.
#pragma once

#include "framework/base/managed.h"
#include "framework/base/object.h"
#include "framework/input/controls.h"
#include "framework/input/input.h"
#include "framework/input/keycodes.h"

#include <array>

namespace pop {
class ControlsScope;
class MenuFocus;
class MutedController;
} // namespace pop

/// Shift and Ctrl are noted when a key goes down: hold Left and then Ctrl, and Left stays plain.
/// Reading consumes nothing, so a "single" query is true for every caller in the press's first
/// tick.
class cController : public pop::Managed {
public:
    static constexpr int VKKEYCOUNT = 256;
    static constexpr UINT KEYOFF = 0, KEYON = 1, KEYONLOCK = 2, SHIFTBIT = 4, CONTROLBIT = 8,
                          GOTONCEBIT = 16, GOTTWICEBIT = 32, TYPEMATICBIT = 64;
    /// This key also works the left mouse button, unless the mouse is captured.
    static constexpr int FAKELBUTTONKEY = VK_Z;

    UINT keystate(int vkcode) const; ///< KEYOFF, or the bits above
    /// Seconds for which the key has been down, this tick included.
    Real keystateage(int vkcode) const;
    /// Whether Ctrl was down when it was pressed.
    BOOL control(int vkcode) const { return ask("control", vkcode, CONTROLBIT, 0); }
    /// Whether Shift was down when it was pressed.
    BOOL shift(int vkcode) const { return ask("shift", vkcode, SHIFTBIT, 0); }
    /// True from the second tick of a press.
    BOOL repeated(int vkcode) const { return ask("repeated", vkcode, GOTTWICEBIT, 0); }

    /// Down, with any modifiers.
    BOOL keyon(int vkcode) const { return ask("keyon", vkcode, KEYON, 0); }

    // Down, with exactly these modifiers.
    /// With neither Ctrl nor Shift.
    BOOL keyonplain(int vkcode) const { return ask("keyonplain", vkcode, KEYON, BOTH); }
    /// With Ctrl alone.
    BOOL keyoncontrol(int vkcode) const {
        return ask("keyoncontrol", vkcode, KEYON | CONTROLBIT, SHIFTBIT);
    }
    /// With Shift alone.
    BOOL keyonshift(int vkcode) const {
        return ask("keyonshift", vkcode, KEYON | SHIFTBIT, CONTROLBIT);
    }
    /// With both.
    BOOL keyoncontrolshift(int vkcode) const {
        return ask("keyoncontrolshift", vkcode, KEYON | BOTH, 0);
    }

    // The same, in the first tick of a press only.
    /// Just pressed, with any modifiers.
    BOOL keyonsingle(int vkcode) const { return ask("keyonsingle", vkcode, KEYON, GOTTWICEBIT); }
    /// Just pressed, with neither.
    BOOL keyonplainsingle(int vkcode) const {
        return ask("keyonplainsingle", vkcode, KEYON, BOTH | GOTTWICEBIT);
    }
    /// Just pressed, with Ctrl alone.
    BOOL keyoncontrolsingle(int vkcode) const {
        return ask("keyoncontrolsingle", vkcode, KEYON | CONTROLBIT, SHIFTBIT | GOTTWICEBIT);
    }
    /// Just pressed, with Shift alone.
    BOOL keyonshiftsingle(int vkcode) const {
        return ask("keyonshiftsingle", vkcode, KEYON | SHIFTBIT, CONTROLBIT | GOTTWICEBIT);
    }
    /// Just pressed, with both.
    BOOL keyoncontrolshiftsingle(int vkcode) const {
        return ask("keyoncontrolshiftsingle", vkcode, KEYON | BOTH, GOTTWICEBIT);
    }

    /// The text that was typed in this tick, in UTF-8 and by the player's own keyboard layout. It
    /// is usually empty, and never holds Enter or Backspace. Ask in every tick for as long as you
    /// want text, since a window turns typing on only while its game is asking.
    std::string typed() const;

    /// Pixels from the top left of the active view.
    CPoint pointer() const { return _pointer; }
    /// This tick's mouse motion: pixels, right and down.
    cVector2 mouseDelta() const { return _muted ? cVector2() : _mousedelta; }
    /// The motion since the last tick. It is for drawing only, since a replay does not hold it.
    cVector2 untickedMouseDelta() const { return _untickedmousedelta; }
    /// The window calls it before each frame.
    void setUntickedMouseDelta(const cVector2& pixels) { _untickedmousedelta = pixels; }
    /// This tick's wheel notches, away from the player. A trackpad gives fractions.
    Real wheel() const { return _muted ? 0 : _wheel; }
    /// Stick 0 is the left one, and 1 the right; 2 and 3 are the next pad's. Right and up are
    /// positive, up to length 1.
    cVector2 stick(int index) const;
    /// A captured mouse is hidden, and its pointer stays in the middle of the view, so that it can
    /// move for ever. Escape releases it.
    BOOL captured() const { return _captured; }
    void setCaptured(BOOL captured) { _captured = captured; } ///< captures the mouse, or lets it go
    /// The last update's dt.
    Real dt() const { return _dt; }

    /// KEYONLOCK holds a key down until this is called again.
    void setKeystate(int vkcode, UINT state);
    /// Takes this tick's pointer, mouse motion, wheel, sticks and text. Keys come through
    /// onKeyDown.
    void setAnalogInput(const pop::Input& input, CPoint viewcorner = {});
    /// SHIFTBIT and CONTROLBIT, for the modifiers that are down now.
    UINT modifiers() const;

    /// `nFlags` holds SHIFTBIT and CONTROLBIT.
    virtual void onKeyDown(UINT nChar, UINT nFlags);
    /// The key goes off in the next update, or the one after if no tick has seen it yet.
    virtual void onKeyUp(UINT nChar, UINT nFlags);
    // For the buttons, `nFlags` holds MK_SHIFT and MK_CONTROL.
    /// Presses VK_LBUTTON.
    virtual void onLButtonDown(UINT nFlags) { onKeyDown(VK_LBUTTON, fromMouseFlags(nFlags)); }
    /// Presses VK_RBUTTON.
    virtual void onRButtonDown(UINT nFlags) { onKeyDown(VK_RBUTTON, fromMouseFlags(nFlags)); }
    virtual void onLButtonUp(UINT nFlags) { onKeyUp(VK_LBUTTON, nFlags); } ///< lets it go
    virtual void onRButtonUp(UINT nFlags) { onKeyUp(VK_RBUTTON, nFlags); } ///< lets it go
    virtual void onMouseMove(UINT /*nFlags*/) {} ///< told when the pointer has moved
    /// Ages the keys that are down, and turns off those that were let go. It starts each step.
    virtual void update(Real dt);
    void Serialize(CArchive& ar) override;

protected:
    std::array<UINT, VKKEYCOUNT> _keystate{};
    std::array<Real, VKKEYCOUNT> _keystateage{};

private:
    friend class pop::ControlsScope;
    friend class pop::MenuFocus;
    friend class pop::MutedController;
    static constexpr UINT BOTH = SHIFTBIT | CONTROLBIT;

    int answeringKey(int vkcode) const;
    /// Whether the key's state has all of some bits and none of others. The inspector overhears it.
    bool ask(const char* method, int vkcode, UINT needed, UINT barred) const;
    /// Warns if the game asks about 'a' while the player is pressing A, which it never asks about.
    void checkLetterCase(const char* method, int vkcode) const;
    static UINT fromMouseFlags(UINT nFlags) { return nFlags & (MK_SHIFT | MK_CONTROL); }
    static bool isKeyCode(int vkcode);

    std::array<bool, VKKEYCOUNT> _held{};
    CPoint _pointer;
    cVector2 _mousedelta;
    cVector2 _untickedmousedelta;
    Real _wheel = 0;
    std::array<cVector2, pop::Input::stickCount> _sticks;
    std::string _typed;
    mutable bool _wantstext = false; ///< typed() was called in this tick; only a window reads it
    Real _dt = 0;
    bool _captured = false;
    bool _muted = false;
    mutable std::array<bool, VKKEYCOUNT> _wasasked{}; ///< only for checkLetterCase; it is not saved
    const pop::Controls* _pcontrols = nullptr;        ///< those of the critter whose turn it is
};
