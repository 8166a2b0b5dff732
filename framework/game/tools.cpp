// What a game does with a click.
#include "framework/game/tools.h"

#include "framework/core/internal/world.h"
#include "framework/game/game.h"

#include <algorithm>

#ifndef _WINDEF_
/// A cursor is known only by its address.
struct HICON__ {}; // NOLINT(bugprone-reserved-identifier)
#endif

namespace {
std::array<std::remove_pointer_t<HCURSOR>, pop::toolCount> toolCursors{};
}

HCURSOR pop::cursorOf(Tool tool) {
    return &toolCursors[std::min<int>(static_cast<int>(tool), toolCount - 1)];
}

pop::Tool pop::toolOf(HCURSOR hcursor) {
    for (int index = 0; index < toolCount; ++index)
        if (hcursor == &toolCursors[index]) return static_cast<Tool>(index);
    return Tool::pick;
}

void cGame::setCursorPos(const cVector& position) {
    _cursorpos = position;
    _pworld->cursorPlaced = true;
}

BOOL cGame::validHCURSOR(HCURSOR hcursor) const {
    return std::find(_arrayHCURSOR.begin(), _arrayHCURSOR.end(), hcursor) != _arrayHCURSOR.end();
}

HCURSOR cGame::nextHCURSOR(HCURSOR hcursor) const {
    if (_arrayHCURSOR.IsEmpty()) return hcursor;
    const auto found = std::find(_arrayHCURSOR.begin(), _arrayHCURSOR.end(), hcursor);
    return found == _arrayHCURSOR.end() || found + 1 == _arrayHCURSOR.end() ? _arrayHCURSOR[0]
                                                                            : found[1];
}

// In 2D the top critter is the one that is drawn last. In 3D it is the nearest.
cCritter* cGame::critterUnderPointer() const {
    if (_pworld->pointerIn3D) return _pbiota->pickTopTouched(_pworld->sightLine);
    cCritter* ptop = nullptr;
    for (int index = 0; index < _pbiota->GetSize(); ++index) {
        cCritter* pcritter = _pbiota->GetAt(index);
        const bool isAbove = !ptop || pcritter->psprite()->layer() > ptop->psprite()->layer();
        if (isAbove && pcritter->touch(_pworld->sightLine)) ptop = pcritter;
    }
    return ptop;
}

/// The pointer, on a plane through the critter: level in a flat world, and otherwise facing the
/// viewer.
cVector cGame::pointerBeside(const cCritter& critter) const {
    const cVector facing = in3DWorld() ? _pworld->viewDirection : cVector::ZAXIS;
    return cPlane(critter.position(), facing).intersect(_pworld->sightLine);
}

void cGame::onLButtonDown(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) {
    const pop::Tool tool = pop::toolOf(_pworld->cursor);
    if (_pworld->menus.hasInput()) return;
    if (_gameover || tool == pop::Tool::shoot || pplayer()->plistener()->followsPointer()) return;
    cCritter* pcritter = critterUnderPointer();
    if (!pcritter) return;
    pcritter->makeServiceRequest("move_to_front");
    if (tool == pop::Tool::pin && pcritter != pplayer()) pcritter->die();
    if (tool == pop::Tool::replicate) pcritter->replicate();
    if (tool == pop::Tool::zap) pcritter->zap();
    if (tool == pop::Tool::spawn) pcritter->spawn();
    if (tool != pop::Tool::drag || !pcritter->draggable()) return;
    setFocus(pcritter);
    _bDragging = TRUE;
    _grip = pcritter->position() - pointerBeside(*pcritter);
}

// It goes by the button's state, and not by its release, which a pause may have swallowed.
void cGame::dragFocus(Real dt) {
    if (!_bDragging) return;
    if (_pfocus && !_gameover && _pcontroller->keyon(VK_LBUTTON)) {
        _pfocus->dragTo(pointerBeside(*_pfocus) + _grip, dt);
        return;
    }
    _bDragging = FALSE;
    setFocus(nullptr);
}
