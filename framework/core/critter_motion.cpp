// How a critter gets from one place to the next: listener, forces, velocity and edges.
#include "framework/base/error.h"
#include "framework/base/internal/stock.h"
#include "framework/base/log.h"
#include "framework/core/biota.h"
#include "framework/core/critter.h"
#include "framework/core/internal/activity.h"
#include "framework/core/internal/tracer.h"

#include <algorithm>
#include <fmt/core.h>

void cCritter::feellistener(Real dt) {
    const pop::CallbackScope scope;
    cListener* listener = plistener();
    if (!_pownerbiota && pop::isStock(*listener) && typeid(*listener) != typeid(cListener))
        pop::fail(
            fmt::format("{} cannot read the controller until its {} is in a game. Pass the game "
                        "to the critter's constructor, or call cGame::add.",
                        pop::className(*listener), pop::className(*this)));
    const Real speedBefore = _speed;
    pop::activity.critterId = _id;
    pop::activity.critter = &typeid(*this);
    pop::activity.listener = &typeid(*listener);
    listener->listen(dt, this);
    pop::activity.listener = nullptr;
    if (_speed > _maxspeed && _speed != speedBefore && pop::isStock(*listener))
        _expectedspeed = _speed;
}

int cCritter::move(Real dt) {
    _age += dt;
    _oldposition = _position;
    if (_fixedflag || (_pride && riding() == pop::Riding::seated)) return BOX_INSIDE;
    const Real speedBefore = _velocity.magnitude();
    _velocity += dt * _acceleration;
    limitSpeed(speedBefore);
    if (pop::Tracer* tracer = pop::Tracer::current) {
        tracer->accelerate(*this, dt);
        tracer->note(*this, "its maxspeed");
        tracer->coast(*this, dt);
    }
    _movedto = _position;
    addvelocityandcheckedges(dt);
    if (_movedto) _movedto = _position;
    followVelocity();
    _expectedspeed = _speed;
    return _outcode;
}

void cCritter::limitSpeed(Real speedbefore) {
    const Real speed = _velocity.magnitude();
    const Real limit = std::max(_maxspeed, 0.0f);
    if (speed <= limit) return;
    _velocity *= limit / speed;
    // Forces and bounces press against the limit all the time. Only a speed that was asked for,
    // and not given, is a surprise.
    if (speedbefore <= 1.01f * std::max(limit, _expectedspeed)) return;
    const std::string name = pop::className(*this);
    pop::warnOnce("maxspeed " + name,
                  fmt::format("{} was given speed {:.3g}, and its maxspeed cut that to {:.3g}. "
                              "Call setMaxspeed to let it go faster.",
                              name, speedbefore, limit));
}

void cCritter::addvelocityandcheckedges(Real dt) {
    if (_wrapflag == BOUNCE) {
        _outcode = _movebox.innerBox(radius()).addBounce(_position, _velocity, _bounciness, dt);
        return;
    }
    _position += dt * _velocity;
    if (_wrapflag == CLAMP)
        _outcode = _movebox.innerBox(radius()).clamp(_position, _velocity);
    else
        _outcode = wrapPosition();
}

int cCritter::wrapPosition() {
    const cVector unwrapped = _position;
    std::array<cVector, 3> ghosts;
    const int outcode = _movebox.wrap(_position, ghosts[0], ghosts[1], ghosts[2], radius());
    const cVector shift = _position - unwrapped;
    if (shift.magnitude() < 2 * cRealBox::MINSIZE || !shift.isFinite()) return outcode;
    // The past comes along, so that nothing sees a dash across the whole world.
    _oldposition += shift;
    if (_lastpose) _lastpose->position += shift;
    _movedto.reset();
    _jumped = true;
    return outcode;
}

void cCritter::update(CPopView* /*pactiveview*/, Real /*dt*/) {
    const pop::CallbackScope scope;
    feelforce();
    if (_usefixedlifetime && _age > _fixedlifetime) dieOfOldAge();
    if (_binormal != cVector::ZAXIS && !in3DWorld()) fixNormalAndBinormal();
}

void cCritter::feelforce() {
    const pop::CallbackScope scope;
    cVector sum;
    pop::Tracer* const tracer = pop::Tracer::current;
    if (tracer) tracer->clearForces(*this);
    _forcearray.forEach([&](cForce& force) {
        const std::type_info& type = typeid(force); // first, since a force may delete itself
        const cVector push = force.force(this);
        sum += push;
        if (tracer) tracer->addForce(*this, pop::className(type), push);
    });
    _acceleration = _mass > 0 ? sum / _mass : cVector();
}

void cCritter::setVelocity(const cVector& velocity) {
    _velocity = velocity;
    followVelocity();
}

void cCritter::followVelocity() {
    _speed = _velocity.magnitude();
    if (_speed > SMALL_REAL && std::isfinite(_speed))
        _tangent = _velocity / _speed;
    else if (_speed <= SMALL_REAL)
        _speed = 0;
    fixNormalAndBinormal();
}

void cCritter::setTangent(const cVector& direction) {
    const cVector tangent = in3DWorld() ? direction : cVector2(direction);
    if (tangent.magnitude() < SMALL_REAL) return;
    _tangent = tangent.direction();
    _velocity = _velocity.magnitude() * _tangent;
    fixNormalAndBinormal();
}

int cCritter::moveTo(const cVector& position, BOOL treatascontinuousmotion) {
    _position = position;
    _movedto.reset();
    _outcode = _wrapflag == WRAP ? wrapPosition() : clamp();
    if (!treatascontinuousmotion) {
        _oldposition = _position;
        _jumped = true;
        if (_lastpose && _position.isFinite()) _lastpose->position = _position;
    }
    _attitude.setLastColumn(_position);
    return _outcode;
}

int cCritter::moveToProportional(const cVector& position, Real proportion) {
    return moveTo(_position + proportion * (position - _position), TRUE);
}

int cCritter::dragTo(const cVector& position, Real dt) {
    const cVector start = _position;
    _oldposition = start;
    _position = position;
    if (!in3DWorld()) _position.setZ(start.z());
    _outcode = clamp(_dragbox);
    if (dt > 0) setVelocity((_position - start) / dt);
    _expectedspeed = _speed;
    return _outcode;
}

int cCritter::clamp(const cRealBox& box) {
    return box.innerBox(radius()).clamp(_position);
}

int cCritter::setMoveBox(const cRealBox& box) {
    _movebox = box;
    return clamp();
}

cRealBox cCritter::realBox() const {
    const Real width = 2 * radius();
    return {_position, width, width, _movebox.isFlat() ? 0 : width};
}

void cCritter::setWrapflag(int wrapflag) {
    if (wrapflag != BOUNCE && wrapflag != WRAP && wrapflag != CLAMP)
        pop::fail(fmt::format("{} was given the wrapflag {}. Use cCritter::BOUNCE, WRAP or CLAMP.",
                              pop::className(*this), wrapflag));
    _wrapflag = wrapflag;
    if (_wrapflag != WRAP) clamp();
}
