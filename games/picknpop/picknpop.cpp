#include "games/picknpop/picknpop.h"

#include "games/common/scoreboard.h"

cGamePickNPop::cGamePickNPop() {
    setBorder(16, 12);
    _border.pcolorstyle()->setFillColor(RGB(250, 246, 238));
    _border.pcolorstyle()->setEdged(FALSE);
    setPlayer(new cCritter(this), FALSE); // it keeps the score and the time
    _menuflags = MENU_2D | MENU_3D;
    _arrayHCURSOR[0] = CPopApp::_hCursorPin;
    _arrayHCURSOR.Add(CPopApp::_hCursorDragger);
}

void cGamePickNPop::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _scorecorrection = 0;
    // In 2D the first critter is on top, and in 3D the highest is.
    constexpr Real levelGap = 0.04f;
    Real z = levelGap * (PEANUTS + JEWELS) + BACKGROUNDOFFSET + 0.1f;
    for (int count = 0; count < PEANUTS; ++count) {
        // Stepping round by the golden angle covers the box evenly, with no pattern to see.
        const cVector spot =
            cVector(5.2f * std::sqrt((count + 0.5f) / PEANUTS), 0).turn(2.4f * count);
        z -= levelGap;
        (new cCritterPeanut(this, z))->moveTo(packingBox().center() + spot + cVector(0, 0, z));
    }
    for (const COLORREF color : {RGB(226, 40, 80), RGB(20, 170, 110), RGB(40, 110, 240),
                                 RGB(150, 70, 230), RGB(0, 175, 205)})
        new cCritterJewel(this, z -= levelGap, color);
}

int cGamePickNPop::countJewels(bool delivered) const {
    int count = 0;
    for (const cCritterJewel* pjewel : _pbiota->all<cCritterJewel>())
        if (pjewel->delivered() == delivered) ++count;
    return count;
}

void cGamePickNPop::adjustGameParameters() {
    if (_gameover) return;
    const bool unpacked =
        _pbiota->count(RUNTIME_CLASS(cCritterPeanut), FALSE) == 0 && countJewels(false) == 0;
    if (!unpacked && age() < SECONDS) return;
    _gameover = TRUE;
    if (unpacked && countJewels(true) == JEWELS) _scorecorrection = _maxscore - score();
    playSound(score() == _maxscore ? "Tada" : "Error");
}

void cGamePickNPop::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorPin);
}

void cGamePickNPop::onKeyDown(CPopView* pview, UINT nChar, UINT /*nFlags*/) {
    if (nChar == VK_RBUTTON) pview->setCursor(nextHCURSOR(pview->hcursor()));
}

void cGamePickNPop::drawBackground(cGraphics* pgraphics, int drawflags) {
    cGame::drawBackground(pgraphics, drawflags);
    const cVector onFloor(0, 0, BACKGROUNDOFFSET + 0.02f);
    const cColorStyle yellow(TRUE, TRUE, RGB(255, 214, 102), RGB(206, 150, 40), 3);
    const cColorStyle pink(TRUE, TRUE, RGB(255, 186, 210), RGB(214, 110, 150), 3);
    pgraphics->drawXYrectangle(packingBox().locorner() + onFloor, packingBox().hicorner(), &yellow);
    pgraphics->drawXYrectangle(targetBox().locorner() + onFloor, targetBox().hicorner(), &pink);
}

void cGamePickNPop::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "JEWELS SAFE", countJewels(true));
    drawFigure(hud, pop::Align::right, "SECONDS",
               pop::truncated(std::ceil(std::max(SECONDS - age(), 0.0f))));
    if (phase() == pop::Phase::title)
        pop::drawCard(
            hud, {.heading = "PICK N POP",
                  .subheading =
                      "Pop the white peanuts, but not the jewels.\nPut the jewels in the pink box.",
                  .rows = {{"Click", "pop, with the pin"},
                           {"Drag", "carry, with the hand"},
                           {"Right click or Tab", "swap pin and hand"}},
                  .prompt = "Press Enter to start",
                  .accent = pop::palette::amber});
    if (phase() == pop::Phase::over)
        drawEnding(hud, score() == _maxscore,
                   {{"Score", std::to_string(score())}, {"Perfect", std::to_string(_maxscore)}});
}
