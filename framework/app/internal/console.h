// The window and the devices. They stay open while games, and the gallery, come and go in them.
#pragma once

#include "framework/app/internal/chrome.h"
#include "framework/app/internal/devices.h"
#include "framework/app/internal/gamepad.h"
#include "framework/app/internal/speaker.h"
#include "framework/render/renderer.h"

namespace pop {

struct Console {
    /// `picture` is the size of the part between the bars.
    Console(const std::string& title, CPoint picture);

    CPoint size() const;
    /// The screen's pixels for each of the window's units.
    Real density() const;
    /// Copies the renderer's picture into the window, with its top left at this place.
    void present(const cVector2& corner) const;
    /// Shows the frame, and waits until the next is due. Returns the seconds since the last call.
    double finishFrame();

    GlWindow window;
    Renderer renderer;
    Chrome chrome;
    Speaker speaker;
    Gamepads pads;
    BindingsFile keys;
    WindowSettings settings;

private:
    Uint64 _frameStart = SDL_GetPerformanceCounter();
};

} // namespace pop
