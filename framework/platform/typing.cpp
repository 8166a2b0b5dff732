#include "framework/platform/typing.h"

#include "framework/platform/browser.h"

namespace pop {

namespace {

bool isPress(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == PageEvent::touchDown;
}

bool isRelease(const SDL_Event& event) {
    return event.type == SDL_KEYUP || event.type == PageEvent::touchUp;
}

} // namespace

bool isCharacterKey(const SDL_Keysym& key) {
    return key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
}

bool KeyPacer::intercept(const SDL_Event& event, bool menuIsOpen, bool wantsText) {
    const bool isText = event.type == SDL_TEXTINPUT;
    if (!isPress(event) && !isRelease(event) && !isText) return false;
    if (isText && (!wantsText || _isRepeatingOldKey)) return true;
    const bool isRepeat = event.type == SDL_KEYDOWN && event.key.repeat;
    if (event.type == SDL_KEYDOWN && !isRepeat) _lastPressCouldType = wantsText;
    if (!isText) _isRepeatingOldKey = isRepeat && !_lastPressCouldType;

    if (isRepeat || (!menuIsOpen && _waiting.empty())) return false;
    constexpr std::size_t mostWaiting = 4096; // they pile up while the inspector has stopped time
    if (_waiting.size() < mostWaiting || isRelease(event)) _waiting.push_back(event);
    return true;
}

std::vector<SDL_Event> KeyPacer::takeOnePress(bool fieldIsOpen) {
    std::vector<SDL_Event> events;
    for (bool hasPress = false; !_waiting.empty(); _waiting.pop_front()) {
        const SDL_Event& event = _waiting.front();
        if (hasPress && isPress(event)) break;
        hasPress = hasPress || !isRelease(event);
        if (!(fieldIsOpen && event.type == SDL_KEYDOWN && isCharacterKey(event.key.keysym)))
            events.push_back(event);
    }
    return events;
}

void setTextInput(bool forDialog, bool forGame, CPoint place) {
    // In a page, SDL knows nothing of dead keys or input methods, so the page reads the text.
    browser::tell("setTyping", forGame ? "on" : "");
    const bool wanted = forDialog || (forGame && !browser::isPage());
    if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (!wanted) return SDL_StopTextInput();
    SDL_StartTextInput();
    SDL_Rect line{place.x, place.y, 1, 1};
    if (forGame) SDL_SetTextInputRect(&line);
}

} // namespace pop
