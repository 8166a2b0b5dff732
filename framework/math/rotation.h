// Orientations as pitch, yaw and roll. These assume that +y is up; pop::UpFrame converts to a
// game's world, whose up may be +z.
#pragma once

#include "framework/math/matrix.h"

/// An orientation as pitch, yaw and roll, in radians, with +y up. With all three 0 it faces -z. A
/// positive yaw turns left, and a positive pitch turns up.
class OkRotation {
public:
    OkRotation() = default;
    /// Makes a rotation from angles in radians. Use pop::radians to convert from degrees.
    OkRotation(Real pitch, Real yaw, Real roll = 0) : _pitch(pitch), _yaw(yaw), _roll(roll) {}

    Real getPitch() const { return _pitch; } ///< The angle above the horizon, in radians.
    Real getYaw() const { return _yaw; }     ///< The angle to the left of -z, in radians.
    Real getRoll() const { return _roll; }   ///< The angle about the forward axis, in radians.
    /// Sets all three angles, in radians.
    void setRotation(Real pitch, Real yaw, Real roll) { *this = {pitch, yaw, roll}; }

    /// Returns the rotation as a matrix, which applies the roll first, then the pitch, then the
    /// yaw.
    cMatrix getMatrix() const;
    /// Returns the point rotated about the origin.
    cVector transformPoint(const cVector& point) const { return getMatrix() * point; }
    /// The unit vector in the direction that the rotation faces. Roll does not change it.
    cVector getForwardVector() const;
    /// The unit vector to the right. It is always horizontal, since roll does not change it.
    cVector getRightVector() const;
    /// The upward unit vector that is perpendicular to the forward and right vectors. Roll does not
    /// change it.
    cVector getUpVector() const { return getRightVector() * getForwardVector(); }

    /// Returns the rotation that is a fraction (0 to 1) of the way from this one to `other`. Each
    /// angle goes the shorter way round.
    OkRotation toward(const OkRotation& other, Real fraction) const;
    /// Whether all three angles are exactly equal, with no allowance for rounding.
    bool operator==(const OkRotation&) const = default;
    /// Saves or loads the three angles.
    void Serialize(CArchive& ar);

private:
    Real _pitch = 0;
    Real _yaw = 0;
    Real _roll = 0;
};

/// Functions that convert directions to angles, named as in the Okinawa engine. They take +y as up.
struct OkMath {
    /// Sets `pitch` and `yaw`, in radians, to the angles that face along `direction`. The yaw is 0
    /// for a direction that is almost vertical.
    static void directionVectorToAngles(const cVector& direction, Real& pitch, Real& yaw);
    /// Sets `*ppitch` and `*pyaw`, in radians, to the angles that face along `direction`. Pass null
    /// for an angle that you do not need.
    static void directionVectorToAngles(const cVector& direction, Real* ppitch, Real* pyaw);
    /// Returns the rotation that looks from `eye` toward `target`. `up` matters only when looking
    /// straight up or down, where it chooses which direction is the top of the screen.
    static OkRotation lookAt(const cVector& eye, const cVector& target,
                             const cVector& up = {0, 1, 0});
};

namespace pop {

/// Converts degrees to radians.
constexpr Real radians(Real degrees) {
    return static_cast<Real>(degrees * (PI / 180));
}
/// Converts radians to degrees.
constexpr Real degrees(Real radians) {
    return static_cast<Real>(radians * (180 / PI));
}
/// Adds or subtracts whole turns so that the angle, in radians, is above -PI and at most PI.
Real wrappedAngle(Real angle);

} // namespace pop
