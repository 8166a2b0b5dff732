// Points and directions. The world is right-handed; a flat one is the xy plane, seen from +z.
#pragma once

#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <iosfwd>

class CArchive;
class cMatrix3;
class cSpin;

namespace pop {
class FieldVisitor;
}

/// As in the book, `u % v` is the dot product and `u * v` is the cross product.
class cVector3 {
public:
    static const cVector3 ZEROVECTOR, XAXIS, YAXIS, ZAXIS;
    static constexpr Real PRACTICALLY_ZERO = 0.001f;
    static constexpr Real PRACTICALLY_PARALLEL_COSINE = 0.8f;

    constexpr cVector3() : _xyz(0, 0, 0) {}
    constexpr cVector3(Real x, Real y, Real z = 0) : _xyz(x, y, z) {} ///< a flat game leaves z out
    constexpr cVector3(const glm::vec3& xyz) : _xyz(xyz) {}           ///< from GLM's
    constexpr operator glm::vec3() const { return _xyz; }             ///< to GLM's

    constexpr Real x() const { return _xyz.x; } ///< rightward, in a flat view
    constexpr Real y() const { return _xyz.y; } ///< upward, in a flat view
    constexpr Real z() const { return _xyz.z; } ///< toward the viewer, in a flat view
    /// Axis 0, 1 and 2 are x, y and z.
    Real operator[](int axis) const { return axis == 0 ? x() : axis == 1 ? y() : z(); }
    /// The same, to change it.
    Real& operator[](int axis) { return axis == 0 ? _xyz.x : axis == 1 ? _xyz.y : _xyz.z; }

    Real magnitude() const { return std::sqrt(magnitudeSquared()); } ///< its length
    /// It is quicker than the length.
    Real magnitudeSquared() const { return glm::dot(_xyz, _xyz); }
    /// Between the two points.
    Real distanceTo(const cVector3& other) const { return (other - *this).magnitude(); }
    /// Counterclockwise from +x in the xy plane, from 0 up to but not including 2 PI.
    Real angle() const;
    /// A copy of length 1. A vector too short to have a direction gives XAXIS.
    cVector3 direction() const { return cVector3(*this).normalize(); }
    /// A vector at right angles to this one: (-y, x, 0), or XAXIS if that is zero.
    cVector3 defaultNormal() const;
    /// Its direction, with z left out.
    cVector3 getXYUnitVector() const { return cVector3(x(), y()).normalize(); }
    BOOL isZero() const { return *this == cVector3(); } ///< exactly
    /// Shorter than PRACTICALLY_ZERO.
    BOOL isPracticallyZero() const { return magnitude() < PRACTICALLY_ZERO; }
    /// Nearer than PRACTICALLY_ZERO.
    BOOL isPracticallyEqualTo(const cVector3& v) const { return (*this - v).isPracticallyZero(); }
    /// Whether it has no NaN or infinity.
    bool isFinite() const { return std::isfinite(x()) && std::isfinite(y()) && std::isfinite(z()); }
    static cVector3 randomUnitVector(); ///< any direction, from the game's randomizer

    void set(Real x, Real y, Real z) { _xyz = {x, y, z}; } ///< all three parts
    /// Keeps z.
    void set(Real x, Real y) { set(x, y, z()); }
    void setZ(Real z) { _xyz.z = z; }                                      ///< keeps x and y
    void setZero() { *this = {}; }                                         ///< all three parts
    void setMagnitude(Real magnitude) { *this = direction() * magnitude; } ///< keeps its direction
    /// Gives it length 1, and returns the length that it had.
    Real normalizeAndReturnMagnitude() {
        const Real length = magnitude();
        *this = length < SMALL_REAL ? XAXIS : *this / length;
        return length;
    }
    /// Sets to zero each part that is smaller than SMALL_REAL.
    cVector3 roundOff();
    void apply(const cMatrix3& matrix); ///< transforms it as a point

    // These three change the vector, and also return a copy of the result.
    /// Gives it length 1.
    cVector3 normalize() {
        normalizeAndReturnMagnitude();
        return *this;
    }
    cVector3 turn(Real angle);          ///< about +z
    cVector3 rotate(const cSpin& spin); ///< about any axis

    cVector3& operator+=(const cVector3& v) { return *this = *this + v; } ///< adds part to part
    /// Subtracts part from part.
    cVector3& operator-=(const cVector3& v) { return *this = *this - v; }
    cVector3& operator*=(Real factor) { return *this = *this * factor; } ///< scales it
    /// Does nothing if the divisor is nearer to zero than SMALL_REAL.
    cVector3& operator/=(Real divisor) {
        return std::abs(divisor) < SMALL_REAL ? *this : *this = *this / divisor;
    }
    cVector3 operator-() const { return -_xyz; } ///< the opposite way
    friend cVector3 operator+(const cVector3& u, const cVector3& v) { return u._xyz + v._xyz; }
    friend cVector3 operator-(const cVector3& u, const cVector3& v) { return u._xyz - v._xyz; }
    friend cVector3 operator*(const cVector3& v, Real factor) { return v._xyz * factor; }
    friend cVector3 operator*(Real factor, const cVector3& v) { return v._xyz * factor; }
    friend cVector3 operator/(const cVector3& v, Real divisor) { return v._xyz / divisor; }
    friend Real operator%(const cVector3& u, const cVector3& v) { return glm::dot(u._xyz, v._xyz); }
    friend cVector3 operator*(const cVector3& u, const cVector3& v) {
        return glm::cross(u._xyz, v._xyz);
    }
    friend bool operator==(const cVector3& u, const cVector3& v) { return u._xyz == v._xyz; }

private:
    glm::vec3 _xyz;
};

using cVector = cVector3;

inline Real distance(const cVector3& u, const cVector3& v) {
    return u.distanceTo(v);
}
/// In 0..PI. It is 0 if either vector is zero.
Real angleBetween(const cVector3& u, const cVector3& v);

std::ostream& operator<<(std::ostream& out, const cVector3& v);
CArchive& operator<<(CArchive& ar, const cVector3& v);
CArchive& operator>>(CArchive& ar, cVector3& v);
void visitField(pop::FieldVisitor& visitor, cVector3& v); ///< lets POP_FIELDS list one

/// A vector that starts in the xy plane. Making one from a cVector3 drops z.
class cVector2 : public cVector3 {
public:
    constexpr cVector2() = default;
    constexpr cVector2(Real x, Real y) : cVector3(x, y) {}            ///< with z at 0
    constexpr cVector2(const cVector3& v) : cVector3(v.x(), v.y()) {} ///< drops z

    static cVector2 randomUnitVector(); ///< any direction in the xy plane
};
