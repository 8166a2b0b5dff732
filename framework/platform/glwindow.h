#pragma once

#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

#include <SDL.h>
#include <memory>
#include <string>

namespace pop {

/// An SDL window with a current OpenGL 3.3 context. It starts hidden. Only one may live at a time.
/// If it cannot be had, the error says what to try.
class GlWindow {
public:
    GlWindow(const std::string& title, CPoint size);
    /// For screenshots. It needs no display.
    static GlWindow offscreen() { return GlWindow(); }

    /// SDL's coordinates for each of the window's units. It is 1, but on a dense X11 screen: other
    /// systems scale a window themselves.
    Real scale() const { return _scale; }
    SDL_Window* sdl() const { return _window.get(); }
    SDL_GLContext context() const { return _context.get(); }

private:
    GlWindow();
    /// A null driver lets SDL choose. On failure it returns false, and SDL_GetError says why.
    bool open(const char* driver, const std::string& title, CPoint size);

    Real _scale = 1;
    struct VideoCloser {
        ~VideoCloser() { SDL_VideoQuit(); }
    } _video;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> _window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> _context{nullptr, SDL_GL_DeleteContext};
};

} // namespace pop
