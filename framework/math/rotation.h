// Facing, as angles. These work in a frame with +y up; pop::UpFrame takes that into a game's world.
#pragma once

#include "framework/math/matrix.h"

/// In radians. With all three 0 it faces -z. A positive yaw turns left, and a positive pitch up.
class OkRotation {
public:
    OkRotation() = default;
    OkRotation(Real pitch, Real yaw, Real roll = 0) : _pitch(pitch), _yaw(yaw), _roll(roll) {}

    Real getPitch() const { return _pitch; }
    Real getYaw() const { return _yaw; }
    Real getRoll() const { return _roll; }
    void setRotation(Real pitch, Real yaw, Real roll) { *this = {pitch, yaw, roll}; }

    /// Roll first, then pitch, then yaw.
    cMatrix getMatrix() const;
    cVector transformPoint(const cVector& point) const { return getMatrix() * point; }
    // Roll changes none of these three.
    cVector getForwardVector() const;
    cVector getRightVector() const;
    cVector getUpVector() const { return getRightVector() * getForwardVector(); }

    /// A fraction of the way to another, with each angle going the shorter way round.
    OkRotation toward(const OkRotation& other, Real fraction) const;
    bool operator==(const OkRotation&) const = default;
    void Serialize(CArchive& ar);

private:
    Real _pitch = 0;
    Real _yaw = 0;
    Real _roll = 0;
};

struct OkMath {
    /// The yaw is 0 for a direction that is all but vertical.
    static void directionVectorToAngles(const cVector& direction, Real& pitch, Real& yaw);
    static void directionVectorToAngles(const cVector& direction, Real* ppitch, Real* pyaw);
    /// `up` matters only in a vertical view, where it chooses the top of the screen.
    static OkRotation lookAt(const cVector& eye, const cVector& target,
                             const cVector& up = {0, 1, 0});
};

namespace pop {

constexpr Real radians(Real degrees) {
    return static_cast<Real>(degrees * (PI / 180));
}
constexpr Real degrees(Real radians) {
    return static_cast<Real>(radians * (180 / PI));
}
/// The same direction, as an angle above -PI and up to PI.
Real wrappedAngle(Real angle);

} // namespace pop
