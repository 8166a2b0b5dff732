// How a critter gets from one place to the next: velocity and edges.
#include "framework/base/error.h"

#include "framework/base/log.h"
#include "framework/core/biota.h"
#include "framework/core/critter.h"
#include "framework/core/internal/bodies/body.h"
#include "framework/core/internal/critterlist/neighbourcache.h"
#include "framework/core/internal/quickturns.h"
#include "framework/core/internal/tracing/tracer.h"

#include <algorithm>
#include <fmt/format.h>

using pop::lanesOf;
using pop::QuickTurns;

namespace {

[[gnu::cold]] void warnOfCutSpeed(const cCritter& critter, Real speed, Real limit) {
    const std::string name = pop::className(critter);
    pop::warnOnce("maxspeed " + name,
                  fmt::format("{} was given speed {:.3g}, and its maxspeed cut that to {:.3g}. "
                              "Call setMaxspeed to let it go faster.",
                              name, speed, limit));
}

} // namespace

// QuickTurns::move does the same for the commonest case.
int cCritter::move(Real dt) {
    _age += dt;
    _oldposition = _position;
    if (_fixedflag || (_pride && riding() == pop::Riding::seated)) return BOX_INSIDE;
    const cVector velocityBefore = _velocity;
    _velocity += dt * _acceleration;
    if (QuickTurns::mayBeTooFast(lanesOf(_velocity), _maxspeed)) limitSpeed(velocityBefore);
    if (pop::Tracer* tracer = pop::Tracer::current) [[unlikely]] {
        tracer->accelerate(*this, dt);
        tracer->note(*this, "its maxspeed");
        if (!_isbox) tracer->coast(*this, dt);
    }
    _movedto = _position;
    addvelocityandcheckedges(dt);
    if (_movedto) _movedto = _position;
    followVelocity();
    _expectedspeed = _speed;
    return _outcode;
}

void cCritter::limitSpeed(const cVector& velocitybefore) {
    const Real limit = std::max(_maxspeed, 0.0f);
    // A box falls and jumps freely, so only the level part of its velocity is limited.
    const pop::Vertical vertical = _isbox ? pop::verticalOf(*this) : pop::Vertical();
    const cVector level = vertical.level(_velocity);
    if (level.magnitude() <= limit) return;
    const cVector limited = level * (limit / level.magnitude());
    _velocity = _isbox ? limited + (_velocity - level) : limited;
    // Forces and bounces press against the limit all the time. Only a speed that was asked for,
    // and not given, is a surprise.
    const Real asked = vertical.level(velocitybefore).magnitude();
    if (asked > 1.01f * std::max(limit, _expectedspeed)) warnOfCutSpeed(*this, asked, limit);
}

void cCritter::addvelocityandcheckedges(Real dt) {
    if (_isbox) [[unlikely]]
        return planBoxMove(dt);
    const cVector ahead = _position + dt * _velocity;
    const Real size = radius();
    if (dt >= QuickTurns::shortestMove &&
        QuickTurns::isClearOfEdges(_movebox, lanesOf(ahead), size)) [[likely]] {
        _position = ahead;
        _outcode = BOX_INSIDE;
    } else if (_wrapflag == BOUNCE) {
        _outcode = _movebox.innerBox(size).addBounce(_position, _velocity, _bounciness, dt);
    } else {
        _position = ahead;
        _outcode = _wrapflag == CLAMP ? _movebox.innerBox(size).clamp(_position, _velocity)
                                      : wrapPosition();
    }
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

BOOL cCritter::in3DWorld() {
    return !(_pownerbiota ? _pownerbiota->border() : _movebox).isFlat();
}

void cCritter::followVelocity() {
    QuickTurns::measureVelocity(*this, lanesOf(_velocity));
    fixNormalAndBinormal();
}

void cCritter::fixNormalAndBinormal() {
    in3DWorld() ? fixDeepFrame() : QuickTurns::fixFlatFrame(*this);
}

void cCritter::setVelocity(const cVector& velocity) {
    checkChange("setVelocity");
    _velocity = velocity;
    _velocityset = true;
    if (_isbox) _pbody->driven = true;
    followVelocity();
}

void cCritter::setTangent(const cVector& direction) {
    const cVector tangent = in3DWorld() ? direction : cVector2(direction);
    if (tangent.magnitude() < SMALL_REAL) return;
    _tangent = tangent.direction();
    _velocity = _velocity.magnitude() * _tangent;
    fixNormalAndBinormal();
}

int cCritter::moveTo(const cVector& position, BOOL treatascontinuousmotion) {
    checkChange("moveTo");
    const cVector from = std::exchange(_position, position);
    _movedto.reset();
    _outcode = _wrapflag == WRAP ? wrapPosition() : clamp();
    if (_isbox)
        noteBoxMove(from, treatascontinuousmotion && (_wrapflag != WRAP || _position == position));
    if (!treatascontinuousmotion) {
        _oldposition = _position;
        _jumped = true;
        if (_lastpose && _position.isFinite()) _lastpose->position = _position;
    }
    _attitude.setLastColumn(_position);
    reportMove();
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
    reportMove();
    return _outcode;
}

int cCritter::clamp(const cRealBox& box) {
    if (_isbox) return clampBox(box);
    const Real size = radius();
    if (QuickTurns::isClearOfEdges(box, lanesOf(_position), size)) return BOX_INSIDE;
    const int outcode = box.innerBox(size).clamp(_position);
    reportMove();
    return outcode;
}

void cCritter::reportMove() const {
    if (_pownerbiota) _pownerbiota->_pneighbours->noteMove(_slot);
}

cSprite* cCritter::psprite() {
    if (_pownerbiota) _pownerbiota->_pneighbours->expectResize(_slot);
    return _psprite ? _psprite : (_psprite = new cSprite);
}

int cCritter::setMoveBox(const cRealBox& box) {
    _movebox = box;
    return clamp();
}

cRealBox cCritter::realBox() const {
    const cVector size = 2 * (_isbox ? _pbody->half : cVector(radius(), radius(), radius()));
    return {_position, size.x(), size.y(), _movebox.isFlat() ? 0 : size.z()};
}

void cCritter::setWrapflag(int wrapflag) {
    if (wrapflag != BOUNCE && wrapflag != WRAP && wrapflag != CLAMP)
        pop::fail(fmt::format("{} was given the wrapflag {}. Use cCritter::BOUNCE, WRAP or CLAMP.",
                              pop::className(*this), wrapflag));
    _wrapflag = wrapflag;
    if (_wrapflag != WRAP) clamp();
}
