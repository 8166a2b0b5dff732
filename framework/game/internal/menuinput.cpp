#include "framework/game/internal/menuinput.h"

#include "framework/base/error.h"
#include "framework/base/internal/activity.h"

#include <fmt/format.h>

namespace pop {

World& worldForMenu(const char* method, bool changes) {
    World* world = World::current();
    if (!world)
        fail(fmt::format("{} was called with no game. Call it from your game's code.", method));
    if (changes && activity.isDrawing())
        fail(
            fmt::format("{} was called while drawing, which must not change the game. Call it from "
                        "adjustMenus, and call only draw from drawHud.",
                        method));
    return *world;
}

MenuInput::MenuInput(const char* method, MenuFocus::Claim claim, std::int64_t& lastTick)
    : _world(worldForMenu(method, true)), _unmuted(_world.controller, false),
      _anyPlayer(_world.controller, nullptr), _isOpening(lastTick < _world.tick() - 1) {
    lastTick = _world.tick();
    _world.menus.claim(claim);
    _world.controller.setCaptured(FALSE);
    if (!_isOpening) return;
    // A key that is still held from play, as for a jump, must not start repeating in the menu.
    const auto forget = [&controller = _world.controller](int vkcode) {
        if (controller.repeated(vkcode) && !(controller.keystate(vkcode) & cController::KEYONLOCK))
            controller.setKeystate(vkcode, cController::KEYOFF);
    };
    for (const int vkcode : {VK_UP, VK_DOWN, VK_W, VK_S}) forget(vkcode);
    for (int pad = 0; pad < Input::padCount; ++pad)
        for (const int arrow : {VK_UP, VK_DOWN}) forget(padKey(pad, arrow));
}

bool MenuInput::pressed(int vkcode, bool repeats) const {
    constexpr long ticksBeforeRepeating = 24;
    constexpr long ticksBetweenRepeats = 5;
    const cController& controller = _world.controller;
    if (controller.keyonsingle(vkcode)) return true;
    const long held = std::lround(controller.keystateage(vkcode) * ticksPerSecond);
    return repeats && controller.keyon(vkcode) && held > ticksBeforeRepeating &&
           held % ticksBetweenRepeats == 0;
}

bool MenuInput::pressedOnPad(int vkcode, bool repeats) const {
    for (int pad = 0; pad < Input::padCount; ++pad)
        if (pressed(padKey(pad, vkcode), repeats)) return true;
    return false;
}

void MenuInput::useUpChoosingKeys() const {
    const auto useUp = [this](int vkcode) {
        if (pressed(vkcode)) _world.controller.setKeystate(vkcode, cController::KEYOFF);
    };
    for (const int vkcode : {VK_RETURN, VK_SPACE, VK_LBUTTON}) useUp(vkcode);
    for (int pad = 0; pad < Input::padCount; ++pad) useUp(padKey(pad, VK_SPACE));
}

} // namespace pop
