// Another right answer: it counts along the path, and shortens a step to land on each point.
#include "courier.h"

void cCourierController::update(float dt, const OkInputState& input, OkObject& courier) {
    if (dt == 0) return; // Time stands still on the title screen, and when the game is over.

    // This asks about each key, since two opposite keys cancel, and must still take over.
    if (input.forward || input.backward || input.strafeLeft || input.strafeRight || input.action1)
        stopAutopilot();

    if (input.action1) {
        if (courier.pcarrier())
            getOff(courier);
        else
            board(courier);
    }
    if (courier.pcarrier()) return;

    const cVector wish(input.strafeRight - input.strafeLeft, input.forward - input.backward);
    if (isOnAutopilot())
        drive(courier, autopilotVelocity(courier.position(), dt));
    else
        drive(courier, wish.isZero() ? wish : WALKSPEED * wish.direction());
}

void cCourierController::startAutopilot(const cVector& from, const cVector& to) {
    _path = _pmap->findPath(from, to);
    _next = 0;
}

bool cCourierController::isOnAutopilot() const {
    return _next < _path.size();
}

void cCourierController::board(OkObject& courier) {
    pop::Mover* pnearest = nullptr;
    Real least = REACH;
    for (pop::Mover* pferry : courier.pgame()->pbiota()->all<pop::Mover>()) {
        const Real distance = courier.position().distanceTo(pferry->position());
        if (distance > least) continue;
        least = distance;
        pnearest = pferry;
    }
    if (!pnearest) return;
    courier.moveTo(pnearest->position());
    pnearest->addRider(&courier, pop::Riding::seated);
}

void cCourierController::getOff(OkObject& courier) {
    for (const cVector& quay : _pmap->places("q")) {
        if (courier.position().distanceTo(quay) > REACH) continue;
        // The courier leaves with the ferry's velocity, which update then replaces.
        courier.pcarrier()->removeRider(&courier);
        courier.moveTo(quay);
        return;
    }
}

cVector cCourierController::autopilotVelocity(const cVector& here, Real dt) {
    const cVector gap = _path[_next] - here;
    if (gap.magnitude() > WALKSPEED * dt) return WALKSPEED * gap.direction();

    // The point is less than one step away, so a slower step lands right on it.
    ++_next;
    return gap / dt;
}

void cCourierController::stopAutopilot() {
    _path.clear();
    _next = 0;
}
