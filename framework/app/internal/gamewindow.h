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
    std::unique_ptr<SDL_Cursor, void (*)(SDL_Cursor*)> _crosshair;
    bool _isFullscreen = false;
    bool _pausedForFocus = false;
    int _ticksThisSecond = 0;
    double _secondSoFar = 0;
};

} // namespace pop
