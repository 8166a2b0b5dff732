#include "framework/input/controller.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/log.h"

#include <fmt/core.h>

static_assert(MK_SHIFT == cController::SHIFTBIT && MK_CONTROL == cController::CONTROLBIT,
              "mouse flags are used as key flags");

bool cController::isKeyCode(int vkcode) {
    if (vkcode >= 0 && vkcode < VKKEYCOUNT) return true;
    pop::warnOnce("key code", fmt::format("cController has no key {}, so it is never on. Use a "
                                          "VK_ code, such as VK_LEFT or VK_W.",
                                          vkcode));
    return false;
}

UINT cController::keystate(int vkcode) const {
    return isKeyCode(vkcode) && !_muted ? _keystate[vkcode] : KEYOFF;
}

Real cController::keystateage(int vkcode) const {
    return isKeyCode(vkcode) && !_muted ? _keystateage[vkcode] : 0;
}

cVector2 cController::stick(int index) const {
    if (index < 0 || index >= pop::Input::stickCount)
        pop::fail(fmt::format("cController has no stick {}. Use 0 (left) or 1 (right).", index));
    return _muted ? cVector2() : _sticks[index];
}

void cController::setKeystate(int vkcode, UINT state) {
    if (!isKeyCode(vkcode)) return;
    _keystate[vkcode] = state;
    _keystateage[vkcode] = 0;
}

void cController::setAnalogInput(const pop::Input& input, CPoint viewcorner) {
    _pointer = input.pointer - viewcorner;
    _mousedelta = input.mouseDelta;
    _wheel = input.wheel;
    _sticks = input.sticks;
}

UINT cController::modifiers() const {
    return (_held[VK_SHIFT] ? SHIFTBIT : 0) | (_held[VK_CONTROL] ? CONTROLBIT : 0);
}

void cController::onKeyDown(UINT nChar, UINT nFlags) {
    const int vkcode = static_cast<int>(nChar);
    if (!isKeyCode(vkcode)) return;
    const bool autoRepeat = _held[vkcode] && _keystate[vkcode] != KEYOFF;
    _held[vkcode] = true;
    if (autoRepeat || _keystate[vkcode] & KEYONLOCK) {
        _keystate[vkcode] |= TYPEMATICBIT;
        return;
    }
    const UINT state = KEYON | (nFlags & (SHIFTBIT | CONTROLBIT));
    setKeystate(vkcode, state);
    if (vkcode == FAKELBUTTONKEY && !_held[VK_LBUTTON]) setKeystate(VK_LBUTTON, state);
}

void cController::onKeyUp(UINT nChar, UINT /*nFlags*/) {
    if (isKeyCode(static_cast<int>(nChar))) _held[nChar] = false;
}

void cController::update(Real dt) {
    _dt = dt;
    for (int vkcode = 0; vkcode < VKKEYCOUNT; ++vkcode) {
        UINT& state = _keystate[vkcode];
        if (!(state & (KEYON | KEYONLOCK))) continue;
        const bool locked = state & KEYONLOCK;
        const bool seen = state & GOTONCEBIT;
        const bool held = _held[vkcode] || (vkcode == VK_LBUTTON && _held[FAKELBUTTONKEY]);
        if (seen && !held && !locked) {
            setKeystate(vkcode, KEYOFF);
            continue;
        }
        state |= seen ? GOTTWICEBIT : GOTONCEBIT;
        if (!locked) _keystateage[vkcode] += dt;
    }
}

void cController::Serialize(CArchive& ar) {
    ar.transfer(_keystate, _keystateage, _held, _pointer, _mousedelta, _wheel, _sticks, _dt);
}
