#include "games/racer/car.h"

#include "games/racer/track.h"

cCritterRaceCar::cCritterRaceCar(cGame* pownergame, COLORREF color) : cCritter(pownergame) {
    setSprite(new cSpriteRaceCar);
    psprite()->setFillColor(color);
    setRadius(1.1f);
    setAttitudeToMotionLock(FALSE);
    setListener(new cListenerCar);
    setListenerAcceleration(21);
    setMaxspeed(42);
    setCollideReach(0);
    addForce(new cForceTyres);
}

void cCritterRaceCar::lineUp(int place) {
    reset();
    _nextpoint = -1 - place;
    _lapstart = COUNTDOWN;
    _bestlap = 0;
    moveTo(track::beside(_nextpoint, place % 2 == 0 ? 2.2f : -2.2f));
    setAttitudeTangent(track::directionAt(_nextpoint));
}

void cCritterRaceCar::feellistener(Real dt) {
    if (age() >= COUNTDOWN) cCritter::feellistener(dt);
}

void cCritterRaceCar::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (dt == 0) return;
    passPoints();
    if (track::isOnBooster(position())) {
        if (pcontrols() && speed() < 0.9f * maxspeed()) playSound("Whoop");
        setVelocity(maxspeed() * attitudeTangent());
    }
    if (speed() > 30)
        pop::spark(position() - 1.6f * attitudeTangent(), 0.5f * velocity(), pop::palette::amber,
                   0.45f);
}

// The inspector can set the field to any number.
int cCritterRaceCar::nextPoint() const {
    return std::clamp(_nextpoint, -track::pointCount, 10'000 * track::pointCount);
}

int cCritterRaceCar::lapsDone() const {
    return std::max(nextPoint() - 1, 0) / track::pointCount;
}

bool cCritterRaceCar::isLost() const {
    return distanceTo(track::point(nextPoint())) > 3 * track::halfWidth;
}

// Each point must be passed in turn, so a short cut across the grass gains nothing.
void cCritterRaceCar::passPoints() {
    const int lapsBefore = lapsDone();
    _nextpoint = nextPoint();
    const int lastPossible = _nextpoint + track::pointCount;
    while (_nextpoint < lastPossible && !isLost() &&
           (position() - track::point(_nextpoint)) % track::directionAt(_nextpoint) > 0)
        ++_nextpoint;
    if (lapsDone() == lapsBefore) return;
    const Real lap = age() - std::exchange(_lapstart, age());
    if (_bestlap == 0 || lap < _bestlap) _bestlap = lap;
    addScore(100);
    if (pcontrols()) playSound("Ding");
}

void cListenerRaceRobot::listen(Real dt, cCritter* pcritter) {
    const auto* pcar = dynamic_cast<cCritterRaceCar*>(pcritter);
    if (!pcar) return;
    const cVector goal =
        pcritter->globalToLocalPosition(track::beside(pcar->nextPoint() + 3, _lane));
    const Real turn = pop::math::atan2(goal.y(), goal.x());
    const Real mostTurn = dt * std::abs(CRITTERTURNSPEEDFAST);
    pop::steerVehicle(*pcritter, {.yaw = std::clamp(0.15f * turn, -mostTurn, mostTurn)}, false);
    if (std::abs(turn) < 0.6f || pcritter->speed() < 10)
        pcritter->addAcceleration(pcritter->listeneracceleration() * pcritter->attitudeTangent());
}

cVector cForceTyres::force(cCritter* pcritter) {
    const bool onGrass = track::distanceFromMiddle(pcritter->position()) > track::halfWidth + 0.6f;
    const cVector sliding = pcritter->globalToLocalDirection(pcritter->velocity());
    const cVector slowing((onGrass ? 2.1f : 0.8f) * sliding.x(), 8 * sliding.y());
    return -pcritter->mass() * pcritter->localToGlobalDirection(slowing);
}

void cSpriteRaceCar::imagedraw(cGraphics* pgraphics, int drawflags) {
    // It is drawn larger on the map.
    pgraphics->multMatrix(cMatrix::scale(_radius * (pgraphics->is3D() ? 1 : 1.5f)));
    for (const Real x : {-0.85f, 0.9f})
        for (const Real y : {-0.62f, 0.62f})
            pgraphics->drawblock({cVector(x, y, -0.24f), 0.56f, 0.34f, 0.52f}, CN_DARKGRAY,
                                 drawflags);
    pgraphics->drawblock({cVector(-0.25f, 0, -0.14f), 2, 0.9f, 0.4f}, fillColor(), drawflags);
    pgraphics->drawblock({cVector(1.1f, 0, -0.22f), 1, 0.5f, 0.24f}, fillColor(), drawflags);
    pgraphics->drawblock({cVector(-1.2f, 0, 0.36f), 0.4f, 1.5f, 0.07f}, fillColor(), drawflags);
    pgraphics->drawblock({cVector(-1.15f, 0, 0.2f), 0.2f, 0.3f, 0.3f}, CN_DARKGRAY, drawflags);
    pgraphics->translate({-0.1f, 0, 0.2f});
    pgraphics->setMaterialColor(pop::palette::paper);
    glutSolidSphere(0.28f, 10, 6);
}
