#pragma once

#include "framework/platform/browser.h"

#include <SDL.h>

namespace pop {

/// The keys that choose an item of a menu. On a desktop they are a function key alone, or a letter
/// with Ctrl. A browser has its own uses for those, so in a page each is a key with Alt.
class Shortcut {
public:
    /// The key is the desktop's, or SDLK_UNKNOWN for none.
    explicit Shortcut(SDL_Keycode key, bool inPage = browser::isPage());

    bool isPressedBy(const SDL_Keysym& pressed) const;
    /// Such as "Ctrl+N".
    std::string text() const;

private:
    SDL_Keycode _key;
    bool _withCtrl = false;
    bool _withAlt = false;
};

} // namespace pop
