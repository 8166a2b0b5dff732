// A session in a window: the loop of events, ticks and frames.
#pragma once

#include "framework/app/internal/console.h"
#include "framework/app/internal/frameclock.h"
#include "framework/app/internal/mcpserver.h"

namespace pop {

class GameWindow {
public:
    /// If `mcpOutput` is not null, an MCP server replies on it.
    GameWindow(Console& console, Session& session, std::FILE* mcpOutput);
    static std::string titleFor(Session& session) {
        return "Popkit: " + session.doc().pgame()->title().str();
    }
    /// Returns when the player quits or picks another game, or the session ends.
    void run();
    /// Events, the ticks that are due after this much time, and a picture.
    void runFrame(double frameSeconds);

private:
    void handle(const SDL_Event& event);
    bool handleShortcut(const SDL_Keysym& key);
    void handleFocus(bool focused);
    void pollPads();
    void followWindow();
    void showCursor() const;
    bool handleInspecting(const SDL_Event& event);
    void runSeek();
    void runTicks(double frameSeconds);
    void drawFrame();
    Image takePicture();
    bool isTyping() const;

    Console& _console;
    WindowSettings& _settings;
    Session& _session;
    std::optional<McpServer> _server;
    FrameClock _clock;
    Placement _placement;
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
