// Whether two critters touch, and how they bounce.
#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/critter.h"
#include "framework/core/internal/bodies/contacts.h"

#include <fmt/format.h>

int cCritter::collidesWith(cCritter* pother) {
    const cCritter& other = pop::required(pother, "cCritter::collidesWith");
    if (_fixedflag && other._fixedflag) return cCollider::DONTCOLLIDE;
    if (_collidepriority == other._collidepriority) return cCollider::COLLIDEEITHERWAY;
    return _collidepriority > other._collidepriority ? cCollider::COLLIDEASCALLER
                                                     : cCollider::COLLIDEASARG;
}

BOOL cCritter::collide(cCritter* pother) {
    cCritter& other = pop::required(pother, "cCritter::collide");
    if (_isbox || other._isbox) [[unlikely]]
        return _isbox ? pop::collideWithSolids(other, *this) : pop::collideWithSolids(*this, other);
    const Real myRadius = radius();
    const Real otherRadius = other.radius();
    const cVector offset = wrappedOffsetTo(&other);
    const Real contactDistance = myRadius + otherRadius;
    const Real overlap = contactDistance - offset.magnitude();
    if (!(overlap >= 0) || &other == this || myRadius <= 0 || otherRadius <= 0) [[likely]]
        return FALSE;
    if (!_solid || !other._solid) return FALSE;
    pushApart(other, offset.direction(), overlap, myRadius / contactDistance);
    return TRUE;
}

void cCritter::pushApart(cCritter& other, const cVector& toward, Real overlap, Real myshare) {
    const pop::CallbackScope scope;
    if (_fixedflag) pop::landBall(other, *this, toward);
    if (other._fixedflag) pop::landBall(*this, other, -toward);
    if (!_acceleration.isZero()) overlap = pop::overlapToUndo(*this, other, toward, overlap);
    bounceOff(other, toward);
    const Real share = _fixedflag ? 0 : other._fixedflag ? 1 : myshare;
    if (!_fixedflag) moveTo(_position - share * overlap * toward, TRUE);
    if (!other._fixedflag) other.moveTo(other._position + (1 - share) * overlap * toward, TRUE);
}

void cCritter::bounceOff(cCritter& other, const cVector& toward) {
    const Real myApproach = _fixedflag ? 0 : _velocity % toward;
    const Real otherApproach = other._fixedflag ? 0 : other._velocity % toward;
    if (myApproach <= otherApproach) return; // they are parting already

    // In an elastic bounce, each critter's speed along the line is mirrored in that of their
    // centre of mass. A fixed critter counts as infinitely heavy.
    const Real totalMass = _mass + other._mass;
    const Real myWeight = _fixedflag         ? 1
                          : other._fixedflag ? 0
                          : totalMass > 0    ? _mass / totalMass
                                             : 0.5f;
    const Real centerSpeed = myWeight * myApproach + (1 - myWeight) * otherApproach;
    const auto rebound = [&](cCritter& critter, Real approach) {
        if (critter._fixedflag || critter._absorberflag) return;
        critter.addVelocity((critter._bounciness * (2 * centerSpeed - approach) - approach) *
                            toward);
        critter._expectedspeed = critter._speed;
    };
    rebound(*this, myApproach);
    rebound(other, otherApproach);
}

void cCritter::setCollideReach(Real margin) {
    if (!(margin >= 0))
        pop::fail(fmt::format("{} called setCollideReach({}). Give it 0 or more.",
                              pop::className(*this), margin));
    _collidereach = margin;
}

void cCritter::setAbsorberflag(BOOL absorber) {
    _absorberflag = absorber;
    _bounciness = absorber ? 0 : 1;
}

Real cCritter::distanceTo(const cCritter* pother) const {
    return checkedSelf().distanceTo(pop::required(pother, "cCritter::distanceTo").position());
}

cVector cCritter::directionTo(cCritter* pother) {
    return (pop::required(pother, "cCritter::directionTo").position() - position()).direction();
}

cDistanceAndDirection cCritter::distanceAndDirectionTo(cCritter* pother) {
    return {distanceTo(pother), directionTo(pother)};
}

cVector cCritter::wrappedOffsetTo(const cCritter* pother) const {
    const cCritter& other = pop::required(pother, "cCritter::wrappedOffsetTo");
    const bool bothWrap = _wrapflag == WRAP && other._wrapflag == WRAP;
    return bothWrap ? offsetAcrossEdges(other) : other._position - _position;
}

cVector cCritter::offsetAcrossEdges(const cCritter& other) const {
    cVector offset = other._position - _position;
    const cVector size = _movebox.size();
    for (int axis = 0; axis < (_movebox.isFlat() ? 2 : 3); ++axis) {
        if (std::abs(offset[axis]) <= size[axis] / 2) continue;
        if (!_pownerbiota || _movebox != other._movebox || isWall() || other.isWall()) break;
        offset[axis] -= std::copysign(size[axis], offset[axis]);
    }
    return offset;
}

BOOL cCritter::touch(cCritter* pother) {
    cCritter& other = pop::required(pother, "cCritter::touch");
    if (checkedSelf()._istombstone || other.checkedSelf()._istombstone) return FALSE;
    if (other.isWall() && !isWall()) return other.touch(this); // which knows its box
    if (_isbox || other._isbox)
        return _isbox ? pop::isInContact(other, *this) : pop::isInContact(*this, other);
    return &other != this && wrappedOffsetTo(&other).magnitude() < radius() + other.radius();
}

BOOL cCritter::touch(const cVector& point) {
    return _isbox ? pop::isInside(point, *this) : distanceTo(point) < radius();
}

BOOL cCritter::contains(cCritter* pother) {
    const cCritter& other = pop::required(pother, "cCritter::contains");
    return wrappedOffsetTo(&other).magnitude() + other.radius() < radius();
}

std::optional<Real> cCritter::firstContact(const cVector& offset, const cVector& travel,
                                           Real ballradius) const {
    if (_isbox) return pop::firstTouch(_position + offset, travel, ballradius, *this);
    const Real closing = -(offset % travel);
    if (closing <= 0) return std::nullopt;
    const Real reach = radius() + ballradius;
    const Real discriminant =
        closing * closing - travel.magnitudeSquared() * (offset.magnitudeSquared() - reach * reach);
    if (!(discriminant > 0)) return std::nullopt;
    const Real fraction = (closing - std::sqrt(discriminant)) / travel.magnitudeSquared();
    if (fraction > 1) return std::nullopt;
    return fraction > 0 ? fraction : 0;
}
