// Facing, as angles. These work in a frame with +y up; pop::UpFrame takes that into a game's world.
#pragma once

#include "framework/math/matrix.h"

/// In radians. With all three 0 it faces -z. A positive yaw turns left, and a positive pitch up.
class OkRotation {
public:
    OkRotation() = default;
    /// In radians.
    OkRotation(Real pitch, Real yaw, Real roll = 0) : _pitch(pitch), _yaw(yaw), _roll(roll) {}

    Real getPitch() const { return _pitch; } ///< up from the horizon
    Real getYaw() const { return _yaw; }     ///< to the left of -z
    Real getRoll() const { return _roll; }   ///< about the way that it faces
    /// All three at once.
    void setRotation(Real pitch, Real yaw, Real roll) { *this = {pitch, yaw, roll}; }

    /// Roll first, then pitch, then yaw.
    cMatrix getMatrix() const;
    /// Turns a point about the origin.
    cVector transformPoint(const cVector& point) const { return getMatrix() * point; }
    // Roll changes none of these three.
    cVector getForwardVector() const; ///< the way that it faces
    cVector getRightVector() const;   ///< it is always level
    /// Square to those two.
    cVector getUpVector() const { return getRightVector() * getForwardVector(); }

    /// A fraction of the way to another, with each angle going the shorter way round.
    OkRotation toward(const OkRotation& other, Real fraction) const;
    bool operator==(const OkRotation&) const = default; ///< exactly
    void Serialize(CArchive& ar);                       ///< stores or loads it

private:
    Real _pitch = 0;
    Real _yaw = 0;
    Real _roll = 0;
};

/// Okinawa's sums for turning directions into angles.
struct OkMath {
    /// The yaw is 0 for a direction that is all but vertical.
    static void directionVectorToAngles(const cVector& direction, Real& pitch, Real& yaw);
    /// The same, where either pointer may be null.
    static void directionVectorToAngles(const cVector& direction, Real* ppitch, Real* pyaw);
    /// `up` matters only in a vertical view, where it chooses the top of the screen.
    static OkRotation lookAt(const cVector& eye, const cVector& target,
                             const cVector& up = {0, 1, 0});
};

namespace pop {

/// From degrees.
constexpr Real radians(Real degrees) {
    return static_cast<Real>(degrees * (PI / 180));
}
/// From radians.
constexpr Real degrees(Real radians) {
    return static_cast<Real>(radians * (180 / PI));
}
/// The same direction, as an angle above -PI and up to PI.
Real wrappedAngle(Real angle);

} // namespace pop
