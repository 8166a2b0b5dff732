#include "framework/platform/devices.h"
#include "framework/platform/browser.h"

namespace pop {

namespace {

double secondsSince(Uint64 moment) {
    return static_cast<double>(SDL_GetPerformanceCounter() - moment) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

} // namespace

Devices::Devices(const std::string& title, CPoint size) : window(title, size) {
    if (!browser::isPage()) SDL_GL_SetSwapInterval(1);
    SDL_ShowWindow(window.sdl());
}

int Devices::inUnits(int coordinate) const {
    return static_cast<int>(std::lround(coordinate / window.scale()));
}

void Devices::setIcon(Image icon) const {
    using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;
    constexpr Uint32 format = SDL_PIXELFORMAT_RGBA32;
    const Surface whole(SDL_CreateRGBSurfaceWithFormatFrom(icon.rgba.data(), icon.width,
                                                           icon.height, 32, 4 * icon.width, format),
                        SDL_FreeSurface);
    constexpr int mostPixels = 256; // X11 ends a program that sends it a huge icon
    const int longSide = std::max({icon.width, icon.height, mostPixels});
    const Surface shrunk(SDL_CreateRGBSurfaceWithFormat(
                             0, std::max(icon.width * mostPixels / longSide, 1),
                             std::max(icon.height * mostPixels / longSide, 1), 32, format),
                         SDL_FreeSurface);
    if (whole && shrunk && SDL_SoftStretchLinear(whole.get(), nullptr, shrunk.get(), nullptr) == 0)
        SDL_SetWindowIcon(window.sdl(), shrunk.get());
}

void Devices::setFullscreen(bool on) const {
    // A page fills the screen itself, so that its controls and messages come too.
    if (browser::isPage()) return browser::tell(on ? "enterFullscreen" : "leaveFullscreen");
    SDL_SetWindowFullscreen(window.sdl(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Devices::pollEvent(SDL_Event& event) {
    for (const SDL_Event& fromPage : browser::takeEvents()) postEvent(fromPage);
    if (!SDL_PollEvent(&event)) {
        if (_posted.empty()) return false;
        event = _posted.front();
        _posted.pop_front();
    }
    if (event.type == SDL_MOUSEMOTION)
        for (Sint32* place : {&event.motion.x, &event.motion.y}) *place = inUnits(*place);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        for (Sint32* place : {&event.button.x, &event.button.y}) *place = inUnits(*place);
    return true;
}

CPoint Devices::size() const {
    CPoint size;
    SDL_GetWindowSize(window.sdl(), &size.x, &size.y);
    return {std::max(inUnits(size.x), 2), std::max(inUnits(size.y), 2)};
}

Real Devices::density() const {
    CPoint pixels;
    SDL_GL_GetDrawableSize(window.sdl(), &pixels.x, &pixels.y);
    return Real(pixels.y) / size().y;
}

void Devices::present(const cVector2& corner) const {
    const cVector fromBottom = density() * cVector(corner.x(), size().y - corner.y());
    renderer.present({static_cast<int>(fromBottom.x()),
                      static_cast<int>(std::lround(fromBottom.y())) - renderer.pixels().y});
}

double Devices::finishFrame() {
    SDL_GL_SwapWindow(window.sdl());
    // With vsync, the swap has waited already. Without it, or while hidden, this sleeps instead.
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.sdl()), &mode);
    const double framePeriod = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : ticksPerSecond);
    const double spare = framePeriod - secondsSince(_frameStart);
    constexpr double vsyncJitter = 0.002;
    if (spare > vsyncJitter) SDL_Delay(static_cast<Uint32>(1000 * spare));
    return secondsSince(std::exchange(_frameStart, SDL_GetPerformanceCounter()));
}

} // namespace pop
