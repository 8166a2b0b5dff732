// What a game's menus ask for: pausing, quitting, keys of its own, and values that outlast the run.
#include "framework/base/error.h"
#include "framework/core/internal/world.h"
#include "framework/game/game.h"

#include <fmt/format.h>

BOOL cGame::gamepaused() const {
    return _pworld->paused;
}

void cGame::setPaused(BOOL paused) {
    if (paused && (_gameover || _pworld->paused)) return;
    _pworld->paused = _pworld->menus.pausedByGame = paused != FALSE;
}

void cGame::quit() {
    _pworld->quitAsked = true;
}

void cGame::keepKey(int vkcode, BOOL keep) {
    if (vkcode <= 0 || vkcode >= cController::VKKEYCOUNT)
        pop::fail(fmt::format("{} gave keepKey {}, which is not a key. Use a VK_ code, such as "
                              "VK_ESCAPE.",
                              pop::className(*this), vkcode));
    _pworld->menus.keptKeys.set(vkcode, keep != FALSE);
}

int cGame::stored(const CString& name, int fallback) const {
    const auto found = _pworld->stored.find(name.str());
    return found == _pworld->stored.end() ? fallback : found->second;
}

void cGame::setStored(const CString& name, int value) {
    _pworld->stored[name.str()] = value;
}

CString cGame::storedText(const CString& name, const CString& fallback) const {
    const auto found = _pworld->storedTexts.find(name.str());
    return found == _pworld->storedTexts.end() ? fallback : CString(found->second);
}

void cGame::setStoredText(const CString& name, const CString& text) {
    _pworld->storedTexts[name.str()] = text.str();
}
