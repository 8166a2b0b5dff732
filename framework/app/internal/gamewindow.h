// A session in a window: the loop of events, ticks and frames.
#pragma once

#include "framework/app/internal/chrome.h"
#include "framework/app/internal/devices.h"
#include "framework/app/internal/frameclock.h"
#include "framework/app/internal/gamepad.h"
#include "framework/app/internal/speaker.h"
#include "framework/render/renderer.h"

namespace pop {

class GameWindow {
public:
    explicit GameWindow(Session& session);
    /// Returns when the player quits or the session ends.
    void run();

private:
    void handle(const SDL_Event& event);
    bool handleShortcut(const SDL_Keysym& key);
    void handleFocus(bool focused);
    void followWindow();
    void showCursor() const;
    void runTicks(double frameSeconds);
    void drawFrame();
    void waitForNextFrame(Uint64 frameStart) const;

    Session& _session;
    GlWindow _window;
    Renderer _renderer;
    Chrome _chrome;
    Speaker _speaker;
    Gamepad _gamepad;
    FrameClock _clock;
    WindowSettings _settings;
    Placement _placement;
    using Cursor = std::unique_ptr<SDL_Cursor, void (*)(SDL_Cursor*)>;
    Cursor _crosshair{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR), SDL_FreeCursor};
    Cursor _hand{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND), SDL_FreeCursor};
    bool _isFullscreen = false;
    bool _pausedForFocus = false;
    int _ticksThisSecond = 0;
    double _secondSoFar = 0;
};

} // namespace pop
