// A whole program: the gallery or a game, with a window or without. It has no loop of its own.
#pragma once

#include "framework/app/internal/gamewindow.h"
#include "framework/session/crashreport.h"
#include "framework/session/watchdog.h"
#include "framework/ui/menus/gallery.h"

namespace pop {

class Program {
public:
    Program(const Options& options, std::vector<GameEntry> games);

    /// Does the work of a frame that comes this many seconds after the last. With no window, that
    /// is one tick. Returns false once the program has ended, and has written its results.
    bool frame(double seconds);
    /// Shows the frame, and waits until the next is due. Returns the seconds since the last call.
    double waitForNextFrame() { return _devices ? _devices->finishFrame() : 0; }

    /// Null while the gallery is showing.
    Session* session() { return _session.get(); }
    /// Null in a headless run.
    Devices* devices() { return _devices ? &*_devices : nullptr; }

private:
    bool windowFrame(double seconds);
    bool headlessFrame();
    void openDroppedFile(const std::string& path);
    /// Null is the gallery.
    void switchTo(std::unique_ptr<Session> next);
    void followQuit();
    void endGame();
    Image takePicture();

    Options _options;
    std::vector<GameEntry> _games;
    CrashReport _crashReport;
    Watchdog _watchdog{!_options.headless};
    std::unique_ptr<Session> _session;
    std::unique_ptr<McpServer> _server;

    std::optional<Devices> _devices;
    std::optional<WindowUi> _ui;
    std::optional<Gallery> _gallery;
    std::optional<GameWindow> _gameWindow;

    std::optional<OffscreenRenderer> _offscreen; ///< started only if a picture is asked for
    std::int64_t _framesWritten = 0;
};

} // namespace pop
