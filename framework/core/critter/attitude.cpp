// A critter's two frames: the way it goes, and the way it faces.
#include "framework/core/biota.h"

#include "framework/base/internal/activity.h"

void cCritter::fixDeepFrame() {
    const cVector oldTangent = _normal * _binormal;
    const cVector oldBinormal = _binormal;
    const cVector change = _tangent - oldTangent;
    // Most critters have not turned, and their frames are as square as rounding allows.
    const Real flaws = change.magnitudeSquared() +
                       (_tangent * _normal - _binormal).magnitudeSquared() +
                       (_binormal * _tangent - _normal).magnitudeSquared();
    if (flaws < 1e-12f) [[likely]]
        return;
    if (!change.isPracticallyZero()) {
        // A critter that is curving roughly toward its normal, or away from it, leans into the
        // curve. Any other carries its normal round with it.
        const cVector bend = change - (change % _tangent) * _tangent;
        const Real agreement = bend.isPracticallyZero() ? 0 : bend.direction() % _normal;
        if (std::abs(agreement) > cVector::PRACTICALLY_PARALLEL_COSINE)
            _normal = agreement > 0 ? bend.direction() : -bend.direction();
        else
            _normal.apply(cMatrix::rotationFromUnitToUnit(oldTangent, _tangent));
    }
    orthonormalize();
    if (_binormal % oldBinormal < 0) {
        _normal = -_normal;
        _binormal = -_binormal;
    }
}

void cCritter::orthonormalize() {
    cMatrix frame(_tangent, _normal, _binormal, {});
    frame.orthonormalize();
    _tangent = frame.column(0);
    _normal = frame.column(1);
    _binormal = frame.column(2);
}

void cCritter::rotate(const cSpin& spin) {
    const cMatrix rotation = cMatrix::rotation(spin);
    for (cVector* vector : {&_tangent, &_normal, &_binormal, &_velocity}) vector->apply(rotation);
    orthonormalize();
}

void cCritter::turnMotion(const cSpin& spin) {
    rotate(spin);
    if (_attitudetomotionlock) copyMotionMatrixToAttitudeMatrix();
}

cMatrix cCritter::attitude() const {
    cMatrix placed = _attitude;
    placed.setLastColumn(_position);
    return placed;
}

void cCritter::setAttitude(const cMatrix& attitude) {
    _attitude = attitude;
    _attitude.setLastColumn(_position);
    if (_attitudetomotionlock) copyAttitudeMatrixToMotionMatrix();
}

void cCritter::setAttitudeTangent(const cVector& direction) {
    if (direction.magnitude() < SMALL_REAL) return;
    cMatrix turned =
        cMatrix::rotationFromUnitToUnit(attitudeTangent(), direction.direction()) * _attitude;
    turned.orthonormalize();
    setAttitude(turned);
}

void cCritter::rotateAttitude(const cSpin& spin) {
    _attitude *= cMatrix::rotation(spin);
    _attitude.orthonormalize(); // or rounding would slowly shrink a critter that keeps turning
}

BOOL cCritter::lookAt(const cVector& point) {
    const cVector direction = point - _position;
    if (direction.magnitude() < SMALL_REAL) return FALSE;
    cMatrix aimed = _attitude;
    aimed.setColumn(0, direction);
    // Keeping the normal through more than a quarter turn would lay a flat critter on its back.
    if (!in3DWorld() && std::abs(direction.z()) < SMALL_REAL)
        aimed.setColumn(1, direction.defaultNormal().direction());
    aimed.orthonormalize();
    setAttitude(aimed);
    return TRUE;
}

BOOL cCritter::lookAtProportional(const cVector& point, Real proportion) {
    const cVector ahead = _position + distanceTo(point) * attitudeTangent();
    return lookAt(ahead + proportion * (point - ahead));
}

void cCritter::animate(Real dt) {
    const pop::CallbackScope scope;
    _animated = true;
    updateAttitude(dt);
    cSprite& sprite = *psprite();
    pop::runMethod(sprite, "animate", [&] { sprite.animate(dt, this); });
}

void cCritter::updateAttitude(Real dt, BOOL forceattitudeupdate) {
    if (_attitudetomotionlock && (forceattitudeupdate || _speed >= _mintwitchthresholdspeed))
        [[likely]]
        return copyMotionMatrixToAttitudeMatrix();
    if (!_attitudetomotionlock && _spin.spinangle() != 0) rotateAttitude(dt * _spin);
    _attitude.setLastColumn(_position);
}

void cCritter::copyMotionMatrixToAttitudeMatrix() {
    _attitude = {_tangent, _normal, _binormal, _position};
}

void cCritter::copyAttitudeMatrixToMotionMatrix() {
    _tangent = attitudeTangent();
    _normal = attitudeNormal();
    _binormal = attitudeBinormal();
    orthonormalize();
    _speed = _velocity.magnitude();
    _velocity = _speed * _tangent;
}

cVector cCritter::globalToLocalDirection(const cVector& v) const {
    return {v % attitudeTangent(), v % attitudeNormal(), v % attitudeBinormal()};
}
