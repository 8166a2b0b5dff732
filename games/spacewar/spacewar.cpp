#include "games/spacewar/spacewar.h"

#include "games/spacewar/asteroid.h"
#include "games/spacewar/ship.h"
#include "games/spacewar/ufo.h"

#include <algorithm>

cGameSpacewar::cGameSpacewar() {
    // Statics set here belong to this game alone.
    cCritter::SAFEWAIT = 1.5f;
    cListener::CRITTERTURNSPEEDSLOW = 1.8f;
    cListener::CRITTERTURNSPEEDFAST = 4.4f;

    _menuflags = (_menuflags | MENU_AUTOPLAY) & ~(MENU_COUNT | MENU_SHAPE);
    _arrayHCURSOR[0] = CPopApp::_hCursorPlay;
    setBorder(WORLDSIZE * 4 / 3, WORLDSIZE);
    setPlayer(new cCritterArmedPlayerSpacewar(this));
    pplayer()->reset();
}

void cGameSpacewar::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _lastinvasionscore = score();
    _breather.stop();
    launchWave();
}

void cGameSpacewar::launchWave() {
    const int count = std::min(2 + wave(), 8);
    const Real pace = std::min(1 + 0.14f * (wave() - 1), 3.5f);
    cVector direction = cVector2::randomUnitVector();
    for (int index = 0; index < count; ++index) {
        direction.turn(2 * pop::pi / count); // so that they surround the player
        new cCritterAsteroid(this, cCritterAsteroid::LARGE, placeAwayFromPlayer(direction), pace);
    }
}

cVector cGameSpacewar::placeAwayFromPlayer(const cVector& direction) {
    const cVector offset(direction.x() * _border.xsize(), direction.y() * _border.ysize());
    cVector place = pplayer()->position() + 0.4f * offset;
    _border.wrap(place);
    return place;
}

void cGameSpacewar::adjustGameParameters() {
    if (_gameover) return;
    if (health() == 0) {
        _gameover = TRUE;
        setStored("best", std::max(stored("best"), score()));
        return;
    }

    if (score() >= std::int64_t{_lastinvasionscore} + POINTSPERUFO) {
        _lastinvasionscore = score();
        const BOOL firesMissiles = wave() >= 3 && cRandomizer::pinstance()->randomBOOL();
        new cCritterUFO(this, placeAwayFromPlayer(cVector2::randomUnitVector()), firesMissiles);
        playSound("Whoop");
    }

    if (_breather.tick()) {
        launchWave();
    } else if (!_breather.running() && _pbiota->count(RUNTIME_CLASS(cCritterAsteroid)) == 0) {
        ++_level;
        _breather.start(2);
        playSound("Tada");
    }
}

void cGameSpacewar::initializeView(CPopView* pview) {
    pview->setCursor(CPopApp::_hCursorPlay);
}

void cGameSpacewar::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-6.5f, 0, 3.6f));
        pride->setConfined(FALSE);
        pviewer->setFieldOfViewDegrees(58);
    } else if (pviewer->is3D()) {
        pviewer->setViewpoint(cVector(0, -25, 21), cVector(0, -1.4f), FALSE);
        pviewer->setFieldOfViewDegrees(45);
    } else {
        pviewer->setViewpoint();
        pviewer->zoom(0.97f); // so that the border shows
    }
}
