// A session in a window: each frame's events, ticks and picture.
#pragma once

#include "framework/mcp/server.h"
#include "framework/platform/devices.h"
#include "framework/platform/typing.h"
#include "framework/session/frameclock.h"
#include "framework/ui/windowui.h"

namespace pop {

class MenuFocus;

class GameWindow {
public:
    /// The server may be null.
    GameWindow(Devices& devices, WindowUi& ui, Session& session, McpServer* server);
    ~GameWindow();
    static std::string titleFor(Session& session);
    /// Events, the ticks that are due after this much time, and a picture.
    void frame(double frameSeconds);

private:
    void handle(const SDL_Event& event);
    bool handleShortcut(const SDL_Keysym& key);
    void handleFocus(bool focused);
    void pollPads();
    void followWindow();
    /// The part of the window between the bars.
    CPoint pictureArea() const;
    void placePicture();
    void showCursor() const;
    bool handleInspecting(const SDL_Event& event);
    void runSeek();
    void runTicks(double frameSeconds);
    void drawFrame();
    void showTouchControls();
    bool isTyping() const;
    bool gameWantsText() const;
    const MenuFocus& menus() const;
    void passKeysOn();
    void tellPageOfKeptKeys() const;

    Devices& _devices;
    WindowUi& _ui;
    WindowSettings& _settings = _ui.settings;
    Session& _session;
    McpServer* _server;
    FrameClock _clock;
    KeyPacer _pacer;
    PicturePlacement _placement;
    using Cursor = std::unique_ptr<SDL_Cursor, void (*)(SDL_Cursor*)>;
    Cursor _crosshair{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR), SDL_FreeCursor};
    Cursor _hand{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND), SDL_FreeCursor};
    bool _isFullscreen = _settings.fullscreen;
    bool _pausedForFocus = false;
    std::string _faultShown;
    int _ticksThisSecond = 0;
    double _secondSoFar = 0;
};

} // namespace pop
