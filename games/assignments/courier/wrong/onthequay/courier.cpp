// A wrong answer: it moves to its seat after addRider, which puts it back at the old offset.
#include "courier.h"

void cCourierController::update(float dt, const OkInputState& input, OkObject& courier) {
    const bool isKeyHeld = input.forward || input.backward || input.strafeLeft || input.strafeRight;
    if (isKeyHeld || input.action1) _path.clear();

    if (input.action1) {
        if (courier.pcarrier())
            getOff(courier);
        else
            board(courier);
    }
    if (courier.pcarrier()) return;

    const cVector wish(input.strafeRight - input.strafeLeft, input.forward - input.backward);
    if (isOnAutopilot())
        drive(courier, autopilotVelocity(dt, courier.position()));
    else
        drive(courier, wish.isZero() ? wish : WALKSPEED * wish.direction());
}

void cCourierController::startAutopilot(const cVector& from, const cVector& to) {
    _path = _pmap->findPath(from, to);
}

bool cCourierController::isOnAutopilot() const {
    return !_path.empty();
}

void cCourierController::board(OkObject& courier) const {
    pop::Mover* pnearest = nullptr;
    Real least = REACH;
    for (pop::Mover* pferry : courier.pgame()->pbiota()->all<pop::Mover>()) {
        const Real gap = courier.distanceTo(pferry->position());
        if (gap > least) continue;
        least = gap;
        pnearest = pferry;
    }
    if (!pnearest) return;
    pnearest->addRider(&courier, pop::Riding::seated);
    courier.moveTo(pnearest->position());
}

void cCourierController::getOff(OkObject& courier) const {
    for (const cVector& quay : _pmap->places("q")) {
        if (courier.distanceTo(quay) > REACH) continue;
        courier.pcarrier()->removeRider(&courier);
        courier.moveTo(quay);
        return;
    }
}

cVector cCourierController::autopilotVelocity(Real dt, const cVector& position) {
    // A point counts as reached once it is less than one tick's walk away.
    const Real stride = WALKSPEED * dt;
    while (!_path.empty() && position.distanceTo(_path.front()) < stride)
        _path.erase(_path.begin());
    if (_path.empty()) return cVector(0, 0);
    return WALKSPEED * (_path.front() - position).direction();
}
