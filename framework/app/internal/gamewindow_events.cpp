// Who gets each event: the menus, a dialog, the inspector or the game.
#include "framework/app/internal/gamewindow.h"

#include "framework/core/internal/world.h"
#include "framework/input/internal/keynames.h"

#include <utility>

namespace pop {

const MenuFocus& GameWindow::menus() const {
    return World::of(*_session.doc().pgame()).menus;
}

bool GameWindow::gameWantsText() const {
    return !isTyping() &&
           (menus().isFieldOpen() || MenuFocus::wantsText(*_session.doc().pgame()->pcontroller()));
}

/// Gives the next tick its share of the keys that are waiting.
void GameWindow::passKeysOn() {
    for (const SDL_Event& event : _pacer.takeOnePress(menus().isFieldOpen()))
        translateEvent(event, _placement, _devices.keys.bindings(), _session.queue());
}

// A browser has its own uses for the function keys, unless the page says otherwise.
void GameWindow::tellPageOfKeptKeys() const {
    std::string names;
    for (int key = VK_F1; key <= VK_F12; ++key)
        if (menus().keptKeys.test(key)) names += keyName(key) + ' ';
    browser::tell("keepKeys", names);
}

void GameWindow::pollPads() {
    if (_settings.help.awaitsControl())
        if (const std::optional<Control> pressed = _devices.pads.anyPressed())
            _settings.help.takeControl(*pressed, _devices.keys);
    if (!isTyping())
        _devices.pads.poll(_session.queue(), _devices.keys.bindings(),
                           claimedPads(*_session.doc().pgame()));
    // A key that is rebound while it is down would never be let go.
    if (_settings.help.page() == HelpPages::Page::rebind && !_session.driven())
        _session.queue().releaseAll();
}

void GameWindow::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) _settings.quitting = true;
    if (event.type == PageEvent::fullscreenLeft) _settings.fullscreen = false;
    if (_settings.takeDrop(event) || _ui.handle(event)) return;
    if (isTyping() && event.type == SDL_KEYDOWN) {
        if (_settings.help.awaitsControl())
            return _settings.help.takeControl(event.key.keysym.scancode, _devices.keys);
        if (event.key.keysym.sym != SDLK_ESCAPE) return;
        _settings.help.close();
        return _settings.fileDialog.close();
    }
    if (event.type == SDL_KEYDOWN && !event.key.repeat && handleShortcut(event.key.keysym)) return;
    if (handleInspecting(event)) return;
    if (event.type == SDL_WINDOWEVENT) {
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) handleFocus(false);
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) handleFocus(true);
        if (_session.driven() || (_server && _server->needsTicks()))
            return; // the keys that a script holds are not the window's to drop
    }
    if (!_pacer.intercept(event, menus().isOpen(), gameWantsText()))
        translateEvent(event, _placement, _devices.keys.bindings(), _session.queue());
}

/// Returns true if the event is not for the game as well.
bool GameWindow::handleInspecting(const SDL_Event& event) {
    Inspector& inspector = _settings.inspector;
    if (event.type == SDL_KEYDOWN) inspector.time.noticeKey();
    // A captured mouse is let go for the panels, and on its way to them it must not turn the
    // camera.
    if (event.type == SDL_MOUSEMOTION)
        return inspector.room().y > 0 && _session.doc().pgame()->pcontroller()->captured();
    if (!inspector.open || event.type != SDL_MOUSEBUTTONDOWN ||
        event.button.button != SDL_BUTTON_LEFT)
        return false;
    const CPoint pixel = _placement.pixelAt(event.button.x, event.button.y);
    if (pixel.x >= _session.doc().size().x || pixel.y >= _session.doc().size().y) return true;
    inspector.selectAt(_session.doc(), pixel);
    return inspector.time.stopped();
}

bool GameWindow::handleShortcut(const SDL_Keysym& key) {
    // Each press of Escape undoes one thing: the help, then a captured mouse, then fullscreen.
    if (key.sym == SDLK_ESCAPE && _settings.help.page() != HelpPages::Page::none) {
        _settings.help.close();
        return true;
    }
    if (menus().keptKeys.test(_devices.keys.bindings().codeOf(key.scancode))) return false;
    if (menus().isFieldOpen() && isCharacterKey(key)) return false;
    if (key.sym == SDLK_ESCAPE)
        return !menus().isOpen() && !SDL_GetRelativeMouseMode() &&
               std::exchange(_settings.fullscreen, false);
    for (const BarMenu& menu : menusFor(_session, _settings)) {
        for (const MenuItem& item : menu.items) {
            if (!item.enabled || !Shortcut(item.key).isPressedBy(key)) continue;
            item.choose();
            return true;
        }
    }
    return false;
}

// A player who turns to another window should not come back to a lost game.
void GameWindow::handleFocus(bool focused) {
    const cGame& game = *_session.doc().pgame();
    const bool atStake = game.phase() == Phase::playing && !game.gamepaused() &&
                         !_session.driven() && !_server && !_settings.inspector.time.stopped();
    if (!focused) _pacer.clear();
    if (focused && menus().isOpen())
        _pausedForFocus = false; // the game's pause menu has taken over
    if (focused ? !_pausedForFocus : !atStake) return;
    _pausedForFocus = !focused;
    _session.queue().add({Command::Kind::pause, _pausedForFocus});
}

} // namespace pop
