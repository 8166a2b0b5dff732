#include "framework/app/internal/gamewindow.h"

#include "framework/core/internal/world.h"

#include <utility>

namespace pop {

GameWindow::GameWindow(Console& console, Session& session, std::FILE* mcpOutput)
    : _console(console), _settings(console.settings), _session(session) {
    if (mcpOutput)
        _server.emplace(
            session, [this] { return takePicture(); }, mcpOutput);
    SDL_SetWindowTitle(_console.window.sdl(), titleFor(_session).c_str());
    _settings.inspector = {};
    const Options& options = _session.options();
    if (options.resume && !options.ticks && !options.mcp && !_session.driven())
        _settings.inspector.time.stopUntilKey();
}

Image GameWindow::takePicture() {
    _console.renderer.draw(_session.doc(), 1);
    return _console.renderer.readPixels();
}

void GameWindow::run() {
    for (double seconds = 0; !_settings.quitting && !_settings.nextGame;
         seconds = _console.finishFrame())
        runFrame(seconds);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    _console.speaker.setMusic("");
    _settings.help.close();
    _session.finish();
    if (!_session.options().screenshot.empty())
        writePng(takePicture(), _session.options().screenshot);
}

void GameWindow::runFrame(double frameSeconds) {
    for (SDL_Event event; SDL_PollEvent(&event);) handle(event);
    pollPads();
    followWindow();
    if (_server && !_server->serve(false)) _settings.quitting = true;
    _session.setTracer(_settings.inspector.tracer());
    runTicks(frameSeconds);
    runSeek();
    showCursor();
    if (!(SDL_GetWindowFlags(_console.window.sdl()) & SDL_WINDOW_MINIMIZED)) drawFrame();
}

/// True while the keyboard is for a dialog, and the game waits.
bool GameWindow::isTyping() const {
    return _settings.fileDialog.isOpen() || _console.chrome.wantsText() ||
           _settings.help.page() == HelpPages::Page::rebind;
}

void GameWindow::followWindow() {
    // Text input is off in play, or a held key may open an input method's window.
    const bool wantsText = _settings.fileDialog.isOpen() || _console.chrome.wantsText();
    if (wantsText != (SDL_IsTextInputActive() == SDL_TRUE))
        wantsText ? SDL_StartTextInput() : SDL_StopTextInput();
    if (std::exchange(_isFullscreen, _settings.fullscreen) != _settings.fullscreen)
        SDL_SetWindowFullscreen(_console.window.sdl(),
                                _isFullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);

    const CPoint window = _console.size();
    const int bar = _isFullscreen ? 0 : Chrome::barHeight;
    const CPoint area(window.x, std::max(window.y - (_settings.statusBar ? 2 : 1) * bar, 2));
    const CPoint picture = _session.doc().size();
    if (area != picture && !isTyping() && !_settings.inspector.time.stopped())
        _session.queue().add({Command::Kind::resize, area.x, area.y});

    // The picture is scaled to fit beside the inspector, and in a replay, since a resize would
    // change the run.
    const CPoint room = _settings.inspector.room();
    const cVector left(std::max(area.x - room.x, 2), std::max(area.y - room.y, 2));
    const Real scale = std::min(left.x() / picture.x, left.y() / picture.y);
    _placement = {{(left.x() - scale * picture.x) / 2, bar + (left.y() - scale * picture.y) / 2},
                  scale};
}

void GameWindow::showCursor() const {
    const cGame& game = *_session.doc().pgame();
    const bool captured = game.pcontroller()->captured() && _settings.inspector.room().y == 0 &&
                          !_session.driven() && !isTyping() &&
                          _settings.help.page() == HelpPages::Page::none;
    if (captured != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);

    const Tool tool = _console.chrome.wantsPointer()
                          ? Tool::pick
                          : toolOf(_session.doc().getActiveView()->hcursor());
    SDL_Cursor* wanted = tool == Tool::drag ? _hand.get() : _crosshair.get();
    if (tool == Tool::pick || !wanted) wanted = SDL_GetDefaultCursor();
    if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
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
        _settings.quitting = !_session.tick();
        if (_server) _server->afterTick();
        ++_ticksThisSecond;
        if (_session.fault()) break;
    }
    for (const std::string& sound : _session.doc().takeSounds())
        if (!_settings.muted) _console.speaker.play(sound);
    _console.speaker.setMusic(_settings.muted ? "" : World::of(*_session.doc().pgame()).music);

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
    _console.renderer.draw(_session.doc(), blend, _console.density() * _placement.scale);
    _console.present(_placement.corner);
    _console.chrome.draw(_session, _settings, _console.keys, _placement);
}

} // namespace pop
