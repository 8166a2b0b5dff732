#include "framework/app/internal/gamewindow.h"

#include "framework/app/internal/packing.h"
#include "framework/core/internal/world.h"
#include "framework/ui/touchcontrols.h"

#include <utility>

namespace pop {

GameWindow::GameWindow(Devices& devices, WindowUi& ui, Session& session, McpServer* server)
    : _devices(devices), _ui(ui), _session(session), _server(server) {
    _devices.setTitle(titleFor(_session));
    _settings.inspector = {};
    placePicture();
    const Options& options = _session.options();
    if (options.resume && !options.ticks && !options.mcp && !_session.driven())
        _settings.inspector.time.stopUntilKey();
}

GameWindow::~GameWindow() {
    SDL_SetCursor(SDL_GetDefaultCursor());
    SDL_SetRelativeMouseMode(SDL_FALSE);
    _devices.audio.stop();
    _settings.help.close();
    browser::tell("showControls", "");
    browser::tell("keepKeys", "");
    setTextInput(false, false, {});
}

std::string GameWindow::titleFor(Session& session) {
    return Packing::ofProgram().windowTitle(session.doc().pgame()->title().str(),
                                            session.games().size() == 1);
}

void GameWindow::frame(double frameSeconds) {
    for (SDL_Event event; _devices.pollEvent(event);) handle(event);
    pollPads();
    followWindow();
    if (_server && !_server->serve(false)) _settings.quitting = true;
    _session.setTracer(_settings.inspector.tracer());
    runTicks(frameSeconds);
    runSeek();
    World& world = World::of(*_session.doc().pgame());
    _devices.audio.follow(world.sound, world.paused || _settings.inspector.time.stopped(),
                          _settings.muted);
    placePicture(); // after the ticks, which may have resized it
    showCursor();
    if (browser::isTouched()) showTouchControls();
    if (!(SDL_GetWindowFlags(_devices.window.sdl()) & SDL_WINDOW_MINIMIZED)) drawFrame();
}

/// True while the keyboard is for a dialog, and the game waits.
bool GameWindow::isTyping() const {
    return _settings.fileDialog.isOpen() || _ui.wantsText() ||
           _settings.help.page() == HelpPages::Page::rebind;
}

void GameWindow::followWindow() {
    const Real half = _devices.window.scale() / 2;
    setTextInput(_settings.fileDialog.isOpen() || _ui.wantsText(), gameWantsText(),
                 CPoint(truncated(half * _devices.size().x), truncated(half * _devices.size().y)));
    if (browser::isPage()) tellPageOfKeptKeys();
    if (std::exchange(_isFullscreen, _settings.fullscreen) != _settings.fullscreen)
        _devices.setFullscreen(_isFullscreen);

    const CPoint area = pictureArea();
    if (area != _session.doc().size() && !isTyping() && !_settings.inspector.time.stopped())
        _session.queue().add({Command::Kind::resize, area.x, area.y});
}

CPoint GameWindow::pictureArea() const {
    const int bars = !_settings.showsBars() ? 0 : _settings.statusBar ? 2 : 1;
    return {_devices.size().x, std::max(_devices.size().y - bars * WindowUi::barHeight, 2)};
}

// The picture is scaled to fit beside the inspector, and in a replay, since a resize would change
// the run.
void GameWindow::placePicture() {
    const int bar = _settings.showsBars() ? WindowUi::barHeight : 0;
    const CPoint area = pictureArea();
    const CPoint picture = _session.doc().size();
    const CPoint room = _settings.inspector.room();
    const cVector left(std::max(area.x - room.x, 2), std::max(area.y - room.y, 2));
    const Real scale = std::min(left.x() / picture.x, left.y() / picture.y);
    _placement = {{(left.x() - scale * picture.x) / 2, bar + (left.y() - scale * picture.y) / 2},
                  scale};
}

void GameWindow::showCursor() const {
    const cGame& game = *_session.doc().pgame();
    const bool captured = game.pcontroller()->captured() && _settings.inspector.room().y == 0 &&
                          !_session.driven() && !isTyping() && !browser::isTouched() &&
                          _settings.help.page() == HelpPages::Page::none;
    if (captured != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);

    const Tool tool =
        _ui.wantsPointer() ? Tool::pick : toolOf(_session.doc().getActiveView()->hcursor());
    SDL_Cursor* wanted = tool == Tool::drag ? _hand.get() : _crosshair.get();
    if (tool == Tool::pick || !wanted) wanted = SDL_GetDefaultCursor();
    if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

// They make way for the menus and the pages, which they would cover.
void GameWindow::showTouchControls() {
    std::string controls;
    if (!_ui.coversGame() && !_session.driven())
        _session.whileDrawing([&] {
            runMethod(*_session.doc().pgame(), "keyHints",
                      [&] { controls = touchControls(_session.doc()); });
        });
    browser::tell("showControls", controls);
}

// A seek gets a slice of each frame, so that the window stays alive to show it and to cancel it.
void GameWindow::runSeek() {
    constexpr Uint64 sliceMilliseconds = 50;
    const Uint64 start = SDL_GetTicks64();
    while (_session.advanceSeek() && SDL_GetTicks64() - start < sliceMilliseconds) {
    }
    const auto& fault = _session.fault();
    if (fault &&
        (fault->message != _faultShown || (fault->fatal && !_settings.inspector.time.stopped())))
        _settings.inspector.showFault(*fault);
    _faultShown = fault ? fault->message : "";
}

void GameWindow::runTicks(double frameSeconds) {
    if (isTyping()) return;
    TimeBar& time = _settings.inspector.time;
    // With time stopped, the menus still work, unless that would drop the rest of the timeline.
    if (time.stopped() && !_session.driven() && _session.place() == _session.timeline().size())
        for (const Command& command : _session.queue().takeCommands()) _session.obeyNow(command);

    for (int left = time.takeStep() ? 1 : _clock.advance(time.speed() * frameSeconds);
         left > 0 && !_settings.quitting; --left) {
        passKeysOn();
        _settings.quitting = !_session.tick();
        if (_server) _server->afterTick();
        ++_ticksThisSecond;
        if (_session.fault()) break;
    }

    if (browser::isPage()) _session.keepStoredValues(); // it may be closed at any moment
    _secondSoFar += frameSeconds;
    if (_secondSoFar < 1) return;
    _session.keepStoredValues();
    _session.adoptStoredValues();
    const int rate =
        std::lround(std::exchange(_ticksThisSecond, 0) / std::exchange(_secondSoFar, 0));
    World::of(*_session.doc().pgame()).updatesPerSecond =
        time.speed() == 1 ? std::optional(rate) : std::nullopt;
}

void GameWindow::drawFrame() {
    _session.doc().pgame()->pcontroller()->setUntickedMouseDelta(
        _session.driven() || _settings.inspector.time.stopped() ? cVector2()
                                                                : _session.queue().mouseMotion());
    // The overlays show the latest tick, so the picture under them must too.
    const Real blend = _settings.inspector.room().y > 0 ? 1 : _clock.blend();
    _session.whileDrawing([&] {
        _devices.renderer.draw(_session.doc(), blend, _devices.density() * _placement.scale);
    });
    _devices.present(_placement.corner);
    _ui.draw(_session, _devices.keys, _placement);
}

} // namespace pop
