#include "framework/platform/sdlevents.h"

#include "framework/input/keycodes.h"

namespace pop {

namespace {

int buttonCodeOf(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return VK_LBUTTON;
    if (button == SDL_BUTTON_RIGHT) return VK_RBUTTON;
    return button == SDL_BUTTON_MIDDLE ? VK_MBUTTON : 0;
}

void press(InputQueue& queue, int vkcode, InputQueue::Source source, bool down) {
    if (vkcode != 0) down ? queue.down(vkcode, source) : queue.up(vkcode, source);
}

} // namespace

CPoint PicturePlacement::pixelAt(int x, int y) const {
    const cVector place = (cVector(x, y) - corner) / scale;
    return {static_cast<int>(std::lround(place.x())), static_cast<int>(std::lround(place.y()))};
}

void translateEvent(const SDL_Event& event, const PicturePlacement& placement,
                    const Bindings& bindings, InputQueue& queue) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat) return;
        return press(queue, bindings.codeOf(event.key.keysym.scancode), event.key.keysym.scancode,
                     event.type == SDL_KEYDOWN);
    case SDL_TEXTINPUT: return queue.type(event.text.text);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        queue.setPointer(placement.pixelAt(event.button.x, event.button.y));
        return press(queue, buttonCodeOf(event.button.button), SDL_NUM_SCANCODES,
                     event.type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEMOTION:
        queue.setPointer(placement.pixelAt(event.motion.x, event.motion.y));
        // A finger that lands in a new place has not moved.
        if (event.motion.which == SDL_TOUCH_MOUSEID && event.motion.state == 0) return;
        return queue.addMouseMotion(cVector2(event.motion.xrel, event.motion.yrel));
    case SDL_MOUSEWHEEL: return queue.addWheel(event.wheel.preciseY);
    case PageEvent::touchDown:
    case PageEvent::touchUp:
        return press(queue, event.user.code, -1, event.type == PageEvent::touchDown);
    case PageEvent::pointerFreed:
        if (SDL_GetRelativeMouseMode()) queue.add({Command::Kind::releaseMouse});
        return;
    case SDL_WINDOWEVENT:
        // A key that is let go in another window sends nothing here, and would stay down.
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
        queue.releaseAll();
        return queue.add({Command::Kind::releaseMouse});
    default: return;
    }
}

} // namespace pop
