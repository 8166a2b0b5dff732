// Handing one tick's commands, pointer and keys to the game.
#include "framework/core/internal/world.h"
#include "framework/document/popapp.h"
#include "framework/document/popdoc.h"

#include <algorithm>
#include <utility>

void CPopDoc::obey(const pop::Command& command) {
    using Kind = pop::Command::Kind;
    switch (command.kind) {
    case Kind::resize:
        if (command.first <= 0 || command.second <= 0) return; // minimised
        _size = {command.first, command.second};
        return layOutViews();
    case Kind::split: return setViewCount(command.first);
    case Kind::activateView: _activeindex = std::clamp(command.first, 0, viewCount() - 1); return;
    case Kind::viewMode:
        return getActiveView()->setViewMode(
            static_cast<pop::ViewMode>(std::clamp(command.first, 0, 2)));
    case Kind::resetViewpoint: return getActiveView()->resetViewpoint();
    case Kind::restart: pop::worldOf(*_pgame).paused = false; return _pgame->restart();
    case Kind::pause: pop::worldOf(*_pgame).paused = command.first != 0; return;
    case Kind::shield: return _pgame->pplayer()->setShield(command.first != 0);
    case Kind::autoplay: return _pgame->setAutoplay(command.first != 0);
    }
}

UINT CPopDoc::mouseFlags() const {
    const cController& controller = *_pgame->pcontroller();
    return controller.modifiers() | (controller.keyon(VK_LBUTTON) ? MK_LBUTTON : 0) |
           (controller.keyon(VK_RBUTTON) ? MK_RBUTTON : 0) |
           (controller.keyon(VK_MBUTTON) ? MK_MBUTTON : 0);
}

void CPopDoc::movePointer(const pop::Input& input) {
    // A click makes the view under it the active one.
    if (std::count(input.keys.begin(), input.keys.end(), pop::KeyEvent{VK_LBUTTON, true}) > 0)
        for (int index = 0; index < viewCount(); ++index)
            if (input.pointer.x >= view(index)->corner().x &&
                input.pointer.y >= view(index)->corner().y)
                _activeindex = index;

    pop::World& world = pop::worldOf(*_pgame);
    CPopView* pview = getActiveView();
    world.controller.setAnalogInput(input, pview->corner());
    const CPoint pointer = world.controller.pointer();
    world.cursorpos = pview->pixelToPlayerPlaneVector(pointer.x, pointer.y);
    world.clickShoots = pview->hcursor() == CPopApp::_hCursorPlay;
    if (std::exchange(_lastpointer, input.pointer) == input.pointer || world.paused) return;
    const pop::CallbackScope scope;
    world.controller.onMouseMove(mouseFlags());
    _pgame->onMouseMove(pview, mouseFlags(), pointer);
}

void CPopDoc::routeKey(const pop::KeyEvent& event) {
    cController& controller = *_pgame->pcontroller();
    const UINT modifiers = controller.modifiers();
    if (event.down)
        controller.onKeyDown(event.code, modifiers);
    else
        controller.onKeyUp(event.code, modifiers);
    if (_pgame->gamepaused()) return;

    const pop::CallbackScope scope;
    CPopView* pview = getActiveView();
    if (event.code == VK_LBUTTON && event.down)
        _pgame->onLButtonDown(pview, mouseFlags(), controller.pointer());
    else if (event.code == VK_LBUTTON)
        _pgame->onLButtonUp(pview, mouseFlags() & ~MK_LBUTTON, controller.pointer());
    else if (event.down)
        _pgame->onKeyDown(pview, event.code, modifiers);
    else
        _pgame->onKeyUp(pview, event.code, modifiers);

    if (event.code != VK_RETURN || !event.down) return;
    if (_pgame->phase() == pop::Phase::title)
        _pgame->start();
    else if (_pgame->phase() == pop::Phase::over)
        _pgame->restart();
}
