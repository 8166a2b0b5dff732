#include "framework/platform/glwindow.h"

#include "framework/base/error.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/platform/browser.h"
#include "framework/render/gl.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace pop {

namespace {

[[noreturn]] void failNoContext(const std::string& reason) {
    throw Error(fmt::format(
        "Could not get an OpenGL 3.3 context ({}). Things to try:\n"
        "  - Update the graphics driver; in a virtual machine, turn on 3D acceleration.\n"
        "  - Draw in software: install libgl1-mesa-dri and libegl1, and set "
        "LIBGL_ALWAYS_SOFTWARE=1.\n"
        "  - Run with --headless and no --screenshot, which needs no OpenGL.",
        reason));
}

/// With no display, SDL falls back to a driver whose windows nobody can see.
bool hasDisplay() {
    const char* driver = SDL_GetCurrentVideoDriver();
    if (!driver) return false;
    const bool unseen =
        std::string_view(driver) == "offscreen" || std::string_view(driver) == "dummy";
    return !unseen || SDL_getenv("SDL_VIDEODRIVER");
}

template <class Result, class... Arguments>
Result callIn(void* library, const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(SDL_LoadFunction(library, name))(
        arguments...);
}

/// From Xft.dpi, which desktops set, or else the server's own figure. SDL tells of neither.
Real scaleOfX11() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
    const std::unique_ptr<void, void (*)(void*)> x11(SDL_LoadObject("libX11.so.6"),
                                                     SDL_UnloadObject);
    void* display = x11 ? callIn<void*, const char*>(x11.get(), "XOpenDisplay", nullptr) : nullptr;
    if (!display) return 1;
    const char* setting = callIn<const char*>(x11.get(), "XGetDefault", display, "Xft", "dpi");
    const double inches = callIn<int>(x11.get(), "XDisplayHeightMM", display, 0) / 25.4;
    const double dpi =
        setting ? SDL_atof(setting) : callIn<int>(x11.get(), "XDisplayHeight", display, 0) / inches;
    callIn<int>(x11.get(), "XCloseDisplay", display);
    constexpr double usualDpi = 96;
    return std::isfinite(dpi) ? std::clamp(std::round(4 * dpi / usualDpi) / 4, 1.0, 4.0) : 1;
}

} // namespace

GlWindow::GlWindow(const std::string& title, CPoint size) {
    const bool opened = open(nullptr, title, size);
    const std::string reason = SDL_GetError();
    if (!hasDisplay())
        throw Error("There is no display to open a window on. Run it on a desktop, or add "
                    "--headless, with --screenshot FILE.png to see the result.");
    if (!opened) failNoContext(reason);
}

GlWindow::GlWindow() {
    if (open("offscreen", "", {16, 16})) return;
    const std::string reason = SDL_GetError();
    // Under sdl2-compat, the choice that has just failed would stay in force.
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", SDL_getenv("SDL_VIDEODRIVER"), SDL_HINT_OVERRIDE);
    if (!open(nullptr, "", {16, 16})) failNoContext(reason);
}

bool GlWindow::open(const char* driver, const std::string& title, CPoint size) {
    if (gl::isWebGl && !browser::isPage())
        throw Error("Under node, a game has no window and takes no pictures. Add --headless, and "
                    "leave out --screenshot and --frames.");
    const LeaksIgnored driverMemory;
    _context.reset();
    _window.reset();
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // SDL would turn Ctrl+C into an event, which a game that has hung never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // An input method shows its own unfinished word and its list of choices.
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    if (SDL_VideoInit(driver) != 0) return false;
    _scale = scaleOfX11();
    size = {static_cast<int>(std::lround(size.x * _scale)),
            static_cast<int>(std::lround(size.y * _scale))};
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gl::isWebGl ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        gl::isWebGl ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS,
                        gl::isWebGl ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the renderer has its own
    _window.reset(SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (_window) _context.reset(SDL_GL_CreateContext(_window.get()));
    if (!_context) return false;
    if (gl::load(SDL_GL_GetProcAddress)) return true;
    SDL_SetError("the driver offers only an older OpenGL");
    return false;
}

} // namespace pop
