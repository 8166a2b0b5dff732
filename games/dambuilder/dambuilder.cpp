#include "games/dambuilder/dambuilder.h"

#include "games/common/scoreboard.h"

cGameDambuilder::cGameDambuilder() {
    setBorder(16, 12);
    setBackgroundBitmap(IDB_BIGSKY);
    _seedcount = COUNTHUGE;
    _menuflags &= ~MENU_SHAPE;
    _arrayHCURSOR[0] = CPopApp::_hCursorDragger;
    _arrayHCURSOR.Add(CPopApp::_hCursorPin);
    _arrayHCURSOR.Add(CPopApp::_hCursorReplicate);

    auto* pplough = new cCritterPlayer(this);
    pplough->setRadius(0.55f);
    pplough->setDensity(cCritter::INFINITEDENSITY); // it shoves drops, and they do not shove it
    pplough->setListener(new cListenerCar);
    pplough->setMaxspeed(5);
    pplough->addForce(new cForceDrag(900));
    pplough->setArmed(FALSE);
    setPlayer(pplough);
    buildWalls();
}

void cGameDambuilder::buildWalls() {
    new cCritterDamWall({-7, 3.2f}, {-2.5f, 2.1f}, this);
    new cCritterDamWall({2, 2.1f}, {6.5f, 3.2f}, this);
    new cCritterDamWall({-6, -0.6f}, {-2.8f, -1.8f}, this);
    new cCritterDamWall({2.8f, -1.8f}, {6, -0.6f}, this);
    new cCritterDamWall({-3.4f, -3.2f}, {0.2f, -4.6f}, this);
    new cCritterDamWall({1.6f, -4.6f}, {5.2f, -3.2f}, this);
}

void cGameDambuilder::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    for (int count = 0; count < _seedcount; ++count) new cCritterDrop(this);
}

void cGameDambuilder::reset() {
    _pbiota->purgeNonPlayerCritters();
    buildWalls();
    cGame::reset();
}

void cGameDambuilder::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorDragger);
}

void cGameDambuilder::initializeViewpoint(cCritterViewer* pviewer) {
    cGame::initializeViewpoint(pviewer);
    if (!pviewer->is3D()) return;
    auto* pride = new cListenerViewerRide;
    pviewer->setListener(pride);
    pride->setOffset(cVector(-6, 0, 6));
    pride->setConfined(FALSE);
    pviewer->setFieldOfViewDegrees(65);
}

int cGameDambuilder::countHeldDrops() const {
    int count = 0;
    for (const cCritterDrop* pdrop : _pbiota->all<cCritterDrop>())
        if (pdrop->held()) ++count;
    return count;
}

void cGameDambuilder::drawHud(pop::Hud& hud) {
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "DROPS HELD", countHeldDrops());
    hud.text("3 drag     4 remove     5 copy", hud.width() / 2, 30, {.align = pop::Align::center});
    drawFigure(hud, pop::Align::right, "DROPS", _pbiota->count(RUNTIME_CLASS(cCritterDrop)));
    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "DAMBUILDER",
                            .subheading = "How many drops can you hold back?",
                            .rows = {{"3, then drag", "move a wall"},
                                     {"4, then click", "remove one"},
                                     {"5, then click", "copy one"},
                                     {"Arrows", "drive the plough"}},
                            .prompt = "Press Enter to start"});
}

cCritterDamWall::cCritterDamWall(const cVector& enda, const cVector& endb, cGame* pownergame)
    : cCritterWall(enda, endb, 0.4f, 1.2f, pownergame) {
    psprite()->setColorStyle(cColorStyle(TRUE, TRUE, RGB(176, 104, 62), RGB(90, 50, 30), 2));
    setCollideReach(0);
}

void cCritterDamWall::die() {
    playSound("Crunch");
    pop::burst(position(), pop::palette::coral);
    cCritterWall::die();
}

cCritterDrop::cCritterDrop(cGame* pownergame) : cCritter(pownergame) {
    cRandomizer& dice = *cRandomizer::pinstance();
    setSprite(new cPolygon(dice.random(6, 9)));
    psprite()->setFillColor(pop::mixColors(RGB(10, 50, 170), RGB(0, 150, 190), dice.randomReal()));
    psprite()->setLineColor(CN_WHITE);
    randomizeRadius(0.16f, 0.26f);
    setAttitudeToMotionLock(FALSE);
    setBounciness(0.55f);
    setCollideReach(0);
    randomizePosition();
    setMaxspeed(5);
    addForce(new cForceGravity(6));
}

void cCritterDrop::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (_outcode & BOX_LOY) _agelastfell = age();
}
