#include "games/worms/worms.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

cGameWorms::cGameWorms() {
    cCritter::SAFEWAIT = 0.8f;
    cListener::CRITTERTURNSPEEDFAST = 4.4f;
    setBorder(24, 18);
    _border.pcolorstyle()->setLineColor(RGB(50, 170, 120));
    _sky = {RGB(4, 16, 14), RGB(30, 150, 100), RGB(150, 170, 40)};
    _wrapflag = cCritter::BOUNCE;
    _menuflags &= ~(MENU_SHAPE | MENU_BOUNCEWRAP);
    _arrayHCURSOR[0] = CPopApp::_hCursorPlay;
    setPlayer(new cCritterWormsPlayer(this));
    pplayer()->reset();
}

void cGameWorms::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    // Each worm starts coiled round the edge of the world, away from the player.
    Real angle = 0;
    for (const COLORREF color : {mint, amber, pink}) {
        angle += 2 * pop::pi / 3;
        cCritter* pahead = nullptr;
        for (int index = 0; index < _seedcount; ++index) {
            pahead = new cCritterWormSegment(this, pahead, color);
            pahead->moveTo(cVector(8, 0).turn(angle + 0.13f * index));
        }
        auto* prival = new cCritterWormsRival(this);
        prival->moveTo(cVector(5, 0).turn(angle));
    }
}

void cGameWorms::adjustGameParameters() {
    if (_gameover) return;
    _gameover = health() == 0 || _pbiota->count(RUNTIME_CLASS(cCritterWormSegment)) == 0;
    if (_gameover) playSound(health() > 0 ? "Tada" : "Error");
}

void cGameWorms::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorPlay);
}

void cGameWorms::drawHud(pop::Hud& hud) {
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "SEGMENTS",
               _pbiota->count(RUNTIME_CLASS(cCritterWormSegment)));
    drawHealth(hud, health(), cCritterArmedPlayer::PLAYERHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(
            hud,
            {.heading = "WORMS",
             .subheading =
                 "Shoot every segment. A cut worm grows a new head.\nEat the blue bubbles to heal.",
             .rows = {{"Up, Down", "drive"}, {"Left, Right", "steer"}, {"Space or click", "fire"}},
             .prompt = "Press Enter to start",
             .accent = mint});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
