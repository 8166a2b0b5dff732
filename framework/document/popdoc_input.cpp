// Handing one tick's pointer and keys to the game.
#include "framework/avatar/internal/cameraregistry.h"
#include "framework/avatar/okcore.h"
#include "framework/base/internal/activity.h"
#include "framework/core/internal/world.h"
#include "framework/document/popdoc.h"

#include <algorithm>
#include <utility>

UINT CPopDoc::mouseFlags() const {
    const cController& controller = *_pgame->pcontroller();
    return controller.modifiers() | (controller.keyon(VK_LBUTTON) ? MK_LBUTTON : 0) |
           (controller.keyon(VK_RBUTTON) ? MK_RBUTTON : 0) |
           (controller.keyon(VK_MBUTTON) ? MK_MBUTTON : 0);
}

void CPopDoc::movePointer(const pop::Input& input) {
    // A click makes the view under it the active one.
    pop::World& world = pop::World::of(*_pgame);
    const bool captured = world.controller.captured();
    if (!captured &&
        std::count(input.keys.begin(), input.keys.end(), pop::KeyEvent{VK_LBUTTON, true}) > 0)
        for (int index = 0; index < viewCount(); ++index)
            if (input.pointer.x >= view(index)->corner().x &&
                input.pointer.y >= view(index)->corner().y)
                activateView(index);

    CPopView* pview = getActiveView();
    const CPoint middle(pview->cx() / 2, pview->cy() / 2);
    world.controller.setAnalogInput(input, captured ? input.pointer - middle : pview->corner());
    const CPoint before = std::exchange(_lastpointer, input.pointer);
    const bool moved = before != input.pointer;
    if (moved) world.cursorPlaced = false;
    // A window that opens under a resting mouse reports its place, and that must select nothing.
    world.menus.pointerMoved = moved && before != CPoint();
    world.menus.viewSize = {pview->cx(), pview->cy()};
    const CPoint pointer = world.controller.pointer();
    if (!world.cursorPlaced)
        world.cursorpos = pview->pixelToPlayerPlaneVector(pointer.x, pointer.y);
    world.sightLine = pview->pixelToSightLine(pointer.x, pointer.y);
    world.viewDirection = pview->pshownviewer()->attitudeTangent();
    world.pointerIn3D = pview->pgraphics()->is3D();
    world.cursor = pview->hcursor();
    world.clickShoots = pop::toolOf(world.cursor) == pop::Tool::shoot;
    if (!moved || world.paused) return;
    const pop::CallbackScope scope;
    world.controller.onMouseMove(mouseFlags());
    pop::runMethod(*_pgame, "onMouseMove",
                   [&] { _pgame->onMouseMove(pview, mouseFlags(), pointer); });
}

void CPopDoc::routeKey(const pop::KeyEvent& event) {
    cController& controller = *_pgame->pcontroller();
    const pop::MenuFocus& menus = pop::World::of(*_pgame).menus;
    if (event.down && menus.isTypedKey(event.code)) return;
    _pgame->events().fire(pop::INPUT, event);
    if (routeCapture(event)) return;
    const UINT modifiers = controller.modifiers();
    if (event.down)
        controller.onKeyDown(event.code, modifiers);
    else
        controller.onKeyUp(event.code, modifiers);
    const bool clicks = event.code == VK_LBUTTON ||
                        (event.code == cController::FAKELBUTTONKEY && !controller.captured());
    if (_pgame->gamepaused()) return;

    const pop::CallbackScope scope;
    CPopView* pview = getActiveView();
    if (event.code != VK_LBUTTON)
        pop::runMethod(*_pgame, event.down ? "onKeyDown" : "onKeyUp", [&] {
            event.down ? _pgame->onKeyDown(pview, event.code, modifiers)
                       : _pgame->onKeyUp(pview, event.code, modifiers);
        });
    if (clicks)
        pop::runMethod(*_pgame, event.down ? "onLButtonDown" : "onLButtonUp", [&] {
            event.down
                ? _pgame->onLButtonDown(pview, mouseFlags(), controller.pointer())
                : _pgame->onLButtonUp(pview, mouseFlags() & ~MK_LBUTTON, controller.pointer());
        });
    if (!event.down || menus.isTaken(event.code)) return;
    if (modifiers == 0) chooseToolOrCamera(event.code);

    if (event.code != VK_RETURN || _pgame->phase() == pop::Phase::playing) return;
    _enterstartedplay = true;
    if (_pgame->phase() == pop::Phase::title)
        pop::runMethod(*_pgame, "start", [&] { _pgame->start(); });
    else
        obey({pop::Command::Kind::restart});
}

bool CPopDoc::routeCapture(const pop::KeyEvent& event) {
    cController& controller = *_pgame->pcontroller();
    const pop::MenuFocus& menus = pop::World::of(*_pgame).menus;
    if (!event.down) return false;
    if (event.code == VK_LBUTTON && !menus.hasInput() &&
        (_pgame->captureOnClick() || pop::CameraRegistry::of(*_pgame).capturesOnClick()))
        controller.setCaptured(TRUE);
    if (event.code != VK_ESCAPE || !controller.captured()) return false;
    controller.setCaptured(FALSE); // even if the game keeps Escape, or the pointer would be trapped
    return !menus.isTaken(VK_ESCAPE);
}

void CPopDoc::chooseToolOrCamera(int vkcode) {
    CPopView& view = *getActiveView();
    if (vkcode == VK_TAB) view.setCursor(_pgame->nextHCURSOR(view.hcursor()));
    if (OkCore::getCameraCount() > 0) {
        if (vkcode == VK_0) view.setCamera(nullptr);
        if (vkcode >= VK_1 && vkcode <= VK_9) OkCore::switchCamera(vkcode - VK_1);
        return;
    }
    if (vkcode < VK_1 || vkcode > VK_5) return;
    const HCURSOR wanted = pop::cursorOf(static_cast<pop::Tool>(vkcode - VK_1));
    if (_pgame->validHCURSOR(wanted)) view.setCursor(wanted);
}
