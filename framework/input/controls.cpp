#include "framework/input/controls.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/input/keycodes.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// One job, such as going left, and its key on each side of the keyboard.
struct Role {
    int arrowKey;
    int letterKey;
};

constexpr std::array<Role, 7> roles = {{{VK_LEFT, VK_A},
                                        {VK_RIGHT, VK_D},
                                        {VK_UP, VK_W},
                                        {VK_DOWN, VK_S},
                                        {VK_SPACE, VK_F},
                                        {VK_PAGEUP, VK_E},
                                        {VK_PAGEDOWN, VK_Q}}};

template <class KeyOf> Controls answeringEachRoleWith(KeyOf keyOf) {
    Controls controls;
    for (const Role& role : roles)
        controls =
            controls.instead(role.arrowKey, keyOf(role)).instead(role.letterKey, keyOf(role));
    return controls;
}

void checkControlKeys(int asked, int pressed) {
    for (const int code : {asked, pressed})
        if (code < 0 || code > 255)
            fail(fmt::format("pop::Controls was given {}, which is not a key. Use a VK_ code, such "
                             "as VK_LEFT or VK_W.",
                             code));
}

} // namespace

int padKey(int index, int vkcode) {
    constexpr int firstCode = 0x88; // replays store these codes, which no key of a keyboard sends
    constexpr int codesForEachPad = 12;
    for (int role = 0; role < static_cast<int>(roles.size()); ++role)
        if (roles[role].arrowKey == vkcode && index >= 0 && index < Input::padCount)
            return firstCode + codesForEachPad * index + role;
    return 0;
}

Controls Controls::arrows() {
    Controls controls = answeringEachRoleWith([](const Role& role) { return role.arrowKey; });
    controls._hasSticks = false;
    return controls;
}

Controls Controls::wasd() {
    Controls controls = answeringEachRoleWith([](const Role& role) { return role.letterKey; });
    controls._hasSticks = controls._makesChords = false;
    return controls.instead(VK_HOME, VK_R).instead(VK_END, VK_T).instead(VK_LBUTTON, 0);
}

Controls Controls::pad(int index) {
    if (index < 0 || index >= Input::padCount)
        fail(fmt::format("There is no pad {}. Use 0 to {}.", index, Input::padCount - 1));
    Controls controls =
        answeringEachRoleWith([index](const Role& role) { return padKey(index, role.arrowKey); });
    controls._pad = index;
    controls._makesChords = false;
    return controls.instead(VK_HOME, 0).instead(VK_END, 0).instead(VK_LBUTTON, 0);
}

Controls Controls::also(int asked, int pressed) const {
    checkControlKeys(asked, pressed);
    Controls changed = instead(asked, pressed);
    for (const int key : keysFor(asked)) changed._answers.push_back({asked, key});
    return changed;
}

Controls Controls::instead(int asked, int pressed) const {
    checkControlKeys(asked, pressed);
    Controls changed = *this;
    std::erase_if(changed._answers,
                  [asked](const Answer& answer) { return answer.asked == asked; });
    changed._answers.push_back({asked, pressed});
    if (asked == VK_SHIFT || asked == VK_CONTROL) changed._makesChords = pressed != 0;
    return changed;
}

std::vector<int> Controls::keysFor(int asked) const {
    std::vector<int> keys;
    for (const Answer& answer : _answers)
        if (answer.asked == asked) keys.push_back(answer.pressed);
    if (keys.empty()) keys.push_back(asked);
    std::erase(keys, 0);
    return keys;
}

void Controls::Answer::Serialize(CArchive& ar) {
    ar.transfer(asked, pressed);
    checkControlKeys(asked, pressed);
}

void Controls::Serialize(CArchive& ar) {
    ar.transfer(_answers, _pad, _hasSticks);
    if (ar.version() >= 2)
        ar.transfer(_makesChords);
    else
        _makesChords = !keysFor(VK_LBUTTON).empty(); // wasd() and pad() have no click either
    if (_pad && !padKey(*_pad, VK_LEFT)) throw InputError("it names a pad that there cannot be");
}

} // namespace pop
