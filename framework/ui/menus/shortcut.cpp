#include "framework/ui/menus/shortcut.h"

#include <map>

namespace pop {

namespace {

bool isLetter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

/// Browsers also take Alt with D, E, F or a digit. A page has nothing to quit.
SDL_Keycode keyInPage(SDL_Keycode key) {
    static const std::map<SDL_Keycode, SDL_Keycode> changed = {
        {SDLK_F1, SDLK_k},      {SDLK_F2, SDLK_x},  {SDLK_F3, SDLK_y},     {SDLK_F4, SDLK_z},
        {SDLK_F5, SDLK_l},      {SDLK_F6, SDLK_a},  {SDLK_F7, SDLK_COMMA}, {SDLK_F8, SDLK_SLASH},
        {SDLK_F9, SDLK_PERIOD}, {SDLK_F12, SDLK_i}, {SDLK_f, SDLK_RETURN}, {SDLK_q, SDLK_UNKNOWN}};
    return changed.contains(key) ? changed.at(key) : key;
}

} // namespace

Shortcut::Shortcut(SDL_Keycode key, bool inPage)
    : _key(inPage ? keyInPage(key) : key), _withCtrl(!inPage && isLetter(key)), _withAlt(inPage) {}

bool Shortcut::isPressedBy(const SDL_Keysym& pressed) const {
    // A layout that lacks the letter, such as Russian or Greek, uses its place on a US keyboard.
    const bool byPlace = isLetter(_key) && SDL_GetScancodeFromKey(_key) == SDL_SCANCODE_UNKNOWN;
    const bool isThatKey =
        byPlace ? pressed.scancode == SDL_SCANCODE_A + (_key - SDLK_a) : pressed.sym == _key;
    return _key != SDLK_UNKNOWN && isThatKey && _withAlt == ((pressed.mod & KMOD_ALT) != 0) &&
           _withCtrl == ((pressed.mod & KMOD_CTRL) != 0);
}

std::string Shortcut::text() const {
    if (_key == SDLK_UNKNOWN) return "";
    return std::string(_withCtrl  ? "Ctrl+"
                       : _withAlt ? "Alt+"
                                  : "") +
           (_key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(_key));
}

} // namespace pop
