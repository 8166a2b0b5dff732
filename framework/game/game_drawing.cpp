// How a game looks unless it says otherwise.
#include "framework/base/internal/activity.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/world.h"
#include "framework/critters/player.h"
#include "framework/game/game.h"
#include "framework/game/internal/keyrows.h"

#include <algorithm>
#include <fmt/format.h>

namespace {

void drawFloorGrid(cGraphics& graphics, const cRealBox& floor, COLORREF color) {
    constexpr Real linesOnLongSide = 12;
    const cColorStyle pen(FALSE, TRUE, color, color, 1, 0, graphics.is3D() ? 0.4f : 0.13f);
    for (int axis = 0; axis < 2; ++axis) {
        const int cells = pop::truncated(std::round(
            linesOnLongSide * (floor.size()[axis] / std::max(floor.xsize(), floor.ysize()))));
        for (int line = 1; line < cells; ++line) {
            cVector from = floor.locorner();
            cVector to = floor.corner(6);
            from[axis] = to[axis] = from[axis] + floor.size()[axis] * line / cells;
            graphics.drawline(from, to, &pen);
        }
    }
}

/// The world's box. A flat world's is given a floor below its critters, and low sides.
cRealBox arenaOf(const cRealBox& border, bool in3D) {
    cRealBox arena = border;
    if (border.isFlat() && in3D)
        arena.setZRange(border.loz() + cGame::BACKGROUNDOFFSET, border.hiz());
    return arena;
}

void drawRim(cGraphics& graphics, const cRealBox& arena, cColorStyle pen) {
    if (!pen.edged()) return;
    pen.setAlpha(1);
    graphics.drawbox(arena, &pen);
}

} // namespace

cSpriteTextureBox* cGame::pskybox() {
    if (_pskybox) return _pskybox;
    const cRealBox arena = arenaOf(_border, true);
    _pskybox = new cSpriteTextureBox(&arena);
    for (const BOXSIDE side : {LOX, HIX, LOY, HIY, LOZ, HIZ}) _pskybox->setSideInvisible(side);
    return _pskybox;
}

cLightingModel* cGame::plightingmodel() {
    if (!_plightingmodel) _plightingmodel = new cLightingModel;
    return _plightingmodel;
}

void cGame::setSkyBox(cSpriteTextureBox* pskybox) {
    _pskybox = &pop::required(pskybox, "cGame::setSkyBox");
}

void cGame::fixSkyBox() {
    if (_pskybox) *_pskybox->pskeleton() = arenaOf(_border, true);
}

void cGame::drawWorld(cGraphics* pgraphics, int drawflags) {
    pop::runMethod(*this, "drawBackground", [&] { drawBackground(pgraphics, drawflags); });
    pop::runMethod(*this, "drawCritters", [&] { drawCritters(pgraphics, drawflags); });
    pop::runMethod(*this, "drawForeground", [&] { drawForeground(pgraphics, drawflags); });
}

void cGame::drawBackground(cGraphics* pgraphics, int drawflags) {
    if (!(drawflags & (DF_FULL_BACKGROUND | DF_SIMPLIFIED_BACKGROUND))) return;
    const cRealBox arena = arenaOf(_border, pgraphics->is3D());
    cColorStyle style = *_border.pcolorstyle();
    if (pgraphics->is3D()) drawRim(*pgraphics, arena, style);
    if (!(drawflags & DF_FULL_BACKGROUND)) return;

    pgraphics->drawsky(_sky);
    if (_pskybox) _pskybox->drawOn(arena, pgraphics, drawflags | DF_DRAWING_SKYBOX);
    if (_pskybox && _pskybox->sideVisible(LOZ)) return;
    style.setEdged(FALSE);
    if (style.filled()) pgraphics->drawXYrectangle(arena.locorner(), arena.corner(6), &style);
    if (style.alpha() < 1) drawFloorGrid(*pgraphics, arena, style.lineColor());
}

void cGame::drawCritters(cGraphics* pgraphics, int drawflags) {
    _pbiota->draw(pgraphics, drawflags);
}

void cGame::drawForeground(cGraphics* pgraphics, int /*drawflags*/) {
    if (!pgraphics->is3D()) drawRim(*pgraphics, cRealBox2(_border), *_border.pcolorstyle());
}

void cGame::drawHud(pop::Hud& hud) {
    if (_pworld->menus.isOpen()) return; // the card would cover it, and Enter is the menu's now
    if (gamepaused() && _pworld->menus.pausedByGame) {
        pop::drawCard(hud, {.heading = "Paused", .accent = pop::palette::amber});
    } else if (phase() == pop::Phase::title) {
        pop::drawCard(
            hud,
            {.heading = title(), .rows = pop::keyRowsOf(*this), .prompt = "Press Enter to start"});
    } else if (phase() == pop::Phase::over) {
        // As in the book, the base message says how to play again. A game's own often does not.
        const CString message = gameOverMessage();
        pop::drawCard(hud, {.heading = gameOverHeading(),
                            .subheading = message,
                            .prompt = message.Find("Enter") < 0 ? "Press Enter to play again" : "",
                            .accent = pop::palette::pink});
    }
}

pop::KeyHints cGame::keyHints() {
    const auto* pshooter = dynamic_cast<cCritterArmedPlayer*>(pplayer());
    if (!pshooter || !pshooter->armed() || !visibleplayer()) return {};
    pop::KeyHints hints = {{{VK_SPACE}, "fire"}};
    if (_pworld->clickShoots) hints.push_back({{VK_LBUTTON}, "aim and fire"});
    return hints;
}

CString cGame::title() {
    const CString prefix = "cGame";
    const CString name = pop::className(*this);
    return name.Find(prefix) == 0 && name != prefix ? name.Mid(prefix.GetLength()) : name;
}

CString cGame::statusMessage() {
    const int rate = _pworld->updatesPerSecond.value_or(pop::ticksPerSecond);
    const char* verdict = rate < 0.9f * pop::ticksPerSecond ? " (Slower than real time.)" : "";
    const std::string pace = gamepaused() ? "Animation is paused."
                                          : fmt::format("Updates per second: {}.{}", rate, verdict);
    return fmt::format("Score: {}.  Health: {}.  Total Critters: {}.  {}", score(), health(),
                       _pbiota->GetSize(), pace);
}

CString cGame::gameOverHeading() {
    return "Game over";
}

CString cGame::gameOverMessage() {
    return fmt::format("Your score was {}.\nPress Enter to play again.", score());
}
