#include "games/stub3d/stub3d.h"

#include "games/common/scoreboard.h"

cGameStub3D::cGameStub3D() {
    cListener::CRITTERTURNSPEEDSLOW = 1.2f;
    cListener::CRITTERTURNSPEEDFAST = 2.2f;
    setBorder(44, 44, 11);
    setUp(cVector::ZAXIS);
    setWrapflag(cCritter::BOUNCE);
    _border.pcolorstyle()->setLineColor(pop::palette::cyan);
    _sky = {RGB(8, 66, 112), RGB(40, 200, 220), pop::palette::mint, false};
    pskybox()->setSideTexture(LOZ, IDB_SAND, 5);
    plightingmodel()->setLights(
        {{cVector(0.05f, 0.1f, -1), RGB(120, 130, 110)}, {cVector(1, 0.5f, 0), RGB(40, 60, 70)}});
    plightingmodel()->setAmbient(RGB(96, 140, 165));
    plightingmodel()->setShadows(TRUE); // a shadow shows how high a thing is
    _menuflags &= ~MENU_SHAPE;
    setPlayer(new cCritterStub3DPlayer(this));
    pplayer()->reset();
}

void cGameStub3D::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    pplayer()->moveTo(cVector(-16, 0, -2));
    pplayer()->resetAttitude();
    for (int count = 0; count < _seedcount; ++count) new cCritterStub3DProp(this);
}

int cGameStub3D::treasuresLeft() const {
    return _pbiota->count(RUNTIME_CLASS(cCritterStub3DProp));
}

void cGameStub3D::adjustGameParameters() {
    if (_gameover) return;
    _gameover = health() == 0 || treasuresLeft() == 0;
    if (treasuresLeft() == 0) playSound("Tada");
    const int wantedRivals = 2 + (_seedcount - treasuresLeft()) / 2;
    if (_pbiota->count(RUNTIME_CLASS(cCritterStub3DRival)) < wantedRivals)
        new cCritterStub3DRival(this);
}

void cGameStub3D::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-6, 0, 2.6f));
        pride->setConfined(FALSE);
        pviewer->setFieldOfViewDegrees(62);
    } else {
        cGame::initializeViewpoint(pviewer);
    }
}

void cGameStub3D::drawBackground(cGraphics* pgraphics, int drawflags) {
    cGame::drawBackground(pgraphics, drawflags);
    cRandomizer dice(7); // one of its own, so that the weed is in the same place in every frame
    for (int frond = 0; frond < 70; ++frond) {
        cVector root = _border.locorner();
        for (const int axis : {0, 1}) root[axis] += dice.randomReal() * _border.size()[axis];
        pgraphics->pushMatrix();
        pgraphics->translate(root);
        pgraphics->multMatrix(cMatrix::xRotation(0.12f * pop::math::sin(1.5f * age() + frond)));
        pgraphics->multMatrix(cMatrix::scale(1, 1, dice.randomReal(1, 3)));
        pgraphics->setMaterialColor(frond % 5 == 0 ? pop::palette::coral : RGB(50, 170, 100));
        glutSolidCone(0.22f, 1, 5, 2);
        pgraphics->popMatrix();
    }
}

void cGameStub3D::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "TREASURES LEFT", treasuresLeft());
    drawHealth(hud, health(), cCritterArmedPlayer::PLAYERHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "THE 3D STUB",
                            .subheading = "Gather the sunken treasure. The urchins sting.",
                            .rows = {{"Arrows", "drive and turn"},
                                     {"W, S", "rise and dive"},
                                     {"Space", "fire"},
                                     {"View menu", "see the map, and come back"}},
                            .prompt = "Press Enter to start"});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
