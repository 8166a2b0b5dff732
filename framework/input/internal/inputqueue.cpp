#include "framework/input/internal/inputqueue.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/input/controller.h"
#include "framework/input/internal/characters.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

int standsInFor(int vkcode) {
    switch (vkcode) {
    case VK_MENU: return VK_CONTROL;
    case VK_OEM_PLUS: return VK_INSERT;
    case VK_OEM_MINUS: return VK_DELETE;
    case VK_OEM_6: return VK_PAGEUP;
    case VK_OEM_4: return VK_PAGEDOWN;
    case VK_OEM_COMMA: return VK_HOME;
    case VK_OEM_PERIOD: return VK_END;
    default: return 0;
    }
}

void InputQueue::down(int vkcode, Source source) {
    change(vkcode, source, true);
}

void InputQueue::up(int vkcode, Source source) {
    change(vkcode, source, false);
}

bool InputQueue::isDown(int vkcode) const {
    return std::any_of(_held.begin(), _held.end(), [vkcode](const auto& hold) {
        return hold.first == vkcode || standsInFor(hold.first) == vkcode;
    });
}

void InputQueue::change(int vkcode, Source source, bool down) {
    if (vkcode <= 0 || vkcode >= cController::VKKEYCOUNT)
        fail(fmt::format("{} is not a key. Use a VK_ code, such as VK_LEFT or VK_W.", vkcode));
    const std::array<int, 2> codes = {vkcode, standsInFor(vkcode)};
    const std::array<bool, 2> wasDown = {isDown(codes[0]), isDown(codes[1])};
    if (down)
        _held.emplace(vkcode, source);
    else
        _held.erase({vkcode, source});
    for (std::size_t index = 0; index < codes.size(); ++index)
        if (codes[index] != 0 && isDown(codes[index]) != wasDown[index])
            _next.keys.push_back({static_cast<std::uint8_t>(codes[index]), down});
}

void InputQueue::type(std::string_view text) {
    _next.text += printablePart(text);
}

void InputQueue::releaseAll() {
    while (!_held.empty()) up(_held.begin()->first, _held.begin()->second);
    _next.sticks = {};
}

void InputQueue::correct(const std::set<std::uint8_t>& believedDown) {
    _next.keys.clear();
    _next.text.clear();
    for (int vkcode = 1; vkcode < cController::VKKEYCOUNT; ++vkcode)
        if (const auto code = static_cast<std::uint8_t>(vkcode);
            isDown(code) != believedDown.contains(code))
            _next.keys.push_back({code, isDown(code)});
}

void InputQueue::setStick(int index, const cVector2& position) {
    _next.sticks.at(index) = position.magnitude() > 1 ? cVector2(position.direction()) : position;
    if (index % 2 != 0) return;
    constexpr Source stick = -100;
    for (const auto& [key, push] : {std::pair(VK_LEFT, -position.x()),
                                    {VK_RIGHT, position.x()},
                                    {VK_DOWN, -position.y()},
                                    {VK_UP, position.y()}})
        change(padKey(index / 2, key), stick, push > pushed);
}

void InputQueue::Serialize(CArchive& ar) {
    std::vector<std::array<int, 2>> holds;
    holds.reserve(_held.size());
    for (const auto& [code, source] : _held) holds.push_back({code, source});
    ar.transfer(holds, _next.keys, _next.pointer, _next.mouseDelta, _next.wheel, _next.sticks);
    if (ar.version() >= 4) ar.transfer(_next.text);
    _held.clear();
    for (const auto& [code, source] : holds) {
        if (code <= 0 || code >= cController::VKKEYCOUNT)
            throw InputError("it holds a key that there cannot be");
        _held.emplace(code, source);
    }
}

Input InputQueue::take() {
    Input taken = std::exchange(_next, {});
    _next.pointer = taken.pointer;
    _next.sticks = taken.sticks;
    return taken;
}

} // namespace pop
