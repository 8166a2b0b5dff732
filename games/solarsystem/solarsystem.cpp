#include "games/solarsystem/solarsystem.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

namespace {

constexpr std::array<Real, 3> planetDistances = {4.4f, 7.6f, 13.4f};
const cVector shipStart(0, -10.5f);

} // namespace

cGameSpacewarSun::cGameSpacewarSun() {
    cCritter::SAFEWAIT = 1.5f;
    cListener::CRITTERTURNSPEEDSLOW = 1.8f;
    cListener::CRITTERTURNSPEEDFAST = 4.4f;
    setBorder(40, 30);
    _sky = {RGB(10, 5, 16), RGB(150, 50, 90), amber};
    plightingmodel()->setSun(cVector(0, 1, -2));
    _menuflags &= ~(MENU_COUNT | MENU_SHAPE);
    _arrayHCURSOR[0] = CPopApp::_hCursorPlay;

    auto* pship = new cCritterArmedPlayerSpacewar(this);
    pship->setRadius(0.9f);
    pship->setListenerAcceleration(7);
    pship->setBulletClass(RUNTIME_CLASS(cCritterBulletSolar));
    setPlayer(pship);
    pship->reset();
}

cVector cGameSpacewarSun::orbitVelocityAt(const cVector& position) {
    return std::sqrt(SUNPULL / position.magnitude()) * position.defaultNormal().direction();
}

void cGameSpacewarSun::putInOrbit(cCritter& critter, const cVector& position) {
    critter.moveTo(position);
    critter.setVelocity(orbitVelocityAt(position));
    critter.addForce(new cForceObjectGravity(_psun, SUNPULL / _psun->mass()));
}

void cGameSpacewarSun::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _psun = new cCritterPlanet(this, {}, 1.9f, RGB(255, 226, 130));
    new cCritterPlanet(this, {-planetDistances[0], 0}, 0.5f, RGB(206, 170, 140));
    _pearth = new cCritterPlanet(this, {planetDistances[1], 0}, 1.1f);
    _pearth->setSprite(new cSpriteIcon(IDB_EARTH));
    _pearth->setRadius(1.1f);
    _pearth->setHealth(EARTHHEALTH);
    new cCritterPlanet(this, {0, planetDistances[2]}, 0.8f, coral);

    pplayer()->clearForcearray();
    putInOrbit(*pplayer(), shipStart);
    _untilnextcomet.start(0.3f);
}

void cGameSpacewarSun::adjustGameParameters() {
    if (_gameover) return;
    if (_untilnextcomet.tick()) {
        auto* pcomet = new cCritterComet(this, _pearth);
        const cVector way = cVector2::randomUnitVector();
        putInOrbit(*pcomet, cVector(19 * way.x(), 14.5f * way.y()));
        _untilnextcomet.start(2.6f - 0.055f * score()); // they come faster toward the end
    }
    if (pplayer()->distanceTo(_psun) < _psun->radius() + pplayer()->radius() + 0.1f) {
        pplayer()->damage(1);
        pplayer()->clearForcearray();
        putInOrbit(*pplayer(), shipStart);
    }
    _gameover = health() == 0 || earthHealth() == 0 || score() >= COMETSTOWIN;
}

void cGameSpacewarSun::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-8, 0, 5));
        pride->setConfined(FALSE);
        pviewer->setFieldOfViewDegrees(58);
        return;
    }
    pviewer->setViewpoint(cVector(0, -32, 30), cVector(0, -1.5f), FALSE);
    if (pviewer->is3D())
        pviewer->setFieldOfViewDegrees(42);
    else
        pviewer->setViewpoint();
}

// Where the ship will be in the next four seconds, if it does not thrust.
void cGameSpacewarSun::drawCourse(cGraphics* pgraphics) {
    constexpr int ticksAhead = 4 * pop::ticksPerSecond;
    cVector place = pplayer()->position();
    cVector velocity = pplayer()->velocity();
    for (int tick = 1; tick <= ticksAhead && place.magnitude() > _psun->radius(); ++tick) {
        velocity -= pop::tickSeconds * SUNPULL / place.magnitudeSquared() * place.direction();
        place += pop::tickSeconds * velocity;
        if (tick % 12 == 0) pgraphics->drawglow(place, 0.25f, cyan, 1 - Real(tick) / ticksAhead);
    }
}

void cGameSpacewarSun::drawBackground(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->drawsky(_sky);
    const cColorStyle faint(FALSE, TRUE, slate, slate, 1, 0, 0.35f);
    for (const Real distance : planetDistances) pgraphics->drawcircle({}, distance, &faint);
    pgraphics->drawglow({}, 9, coral, 0.5f);
    pgraphics->drawglow({}, 5, amber);
    if (health() > 0) drawCourse(pgraphics);
}

void cGameSpacewarSun::drawHud(pop::Hud& hud) {
    drawFigure(hud, pop::Align::left, "COMETS LEFT",
               COMETSTOWIN - std::clamp(score(), 0, COMETSTOWIN));
    hud.text("EARTH", hud.width() / 2, 20,
             {.size = 15, .color = slate, .align = pop::Align::center});
    hud.bar({hud.width() / 2 - 70, 44, 140, 14}, Real(earthHealth()) / EARTHHEALTH,
            RGB(80, 160, 255));
    drawHealth(hud, health(), cCritterArmedPlayerSpacewar::FULLHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "SOLAR SYSTEM",
                            .subheading = "Shoot 25 comets before they wreck the Earth.\nThe dots "
                                          "show where gravity is taking you.",
                            .rows = {{"Left, Right", "turn"},
                                     {"Up, Down", "thrust and reverse"},
                                     {"Space or click", "fire"}},
                            .prompt = "Press Enter to start",
                            .accent = amber});
    if (phase() == pop::Phase::over)
        drawEnding(hud, score() >= COMETSTOWIN, {{"Comets shot", std::to_string(score())}});
}
