#include "games/stub/stub.h"

#include "games/common/scoreboard.h"

IMPLEMENT_SERIAL(cGameStub, cGame, 0)

cGameStub::cGameStub() {
    cListener::CRITTERTURNSPEEDFAST = 4.4f;
    setBorder(24, 18);
    _border.pcolorstyle()->setLineColor(pop::palette::cyan);
    _sky = {RGB(6, 14, 30), RGB(20, 130, 190), pop::palette::indigo};
    _arrayHCURSOR[0] = CPopApp::_hCursorPlay;
    _spritetype = ST_SIMPLEPOLYGONS;
    setPlayer(new cCritterStubPlayer(this));
    pplayer()->reset();
}

void cGameStub::Serialize(CArchive& ar) {
    cGame::Serialize(ar);
    ar.transfer(_rivalcount);
    ar.expectWithin(_rivalcount, 0, 1000);
}

void cGameStub::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    for (int count = 0; count < _seedcount; ++count) new cCritterStubProp(this);
    for (int count = 0; count < _rivalcount + 2 * (_level - 1); ++count)
        new cCritterStubRival(this);
}

void cGameStub::adjustGameParameters() {
    if (_gameover) return;
    if (_pbiota->count(RUNTIME_CLASS(cCritterStubRival)) == 0) {
        playSound("Tada");
        if (++_level <= LEVELS) seedCritters();
    }
    _gameover = health() == 0 || _level > LEVELS;
}

void cGameStub::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorPlay);
}

void cGameStub::initializeViewpoint(cCritterViewer* pviewer) {
    cGame::initializeViewpoint(pviewer);
    pviewer->zoom(1.15f);
    pviewer->setFoveaProportion(0.6f);
    pviewer->setTrackplayer(TRUE);
}

void cGameStub::drawHud(pop::Hud& hud) {
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "RIVALS", _pbiota->count(RUNTIME_CLASS(cCritterStubRival)));
    drawHealth(hud, health(), cCritterArmedPlayer::PLAYERHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(
            hud,
            {.heading = "THE STUB",
             .subheading = "Shoot the rivals on three levels.\nCatch the green shapes to heal.",
             .rows = {{"Up, Down", "drive"}, {"Left, Right", "steer"}, {"Space or click", "fire"}},
             .prompt = "Press Enter to start"});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
