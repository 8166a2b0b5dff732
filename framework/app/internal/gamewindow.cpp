#include "framework/app/internal/gamewindow.h"

#include "framework/core/internal/world.h"

#include <utility>

namespace pop {

namespace {

double secondsSince(Uint64 moment) {
    return static_cast<double>(SDL_GetPerformanceCounter() - moment) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

} // namespace

GameWindow::GameWindow(Session& session)
    : _session(session), _window("Popkit: " + session.doc().pgame()->title().str(),
                                 session.doc().size() + CPoint(0, 2 * Chrome::barHeight)),
      _chrome(_window) {
    SDL_GL_SetSwapInterval(1);
    SDL_ShowWindow(_window.sdl());
}

void GameWindow::run() {
    Uint64 frameStart = SDL_GetPerformanceCounter();
    while (!_settings.quitting) {
        const double frameSeconds = secondsSince(frameStart);
        frameStart = SDL_GetPerformanceCounter();
        for (SDL_Event event; SDL_PollEvent(&event);) handle(event);
        _gamepad.poll(_session.queue());
        followWindow();
        showCursor();
        runTicks(frameSeconds);
        if (!(SDL_GetWindowFlags(_window.sdl()) & SDL_WINDOW_MINIMIZED)) drawFrame();
        waitForNextFrame(frameStart);
    }
    _session.finish();
    if (_session.options().screenshot.empty()) return;
    _renderer.draw(_session.doc(), 1);
    writePng(_renderer.readPixels(), _session.options().screenshot);
}

void GameWindow::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) _settings.quitting = true;
    if (_chrome.handle(event)) return;
    if (_settings.fileDialog.isOpen() && event.type == SDL_KEYDOWN) {
        if (event.key.keysym.sym == SDLK_ESCAPE) _settings.fileDialog.close();
        return;
    }
    if (event.type == SDL_KEYDOWN && !event.key.repeat && handleShortcut(event.key.keysym)) return;
    if (event.type == SDL_WINDOWEVENT) {
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) handleFocus(false);
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) handleFocus(true);
        if (_session.driven()) return; // the keys that a script holds are not the window's to drop
    }
    translateEvent(event, _placement, _session.queue());
}

bool GameWindow::handleShortcut(const SDL_Keysym& key) {
    if (key.sym == SDLK_ESCAPE && (_settings.showingHelp || _settings.fullscreen)) {
        (_settings.showingHelp ? _settings.showingHelp : _settings.fullscreen) = false;
        return true;
    }
    for (const Menu& menu : menusFor(_session, _settings)) {
        for (const MenuItem& item : menu.items) {
            if (!item.enabled || !item.matches(key)) continue;
            item.choose();
            return true;
        }
    }
    return false;
}

// A player who turns to another window should not come back to a lost game.
void GameWindow::handleFocus(bool focused) {
    const cGame& game = *_session.doc().pgame();
    const bool atStake = game.phase() == Phase::playing && !game.gamepaused() && !_session.driven();
    if (focused ? !_pausedForFocus : !atStake) return;
    _pausedForFocus = !focused;
    _session.queue().add({Command::Kind::pause, _pausedForFocus});
}

void GameWindow::followWindow() {
    // Text input is off in play, or a held key may open an input method's window.
    if (_settings.fileDialog.isOpen() != (SDL_IsTextInputActive() == SDL_TRUE))
        _settings.fileDialog.isOpen() ? SDL_StartTextInput() : SDL_StopTextInput();
    if (std::exchange(_isFullscreen, _settings.fullscreen) != _settings.fullscreen)
        SDL_SetWindowFullscreen(_window.sdl(), _isFullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    CPoint window;
    SDL_GetWindowSize(_window.sdl(), &window.x, &window.y);
    const int bar = _isFullscreen ? 0 : Chrome::barHeight;
    const CPoint area(std::max(window.x, 2), std::max(window.y - 2 * bar, 2));
    const CPoint picture = _session.doc().size();
    if (area != picture && !_settings.fileDialog.isOpen())
        _session.queue().add({Command::Kind::resize, area.x, area.y});

    // A replay keeps the size that it was recorded at, and is scaled to fit.
    const Real scale = std::min(Real(area.x) / picture.x, Real(area.y) / picture.y);
    _placement = {{(area.x - scale * picture.x) / 2, bar + (area.y - scale * picture.y) / 2},
                  scale};
}

void GameWindow::showCursor() const {
    const Tool tool =
        _chrome.wantsPointer() ? Tool::pick : toolOf(_session.doc().getActiveView()->hcursor());
    SDL_Cursor* wanted = tool == Tool::drag ? _hand.get() : _crosshair.get();
    if (tool == Tool::pick || !wanted) wanted = SDL_GetDefaultCursor();
    if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

void GameWindow::runTicks(double frameSeconds) {
    if (_settings.fileDialog.isOpen()) return; // the game waits while a name is typed
    for (int left = _clock.advance(frameSeconds); left > 0 && !_settings.quitting; --left) {
        _settings.quitting = !_session.tick();
        ++_ticksThisSecond;
    }
    for (const std::string& sound : _session.doc().takeSounds())
        if (!_settings.muted) _speaker.play(sound);
    _speaker.setMusic(_settings.muted ? "" : worldOf(*_session.doc().pgame()).music);

    _secondSoFar += frameSeconds;
    if (_secondSoFar < 1) return;
    worldOf(*_session.doc().pgame()).updatesPerSecond =
        std::lround(std::exchange(_ticksThisSecond, 0) / std::exchange(_secondSoFar, 0));
}

void GameWindow::drawFrame() {
    CPoint window;
    CPoint drawable;
    SDL_GetWindowSize(_window.sdl(), &window.x, &window.y);
    SDL_GL_GetDrawableSize(_window.sdl(), &drawable.x, &drawable.y);
    const Real density = Real(drawable.y) / std::max(window.y, 1);
    _renderer.draw(_session.doc(), _clock.blend(), density * _placement.scale);
    const cVector corner = density * _placement.corner;
    _renderer.present({static_cast<int>(corner.x()),
                       drawable.y - static_cast<int>(corner.y()) - _renderer.pixels().y});
    _chrome.draw(menusFor(_session, _settings), _session.doc().pgame()->statusMessage().str(),
                 _settings);
    SDL_GL_SwapWindow(_window.sdl());
}

// With vsync, the swap has waited already. Without it, or while hidden, this sleeps instead.
void GameWindow::waitForNextFrame(Uint64 frameStart) const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(_window.sdl()), &mode);
    const double framePeriod = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : ticksPerSecond);
    const double spare = framePeriod - secondsSince(frameStart);
    constexpr double vsyncJitter = 0.002;
    if (spare > vsyncJitter) SDL_Delay(static_cast<Uint32>(1000 * spare));
}

} // namespace pop
