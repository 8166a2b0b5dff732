// The state of the keys, mouse and sticks in this tick. Every listener in a game reads the same
// one.
#pragma once

#include "framework/base/managed.h"
#include "framework/base/object.h"
#include "framework/input/controls.h"
#include "framework/input/input.h"
#include "framework/input/keycodes.h"

#include <array>
#include <bitset>
#include <map>
#include <typeinfo>

namespace pop {
struct KeyQuery;
class ControlsScope;
class MenuFocus;
class MutedController;
} // namespace pop

/// The state of the keyboard, mouse and gamepads in this tick. Get it from cGame::pcontroller.
/// Shift and Ctrl are recorded when a key goes down: hold Left and then Ctrl, and Left still counts
/// as plain. Asking does not use up a press, so keyonsingle and the other "single" methods are true
/// for every caller in the first tick of a press.
class cController : public pop::Managed {
public:
    static constexpr int VKKEYCOUNT = 256;
    static constexpr UINT KEYOFF = 0, KEYON = 1, KEYONLOCK = 2, SHIFTBIT = 4, CONTROLBIT = 8,
                          GOTONCEBIT = 16, GOTTWICEBIT = 32, TYPEMATICBIT = 64;
    /// The Z key also acts as the left mouse button, unless the mouse is captured.
    static constexpr int FAKELBUTTONKEY = VK_Z;

    /// Returns a key's state as bits, such as KEYON and SHIFTBIT, or KEYOFF if it is up. To test a
    /// key, keyon or keyonplain is simpler.
    UINT keystate(int vkcode) const;
    /// How long the key has been down, in seconds, including this tick. It is 0 if the key is up.
    Real keystateage(int vkcode) const;
    /// Whether the key is down, and Ctrl was down when it was pressed.
    BOOL control(int vkcode) const { return ask("control", vkcode, CONTROLBIT, 0); }
    /// Whether the key is down, and Shift was down when it was pressed.
    BOOL shift(int vkcode) const { return ask("shift", vkcode, SHIFTBIT, 0); }
    /// Whether the key is still held from an earlier tick. It is FALSE in the first tick of a
    /// press.
    BOOL repeated(int vkcode) const { return ask("repeated", vkcode, GOTTWICEBIT, 0); }

    /// Whether the key is down, with or without Ctrl and Shift, as in `keyon(VK_LEFT)`. It is TRUE
    /// in every tick while the key is held. To act once for each press, use keyonsingle.
    BOOL keyon(int vkcode) const { return ask("keyon", vkcode, KEYON, 0); }

    /// Whether the key is down, and was pressed with neither Ctrl nor Shift. It is TRUE in every
    /// tick while the key is held. To act once for each press, use keyonplainsingle.
    BOOL keyonplain(int vkcode) const { return ask("keyonplain", vkcode, KEYON, BOTH); }
    /// Whether the key is down, and was pressed with Ctrl but not Shift.
    BOOL keyoncontrol(int vkcode) const {
        return ask("keyoncontrol", vkcode, KEYON | CONTROLBIT, SHIFTBIT);
    }
    /// Whether the key is down, and was pressed with Shift but not Ctrl.
    BOOL keyonshift(int vkcode) const {
        return ask("keyonshift", vkcode, KEYON | SHIFTBIT, CONTROLBIT);
    }
    /// Whether the key is down, and was pressed with both Ctrl and Shift.
    BOOL keyoncontrolshift(int vkcode) const {
        return ask("keyoncontrolshift", vkcode, KEYON | BOTH, 0);
    }

    /// Whether the key was pressed in this tick, with or without Ctrl and Shift. It is TRUE for one
    /// tick of each press. To act for as long as the key is held, use keyon.
    BOOL keyonsingle(int vkcode) const { return ask("keyonsingle", vkcode, KEYON, GOTTWICEBIT); }
    /// Whether the key was pressed in this tick, with neither Ctrl nor Shift. It is TRUE for one
    /// tick of each press.
    BOOL keyonplainsingle(int vkcode) const {
        return ask("keyonplainsingle", vkcode, KEYON, BOTH | GOTTWICEBIT);
    }
    /// Whether the key was pressed in this tick, with Ctrl but not Shift.
    BOOL keyoncontrolsingle(int vkcode) const {
        return ask("keyoncontrolsingle", vkcode, KEYON | CONTROLBIT, SHIFTBIT | GOTTWICEBIT);
    }
    /// Whether the key was pressed in this tick, with Shift but not Ctrl.
    BOOL keyonshiftsingle(int vkcode) const {
        return ask("keyonshiftsingle", vkcode, KEYON | SHIFTBIT, CONTROLBIT | GOTTWICEBIT);
    }
    /// Whether the key was pressed in this tick, with both Ctrl and Shift.
    BOOL keyoncontrolshiftsingle(int vkcode) const {
        return ask("keyoncontrolshiftsingle", vkcode, KEYON | BOTH, GOTTWICEBIT);
    }

    /// The text that was typed in this tick, in UTF-8 and by the player's own keyboard layout. It
    /// is usually empty, and never holds Enter or Backspace. Ask in every tick for as long as you
    /// want text, since a window turns typing on only while its game is asking.
    std::string typed() const;

    /// The mouse pointer's position, in pixels from the top left of the active view. For its
    /// position in the world, use cGame::cursorpos.
    CPoint pointer() const { return _pointer; }
    /// How far the mouse moved in this tick, in pixels. Right and down are positive.
    cVector2 mouseDelta() const { return _muted ? cVector2() : _mousedelta; }
    /// How far the mouse has moved since the last tick, in pixels. Use it only for drawing, since a
    /// replay does not record it. For the game's logic, use mouseDelta.
    cVector2 untickedMouseDelta() const { return _untickedmousedelta; }
    /// Sets what untickedMouseDelta returns. The window calls it before each frame.
    void setUntickedMouseDelta(const cVector2& pixels) { _untickedmousedelta = pixels; }
    /// How many notches the mouse wheel turned in this tick. Away from the player is positive. A
    /// trackpad gives fractions of a notch.
    Real wheel() const { return _muted ? 0 : _wheel; }
    /// The position of a gamepad stick. Index 0 is the left stick, and 1 the right; 2 and 3 are the
    /// next pad's. Right and up are positive, and the vector's length is at most 1.
    cVector2 stick(int index) const;
    /// Whether the mouse is captured. A captured mouse is hidden, and its pointer stays in the
    /// middle of the view, so that it can move without limit. Escape releases it.
    BOOL captured() const { return _captured; }
    /// TRUE captures the mouse, which hides the pointer and keeps it in the middle of the view.
    /// FALSE releases it.
    void setCaptured(BOOL captured) { _captured = captured; }
    /// The time step, in seconds, that was passed to the last call of update.
    Real dt() const { return _dt; }

    /// Overwrites a key's state bits. `setKeystate(key, cController::KEYONLOCK)` holds the key down
    /// until its state is set again.
    void setKeystate(int vkcode, UINT state);
    /// Copies this tick's pointer, mouse motion, wheel, sticks and typed text from `input`. Popkit
    /// calls it in each tick. Keys arrive separately, through onKeyDown.
    void setAnalogInput(const pop::Input& input, CPoint viewcorner = {});
    /// Returns SHIFTBIT, CONTROLBIT, both or 0, for the modifier keys that are down now.
    UINT modifiers() const;

    /// Records that a key has gone down. Popkit calls it. `nChar` is a VK_ code, and `nFlags` may
    /// hold SHIFTBIT and CONTROLBIT.
    virtual void onKeyDown(UINT nChar, UINT nFlags);
    /// Records that a key has been released. The key turns off in the next update, or in the one
    /// after if no tick has seen it down yet, so a quick tap is never missed.
    virtual void onKeyUp(UINT nChar, UINT nFlags);
    /// Presses VK_LBUTTON, the left mouse button. `nFlags` may hold MK_SHIFT and MK_CONTROL.
    virtual void onLButtonDown(UINT nFlags) { onKeyDown(VK_LBUTTON, fromMouseFlags(nFlags)); }
    /// Presses VK_RBUTTON, the right mouse button. `nFlags` may hold MK_SHIFT and MK_CONTROL.
    virtual void onRButtonDown(UINT nFlags) { onKeyDown(VK_RBUTTON, fromMouseFlags(nFlags)); }
    /// Releases VK_LBUTTON, the left mouse button.
    virtual void onLButtonUp(UINT nFlags) { onKeyUp(VK_LBUTTON, nFlags); }
    /// Releases VK_RBUTTON, the right mouse button.
    virtual void onRButtonUp(UINT nFlags) { onKeyUp(VK_RBUTTON, nFlags); }
    /// Called when the mouse pointer has moved. By default it does nothing.
    virtual void onMouseMove(UINT /*nFlags*/) {}
    /// Adds `dt` seconds to the age of each key that is down, and turns off the keys that have been
    /// released. Popkit calls it at the start of each step.
    virtual void update(Real dt);
    void Serialize(CArchive& ar) override;

protected:
    std::array<UINT, VKKEYCOUNT> _keystate{};
    std::array<Real, VKKEYCOUNT> _keystateage{};

private:
    friend struct pop::KeyQuery;
    friend class pop::ControlsScope;
    friend class pop::MenuFocus;
    friend class pop::MutedController;
    static constexpr UINT BOTH = SHIFTBIT | CONTROLBIT;

    int answeringKey(int vkcode) const;
    /// Whether the key's state has all the `needed` bits and none of the `barred` ones. The query
    /// is logged for the inspector.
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
    /// For each class, the keys that it has asked about without Ctrl or Shift. They are not saved,
    /// since only the choice of a touch screen's controls depends on them.
    mutable std::map<const std::type_info*, std::bitset<VKKEYCOUNT>> _plainkeysasked;
    /// The controls of the critter that is listening or updating now, or null.
    const pop::Controls* _pcontrols = nullptr;
};
