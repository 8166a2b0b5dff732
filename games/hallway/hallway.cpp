#include "games/hallway/hallway.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

namespace {

void skin(cCritterWall* pwall, int resourceID, int tiles) {
    pwall->setSprite(new cSpriteTextureBox(pwall->pskeleton(), resourceID, tiles));
}

} // namespace

cGameHallway::cGameHallway() {
    cCritter::SAFEWAIT = 1;
    cListener::CRITTERTURNSPEEDSLOW = 1.3f;
    cListener::CRITTERTURNSPEEDFAST = 2.6f;
    cCritterWall::CORNERJIGGLETURN = 0;
    setBorder(cVector(-32, 0, -7), cVector(32, 12, 7));
    _border.pcolorstyle()->setEdged(FALSE);
    _menuflags = MENU_2D | MENU_3D | MENU_SHIELD | MENU_RIDEPLAYER | MENU_BACKGROUND;
    pskybox()->setSideTexture(LOY, IDB_TILES, 16);
    for (const BOXSIDE side : {LOZ, HIZ}) pskybox()->setSideTexture(side, IDB_STONE, 12);
    for (const BOXSIDE side : {LOX, HIX}) pskybox()->setSideTexture(side, IDB_LAVA, 2);
    plightingmodel()->setSun(cVector(0.25f, -1, -0.12f));
    plightingmodel()->setShadows(TRUE);

    skin(new cCritterWall(cRealBox(cVector(-9, 0, -7), cVector(-7.5f, 1.5f, 7)), this), IDB_METAL,
         2);
    skin(new cCritterWall(cRealBox(cVector(22, 0, -7), cVector(32, 4, 7)), this), IDB_METAL, 4);
    // A wall's "height" is along z, which here is the width of the ramp.
    auto* pramp = new cCritterWall({0, 0}, {13, 0}, 0.5f, 8, this);
    pramp->setMoveBox(_border.outerBox(2)); // so that its foot can sink into the floor
    pramp->setEndsThicknessHeight({9, -0.3f}, {22.1f, 3.78f}, 0.5f, 8);
    skin(pramp, IDB_WOOD, 3);

    setPlayer(new cCritterHallwayPlayer(this));
    pplayer()->reset();
}

void cGameHallway::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    static_cast<cCritterHallwayPlayer*>(pplayer())->goToStart();
    for (const Real x : {-14.0f, -11.0f, -2.0f, 2.0f, 6.0f, 24.0f, 29.0f}) {
        const Real z = cRandomizer::pinstance()->randomReal(-5, 5);
        new cCritterMonster(this, cVector(x, x > 22 ? 5 : 1, z), 1.5f + 1.2f * _level);
    }
}

void cGameHallway::adjustGameParameters() {
    if (_gameover) return;
    if (pplayer()->distanceTo(hoopCenter()) < HOOPRADIUS) {
        pplayer()->addScore(100);
        pplayer()->addHealth(1);
        playSound("Tada");
        if (++_level <= HOOPS) seedCritters();
    }
    _gameover = health() == 0 || _level > HOOPS;
}

void cGameHallway::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-5.5f, 0, 3.2f));
        pviewer->setFieldOfViewDegrees(62);
        return;
    }
    pviewer->setViewpoint(cVector(0, 13, 36),
                          cVector(pplayer()->position().x() + 6, _border.midy(), 0), FALSE);
    if (!pviewer->is3D()) pviewer->zoom(2.4f);
    pviewer->setFoveaProportion(0.55f);
    pviewer->setTrackplayer(TRUE);
}

void cGameHallway::drawBackground(cGraphics* pgraphics, int drawflags) {
    cGame::drawBackground(pgraphics, drawflags);
    for (int torch = -3; torch <= 3; ++torch) {
        for (const Real z : {-6.6f, 6.6f}) {
            const cVector place(9 * torch, 6.5f, z);
            pgraphics->drawblock({place - cVector(0, 0.7f), 0.25f, 1, 0.25f}, CN_DARKBROWN,
                                 drawflags);
            pgraphics->drawglow(place, 1.1f + 0.1f * pop::math::sin(11 * age() + torch),
                                RGB(255, 150, 50));
        }
    }
    pgraphics->pushMatrix();
    pgraphics->translate(hoopCenter());
    pgraphics->drawglow({}, 3, cyan, 0.5f);
    if (pgraphics->is3D()) pgraphics->multMatrix(cMatrix::yRotation(pop::pi / 2));
    pgraphics->setMaterialColor(cyan);
    glutSolidTorus(0.18f, HOOPRADIUS, 8, 28);
    pgraphics->popMatrix();
}

void cGameHallway::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "HOOPS LEFT", HOOPS + 1 - _level);
    drawHealth(hud, health(), cCritterHallwayPlayer::FULLHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(hud,
                      {.heading = "HALLWAY",
                       .subheading = "Hop through the far hoop three times.\nLand on the monsters, "
                                     "or keep out of their way.",
                       .rows = {{"Up, Down", "run"}, {"Left, Right", "turn"}, {"Space", "hop"}},
                       .prompt = "Press Enter to start",
                       .accent = coral});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
