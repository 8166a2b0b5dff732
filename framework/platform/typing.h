// The window's side of typed text, and of the keys that work a game's own menus.
#pragma once

#include "framework/platform/sdlevents.h"

#include <deque>

namespace pop {

/// A tick cannot tell in what order its keys came, and one slow frame may bring "a", Backspace and
/// "b" together. So while a menu or a text field is open, this hands them on one press to a tick.
class KeyPacer {
public:
    /// Returns true if it has kept the event for later, or dropped it. Otherwise, use it at once.
    bool intercept(const SDL_Event& event, bool menuIsOpen, bool wantsText);
    /// The events for the next tick. While a text field is open, a key that types is only text,
    /// whatever it has been bound to.
    std::vector<SDL_Event> takeOnePress(bool fieldIsOpen);
    void clear() { _waiting.clear(); }

private:
    std::deque<SDL_Event> _waiting;
    bool _lastPressCouldType = false;
    bool _isRepeatingOldKey = false; ///< it was down before text was wanted, as for running
};

/// Whether the key types a character, in the player's layout.
bool isCharacterKey(const SDL_Keysym& key);

/// Turns the system's text input on or off, for one of Popkit's dialogs or for the game. It is off
/// in play, or a held key might open an input method's window. That window opens at `place`.
void setTextInput(bool forDialog, bool forGame, CPoint place);

} // namespace pop
