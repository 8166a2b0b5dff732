// The web page that a game may be in. Its side of these calls is in framework/web.
#pragma once

#include <SDL.h>
#include <functional>
#include <string>
#include <vector>

namespace pop::browser {

/// False on a desktop, and under node. Then the calls below do nothing.
bool isPage();
/// Whether the player has a touch screen.
bool isTouched();

/// Calls the function of this name in page.js.
void tell(const char* function, const std::string& text = "");
/// What the page has to report since the last call: dropped files, typed text, and a PageEvent for
/// the rest.
std::vector<SDL_Event> takeEvents();

/// A page owns the loop. This returns at once, and `frame` is then called with the seconds since
/// the last call, until it returns false.
void runFrames(std::function<bool(double seconds)> frame);

} // namespace pop::browser
