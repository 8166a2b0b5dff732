#include "games/harbor/harbor.h"

#include "games/common/scoreboard.h"
#include "games/harbor/plan.h"

using namespace pop::palette;

cGameHarbor::cGameHarbor() {
    cCritterWall::CORNERJIGGLETURN = 0; // an edge is a step here, and not a bumper
    cCritterWall::CORNERJIGGLEKICK = 1;
    cCritterViewer::MINZNEAR = 1;
    setBorder(cVector(-44, -6, -44), cVector(44, 20, 42));
    setWrapflag(cCritter::CLAMP);
    _sky = {RGB(120, 184, 244), CN_WHITE, RGB(255, 230, 210), false};
    plightingmodel()->setSun(cVector(-0.55f, -1, 0.45f));
    plightingmodel()->setShadows(TRUE);
    _menuflags = MENU_3D | MENU_RIDEPLAYER;
    buildTown();

    setPlayer(new cCritterTraveller(this, new cSpriteQuakeBigNose, 0.6f));
    _plegs = new cWalkController;
    _pwalker = new OkAvatar(pplayer(), _plegs);
    _pcar = new cCritterTraveller(this,
                                  new cSpriteHarbor(cSpriteHarbor::Look::car, RGB(226, 56, 64)), 1);
    _pdriver = new OkAvatar(_pcar, new cDriveController);
    OkCore::setActiveAvatar(_pwalker);
    buildCameras();
}

void cGameHarbor::getInOrOut() {
    if (isDriving()) {
        car().removeRider(pplayer());
        pplayer()->moveTo(car().localToGlobalPosition({0, 1.8f, 0}));
    } else if (pplayer()->distanceTo(_pcar) < 3.5f) {
        car().addRider(pplayer(), pop::Riding::seated, {.dist = 250, .angle = 1800, .yDelta = 200});
        playSound("Thrust");
    }
}

void cGameHarbor::rescueFromSea() {
    for (cCritter* pcritter : {&car(), pplayer()}) {
        const cVector place = pcritter->position();
        if (place.y() > plan::seaLevel - 0.6f || pcritter->pcarrier()) continue;
        pop::burst(cVector(place.x(), plan::seaLevel, place.z()), cyan, 1.4f);
        playSound("Whoop");
        const cVector quay =
            pcritter == _pcar ? cVector(0, 1, -11) : cVector(0, 0.6f, place.z() > 14 ? 21 : -7);
        static_cast<cCritterTraveller*>(pcritter)->setDown(quay,
                                                           pcritter == _pcar ? pop::pi / 2 : 0);
    }
}

void cGameHarbor::adjustGameParameters() {
    chooseAvatar();
    directRoomCameras();
    panMap();
    if (_gameover) return;
    rescueFromSea();
    if (score() < STARS) return;
    _gameover = TRUE;
    playSound("Tada");
    const int seconds = pop::truncated(age());
    setStored("best time", std::min(seconds, stored("best time", seconds)));
}

void cGameHarbor::drawBackground(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->drawsky(_sky);
    plan::drawScenery(pgraphics, age(), !isIndoors());
}

CString cGameHarbor::advice() const {
    if (isFlying())
        return _pcontroller->captured() ? "W A S D fly, and the mouse looks.  1 goes back."
                                        : "Click to take the controls.  1 goes back.";
    if (OkCore::getCamera() == _ptop)
        return _pcontroller->captured() ? "The mouse pans, and Escape lets it go.  1 goes back."
                                        : "Click to pan the map.  1 goes back.";
    if (isDriving()) return "The blue stars are for the car.  F gets out.";
    if (pplayer()->distanceTo(_pcar) < 3.5f) return "F gets into the car.";
    return "2 map     3 first person     4 spectator";
}

void cGameHarbor::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) {
        pop::drawCard(hud, {.heading = "HARBOR",
                            .subheading = "Find the seven stars. The blue ones need the car.",
                            .rows = {{"W A S D, Space", "walk and jump"},
                                     {"Arrows, or click", "look about"},
                                     {"F", "get into the car, or out"},
                                     {"1, 2", "the walker's camera, the map"},
                                     {"3, 4", "fly"}},
                            .prompt = "Press Enter to start",
                            .accent = amber});
        return;
    }
    drawBand(hud);
    drawFigure(hud, pop::Align::left, "STARS LEFT", STARS - std::max(score(), 0));
    drawFigure(hud, pop::Align::right, "SECONDS", pop::truncated(age()));
    hud.text(advice(), hud.width() / 2, 30, {.align = pop::Align::center});
    if (phase() == pop::Phase::over)
        drawEnding(hud, true,
                   {{"Seconds", std::to_string(pop::truncated(age()))},
                    {"Best", std::to_string(stored("best time"))}});
}
