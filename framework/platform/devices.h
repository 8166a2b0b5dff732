// The window and the devices. They stay open while games, and the gallery, come and go in them.
#pragma once

#include "framework/platform/audioplayer.h"
#include "framework/platform/gamepad.h"
#include "framework/platform/glwindow.h"
#include "framework/platform/sdlevents.h"
#include "framework/render/renderer.h"

#include <deque>

namespace pop {

/// For pictures of a game that has no window.
struct OffscreenRenderer {
    GlWindow context = GlWindow::offscreen();
    Renderer renderer;
};

struct Devices {
    Devices(const std::string& title, CPoint size);

    void setTitle(const std::string& title) const {
        SDL_SetWindowTitle(window.sdl(), title.c_str());
    }

    /// For the window and the taskbar.
    void setIcon(Image icon) const;
    void setFullscreen(bool on) const;

    /// As SDL_PollEvent, with the pointer's place in the window's units.
    bool pollEvent(SDL_Event& event);
    /// As SDL_PushEvent, which under sdl2-compat crashes on text and on a dropped file.
    void postEvent(const SDL_Event& event) { _posted.push_back(event); }
    /// In the window's units.
    CPoint size() const;
    /// The screen's pixels for each of the window's units.
    Real density() const;
    /// Copies the renderer's picture into the window, with its top left at this place.
    void present(const cVector2& corner) const;
    /// Shows the frame, and waits until the next is due. Returns the seconds since the last call.
    double finishFrame();

    GlWindow window;
    Renderer renderer;
    AudioPlayer audio;
    Gamepads pads;
    BindingsFile keys;

private:
    int inUnits(int coordinate) const;

    std::deque<SDL_Event> _posted;
    Uint64 _frameStart = SDL_GetPerformanceCounter();
};

} // namespace pop
