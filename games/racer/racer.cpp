#include "games/racer/racer.h"

#include "games/racer/track.h"

using namespace pop::palette;

cGameRacer::cGameRacer() {
    cListener::CRITTERTURNSPEEDSLOW = 1.1f;
    cListener::CRITTERTURNSPEEDFAST = 1.9f;
    cCritterViewer::MINZNEAR = 1; // so that the far road's layers stay apart
    setBorder(140, 100);
    setWrapflag(cCritter::BOUNCE);
    _sky = {RGB(112, 178, 244), CN_WHITE, CN_WHITE, false};
    plightingmodel()->setSun(cVector(0.5f, 0.6f, -1));
    _menuflags = MENU_2D | MENU_3D | MENU_RIDEPLAYER | MENU_TRACKPLAYER;
    setPlayer(new cCritterRaceCar(this, cyan));
    pplayer()->setControls(pop::Controls::arrows());
}

std::vector<cCritterRaceCar*> cGameRacer::cars() const {
    const auto found = _pbiota->all<cCritterRaceCar>();
    return {found.begin(), found.end()};
}

cCritterRaceCar& cGameRacer::carOfView(int index) const {
    return _psecond && index == 0 ? *_psecond : static_cast<cCritterRaceCar&>(*pplayer());
}

int cGameRacer::placeOf(const cCritterRaceCar& car) const {
    int place = 1;
    for (const cCritterRaceCar* pother : cars()) place += pother->nextPoint() > car.nextPoint();
    return place;
}

void cGameRacer::seedCritters() {
    for (cCritterRaceCar* pcar : cars())
        if (!pcar->pcontrols()) pcar->delete_me();
    int place = 0;
    for (const COLORREF color : {coral, amber, violet}) {
        auto* probot = new cCritterRaceCar(this, color);
        probot->setListener(new cListenerRaceRobot(2.0f - 2 * place));
        probot->setListenerAcceleration(18.2f - 0.9f * place);
        probot->lineUp(place++);
    }
    carOfView(1).lineUp(place++);
    if (_psecond) _psecond->lineUp(place);
}

void cGameRacer::adjustGameParameters() {
    if (_gameover) return;
    const int tick = static_cast<int>(std::lround(age() * pop::ticksPerSecond));
    if (tick % pop::ticksPerSecond == 0 && age() < cCritterRaceCar::COUNTDOWN + 0.5f)
        playSound(age() < cCritterRaceCar::COUNTDOWN - 0.5f ? "Tock" : "Ding");

    // The race ends when a person finishes, or when every robot has.
    int robotsRacing = 0;
    for (const cCritterRaceCar* pcar : cars()) {
        if (!pcar->pcontrols()) {
            robotsRacing += pcar->lapsDone() < LAPS;
            continue;
        }
        if (pcar->lapsDone() >= LAPS) _gameover = TRUE;
        const int milliseconds = pop::truncated(1000 * pcar->bestLap());
        if (milliseconds > 0)
            setStored("best lap", std::min(milliseconds, stored("best lap", milliseconds)));
    }
    if (robotsRacing == 0) _gameover = TRUE;
    if (_gameover)
        playSound(placeOf(carOfView(0)) == 1 || placeOf(carOfView(1)) == 1 ? "Tada" : "Error");
}

void cGameRacer::onKeyDown(CPopView* pview, UINT nChar, UINT /*nFlags*/) {
    if (nChar != VK_1 && nChar != VK_2) return;
    if (nChar == VK_1) delete _psecond.get();
    if (nChar == VK_2 && !_psecond) {
        _psecond = new cCritterRaceCar(this, pink);
        _psecond->setControls(pop::Controls::wasd());
    }
    pview->GetDocument()->view(0)->follow(&carOfView(0));
    restart();
}

void cGameRacer::initializeView(CPopView* pview) {
    pview->follow(&carOfView(pview->index()));
    pview->setViewMode(pop::ViewMode::ride);
}

void cGameRacer::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-8.5f, 0, 3.8f));
        pride->setConfined(FALSE);
        pviewer->setFieldOfViewDegrees(64);
    } else {
        pviewer->setViewpoint(cVector(0, -90, 105), cVector(0, pviewer->is3D() ? -6 : 3), FALSE);
        if (pviewer->is3D()) pviewer->setFieldOfViewDegrees(44);
    }
}

void cGameRacer::drawBackground(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->drawsky(_sky);
    track::draw(pgraphics);
    for (const cCritterRaceCar* pcar : cars())
        if (pcar->pcontrols() && pcar->isLost()) // a post shows where to rejoin
            pgraphics->drawblock(
                {track::point(pcar->nextPoint()) + cVector(0, 0, 10), 1.5f, 1.5f, 20}, amber);
}
