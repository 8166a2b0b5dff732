#include "games/airhockey/airhockey.h"

using namespace pop::palette;

cGameAirhockey::cGameAirhockey() {
    setBorder(18, 11);
    setWrapflag(cCritter::BOUNCE);
    _border.pcolorstyle()->setFillColor(RGB(14, 40, 74));
    _border.pcolorstyle()->setLineColor(paper);
    _border.pcolorstyle()->setLineWidth(3);
    _sky = {night, RGB(20, 110, 160), indigo, false};
    _menuflags = MENU_2D | MENU_3D;
}

void cGameAirhockey::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    setPlayer(new cCritterHockeyPlayer(this, 1));
    auto* ppuck = new cCritterHockeyPuck(this);
    if (_twoplayers) {
        // Both have the same listener. Their controls decide which keys it hears.
        _prival = new cCritterHockeyPlayer(this, -1);
        _prival->setControls(pop::Controls::wasd());
        pplayer()->setControls(pop::Controls::arrows());
    } else {
        _prival = new cCritterHockeyRobot(this, ppuck);
    }
    new cCritterHockeyGoal(this, _border.lox(), pplayer());
    new cCritterHockeyGoal(this, _border.hix(), _prival);
}

void cGameAirhockey::adjustGameParameters() {
    if (score() >= GOALSTOWIN || _prival->score() >= GOALSTOWIN) _gameover = TRUE;
}

void cGameAirhockey::onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) {
    if (nChar != VK_1 && nChar != VK_2) return;
    _twoplayers = nChar == VK_2;
    restart();
}

void cGameAirhockey::initializeViewpoint(cCritterViewer* pviewer) {
    pviewer->setViewpoint(cVector(0, -17, 26), cVector(0, 0.7f), FALSE);
    if (!pviewer->is3D()) pviewer->zoom(0.92f);
}

void cGameAirhockey::drawBackground(cGraphics* pgraphics, int drawflags) {
    cGame::drawBackground(pgraphics, drawflags);
    const Real z = pgraphics->is3D() ? BACKGROUNDOFFSET + 0.02f : 0;
    cColorStyle paint(FALSE, TRUE, slate, RGB(70, 120, 180), 2.5f);
    pgraphics->drawline({0, _border.loy(), z}, {0, _border.hiy(), z}, &paint);
    pgraphics->drawcircle({0, 0, z}, 1.7f, &paint);
    for (const Real side : {-1.0f, 1.0f}) {
        paint.setLineColor(pop::mixColors(dusk, hockeyColorOf(side), 0.6f));
        pgraphics->drawXYrectangle({6.4f * side, -GOALWIDTH / 2, z},
                                   {_border.hix() * side, GOALWIDTH / 2, z}, &paint);
        for (const Real y : {-3.4f, 3.4f}) pgraphics->drawcircle({4.2f * side, y, z}, 0.9f, &paint);
    }
}

void cGameAirhockey::drawHud(pop::Hud& hud) {
    const char* leftName = _twoplayers ? "W A S D" : "ROBOT";
    const char* rightName = _twoplayers ? "ARROWS" : "YOU";
    const auto drawSide = [&](Real side, const char* name, int goals) {
        const Real x = hud.width() / 2 + 70 * side;
        hud.text(name, x, 14, {.size = 17, .color = slate, .align = pop::Align::center});
        hud.text(std::to_string(goals), x, 28,
                 {.size = 58, .color = hockeyColorOf(side), .align = pop::Align::center});
    };
    drawSide(-1, leftName, _prival->score());
    drawSide(1, rightName, score());

    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "AIRHOCKEY",
                            .subheading = "You are on the right. The first to seven wins.",
                            .rows = {{"Mouse or arrows", "slide your mallet"},
                                     {"2", "play a friend, on W A S D"},
                                     {"1", "play the robot"}},
                            .prompt = "Press Enter to start"});
    if (phase() != pop::Phase::over) return;
    const bool won = score() > _prival->score();
    pop::drawCard(hud, {.heading = _twoplayers ? (won ? "BLUE WINS" : "PINK WINS")
                                               : (won ? "YOU WIN" : "ROBOT WINS"),
                        .rows = {{rightName, std::to_string(score())},
                                 {leftName, std::to_string(_prival->score())}},
                        .prompt = "Press Enter to play again",
                        .accent = hockeyColorOf(won ? 1 : -1)});
}
