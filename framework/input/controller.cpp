#include "framework/input/controller.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/log.h"
#include "framework/input/internal/keyquery.h"

#include <fmt/format.h>

static_assert(MK_SHIFT == cController::SHIFTBIT && MK_CONTROL == cController::CONTROLBIT,
              "mouse flags are used as key flags");

bool cController::isKeyCode(int vkcode) {
    if (vkcode >= 0 && vkcode < VKKEYCOUNT) return true;
    pop::warnOnce("key code", fmt::format("cController has no key {}, so it is never on. Use a "
                                          "VK_ code, such as VK_LEFT or VK_W.",
                                          vkcode));
    return false;
}

/// 0, which is never on, if no key answers.
int cController::answeringKey(int vkcode) const {
    if (!isKeyCode(vkcode) || _muted) return 0;
    if (!_pcontrols) return vkcode;
    int key = vkcode;
    for (const pop::Controls::Answer& answer : _pcontrols->_answers) {
        if (answer.asked != vkcode) continue;
        key = answer.pressed;
        if (_keystate[key] != KEYOFF) break;
    }
    return key;
}

UINT cController::keystate(int vkcode) const {
    const int key = answeringKey(vkcode);
    const UINT othersBits = _pcontrols && !_pcontrols->_makesChords ? BOTH : 0;
    return key != 0 ? _keystate[key] & ~othersBits : KEYOFF;
}

// The codes of 'a' to 'z' are also those of the number pad and of F1 to F11, so the question alone
// is no mistake. A first question is let pass, since one about the capital may be just behind it.
void cController::checkLetterCase(const char* method, int vkcode) const {
    const int key = answeringKey(vkcode);
    const bool isFirstQuestion = !std::exchange(_wasasked[key], true);
    if (isFirstQuestion || key < 'a' || key > 'z') return;
    const char capital = static_cast<char>(key - 'a' + 'A');
    if (_keystate[key] != KEYOFF) _wasasked[capital] = true; // the other key is really in use
    if (_keystate[capital] == KEYOFF || std::exchange(_wasasked[capital], true)) return;

    const pop::Activity& now = pop::activity;
    const std::type_info* asker = now.method.owner ? now.method.owner : now.critter;
    const std::string name = asker ? pop::className(*asker) : "cGame";
    pop::warnOfLikelyMistake(
        name + "::" + method,
        fmt::format("{0} calls {1}('{2}'), which is not the {3} key, since a letter's code is its "
                    "capital: write {1}('{3}') or {1}(VK_{3}).",
                    name, method, static_cast<char>(key), capital));
}

bool cController::ask(const char* method, int vkcode, UINT needed, UINT barred) const {
    checkLetterCase(method, vkcode);
    UINT state = keystate(vkcode);
    if (state & KEYONLOCK) state |= KEYON;
    const bool answer = (state & (needed | barred)) == needed;
    if (pop::KeyQuery::log) pop::KeyQuery::log->push_back({method, vkcode, answer, state});
    if (!(needed & BOTH) && isKeyCode(vkcode))
        _plainkeysasked[pop::activity.method.owner].set(vkcode);
    return answer;
}

std::vector<int> pop::KeyQuery::plainKeysAskedBy(const std::type_info& asker,
                                                 const cController& controller) {
    std::vector<int> keys;
    for (int vkcode = 0; vkcode < cController::VKKEYCOUNT; ++vkcode)
        if (controller._plainkeysasked[&asker].test(vkcode)) keys.push_back(vkcode);
    return keys;
}

Real cController::keystateage(int vkcode) const {
    const int key = answeringKey(vkcode);
    return key != 0 ? _keystateage[key] : 0;
}

cVector2 cController::stick(int index) const {
    if (index < 0 || index >= pop::Input::stickCount)
        pop::fail(fmt::format(
            "cController has no stick {}. Use 0 (left) or 1 (right), or up to {} for more pads.",
            index, pop::Input::stickCount - 1));
    if (_muted || (_pcontrols && !_pcontrols->hasSticks())) return {};
    const std::optional<int> pad = _pcontrols ? _pcontrols->padIndex() : std::nullopt;
    return _sticks[pad ? 2 * *pad + index % 2 : index];
}

std::string cController::typed() const {
    _wantstext = true;
    return _muted ? "" : _typed;
}

void cController::setKeystate(int vkcode, UINT state) {
    if (!isKeyCode(vkcode)) return;
    _keystate[vkcode] = state;
    _keystateage[vkcode] = 0;
}

void cController::setAnalogInput(const pop::Input& input, CPoint viewcorner) {
    _pointer = input.pointer - viewcorner;
    _mousedelta = input.mouseDelta;
    _untickedmousedelta = {};
    _wheel = input.wheel;
    _sticks = input.sticks;
    _typed = input.text;
    _wantstext = false;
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
    if (vkcode == FAKELBUTTONKEY && !_captured && !_held[VK_LBUTTON])
        setKeystate(VK_LBUTTON, state);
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
        const bool held =
            _held[vkcode] || (vkcode == VK_LBUTTON && !_captured && _held[FAKELBUTTONKEY]);
        if (seen && !held && !locked) {
            setKeystate(vkcode, KEYOFF);
            continue;
        }
        state |= seen ? GOTTWICEBIT : GOTONCEBIT;
        if (!locked) _keystateage[vkcode] += dt;
    }
}

void cController::Serialize(CArchive& ar) {
    ar.transfer(_keystate, _keystateage, _held, _pointer, _mousedelta, _wheel, _sticks, _dt,
                _captured);
}
