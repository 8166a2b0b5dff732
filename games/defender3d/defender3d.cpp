#include "games/defender3d/defender3d.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

cGameDefender3D::cGameDefender3D() {
    cCritter::SAFEWAIT = 0.5f;
    setBorder(19, 19, 41);
    _border.pcolorstyle()->setLineColor(violet);
    setBackgroundBitmap(IDB_BIGSKY); // on the far wall
    pskybox()->setSideSolidColor(LOY, dusk);
    _seedcount = COUNTSMALL;
    _menuflags &= ~(MENU_SHAPE | MENU_BOUNCEWRAP | MENU_CHANGELISTENER);
    _arrayHCURSOR[0] = CPopApp::_hCursorPlay;
    setPlayer(new cCritterDefender3DPlayer(this));
    pplayer()->reset();
}

void cGameDefender3D::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _spacing.stop();
}

void cGameDefender3D::adjustGameParameters() {
    if (_gameover) return;
    _gameover = health() == 0 || score() >= GOAL;
    if (_gameover) playSound(health() > 0 ? "Tada" : "Error");

    _spacing.tick();
    if (_spacing.running() || _pbiota->count(RUNTIME_CLASS(cCritterDefender3DProp)) >= _seedcount)
        return;
    const Real progress = static_cast<Real>(score()) / GOAL;
    new cCritterDefender3DProp(this, 5 + 6 * progress);
    _spacing.start(1.7f - 0.7f * progress);
}

void cGameDefender3D::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorPlay);
    pview->setViewMode(pop::ViewMode::ride);
}

void cGameDefender3D::initializeViewpoint(cCritterViewer* pviewer) {
    pviewer->setViewpoint(cVector(0, 4, 40), cVector(), FALSE);
    pviewer->setFieldOfViewDegrees(58);
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-7, 0, 0));
        pride->setConfined(FALSE);
    }
}

void cGameDefender3D::drawBackground(cGraphics* pgraphics, int drawflags) {
    cGame::drawBackground(pgraphics, drawflags);
    // Ribs along the shaft make its depth readable.
    constexpr int ribs = 8;
    const cColorStyle pen(FALSE, TRUE, violet, violet, 1, 0, 0.45f);
    for (int rib = 1; rib < ribs; ++rib) {
        cRealBox slice = _border;
        const Real z = _border.loz() + _border.zsize() * rib / ribs;
        slice.setZRange(z, z);
        pgraphics->drawbox(slice, &pen);
    }
}

void cGameDefender3D::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "SCORE", score());
    hud.bar({hud.width() / 2 - 110, 38, 220, 8}, static_cast<Real>(score()) / GOAL, amber);
    drawHealth(hud, health(), cCritterArmedPlayer::PLAYERHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(
            hud, {.heading = "DEFENDER 3D",
                  .subheading = "Let no block get past you.\nCatch coins near the floor to heal.",
                  .rows = {{"Arrows", "move"},
                           {"Space", "fire ahead"},
                           {"Click", "fire at the pointer"}},
                  .prompt = "Press Enter to start",
                  .accent = violet});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
