#include "games/island/island.h"

#include "games/island/things.h"

cGameIsland::cGameIsland() {
    _menuflags = MENU_3D;
    _sky = {RGB(120, 190, 248), CN_WHITE, RGB(255, 236, 214), false};
    plightingmodel()->setSun(cVector(-0.5f, -1, 0.55f));
    plightingmodel()->setShadows(TRUE);

    // The sea reaches the horizon, so the border that it leaves is far too big to play in.
    (new pop::Scenery("sea.glb", this))->setSolid(FALSE);
    setBorder(cVector(-36, -4, -32), cVector(52, 20, 32));
    _pland = new pop::Scenery("island.glb", this);
    (new pop::Scenery("plants.glb", this))->setSolid(FALSE);
    (new pop::Scenery("trunks.glb", this))->setVisible(FALSE);
    addPlatform("ferry", 2.5f);
    addPlatform("lift", 2.5f);

    setPlayer(new cCritterExplorer(this));
    auto* plegs = new cExplorerLegs;
    OkCore::setActiveAvatar(new OkAvatar(pplayer(), plegs));
    addCamera(plegs);
}

// It goes to and fro between the model's nodes of that name.
void cGameIsland::addPlatform(const std::string& route, Real speed) {
    auto* pplatform = new pop::Mover(cRealBox(land().place(route), 3, 0.5f, 3), this);
    auto* praft = new pop::SpriteModel("raft.glb");
    praft->setRadius(praft->naturalRadius());
    pplatform->setSprite(praft);
    pplatform->setMaxspeed(speed);
    for (const cVector& stop : land().places(route)) pplatform->addWaypoint(stop, 1.5f);
}

void cGameIsland::addCamera(OkGroundController* plegs) {
    _pcamera = new cCameraExplorer;
    _pcamera->setPerspective(58, 0.15f, 1400);
    // The confines keep it above the sea.
    _pcamera->effects() = {.confines = cRealBox(cVector(-200, 0.3f, -200), cVector(200, 200, 200)),
                           .avoidWalls = true};
    OkCore::addCamera(_pcamera);
    plegs->setReferenceCamera(_pcamera);
}

void cGameIsland::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    const std::vector<cVector> stars = land().places("star");
    for (const cVector& place : stars) (new cCritterSunStar(this))->moveTo(place);
    for (const cVector& place : land().places("coin")) (new cCritterDoubloon(this))->moveTo(place);
    for (const cVector& place : land().places("crab")) new cCritterCrab(this, place);
    _stars = static_cast<int>(stars.size());
    _starsfound = 0;
    _starttime = age();
    _celebration.stop();

    if (auto* pexplorer = dynamic_cast<cCritterExplorer*>(pplayer()))
        pexplorer->startAt(land().place("start"));
    _pcamera->setOrbit(0, -18, 7);
}

void cGameIsland::findStar() {
    ++_starsfound;
    _celebration.start(2);
}

void cGameIsland::adjustGameParameters() {
    if (!_celebration.tick() || _starsfound < _stars) return;
    _gameover = TRUE;
    const int seconds = pop::truncated(age() - _starttime);
    setStored("best time", std::min(seconds, stored("best time", seconds)));
}
