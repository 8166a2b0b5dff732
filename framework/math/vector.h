// Points and directions. The world is right-handed; a 2D world is the xy plane, seen from +z.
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

/// A point or a direction, also called cVector. A 2D game uses it too, with z at 0. As in the book,
/// `u % v` is the dot product and `u * v` is the cross product.
class cVector3 {
public:
    static const cVector3 ZEROVECTOR, XAXIS, YAXIS, ZAXIS;
    static constexpr Real PRACTICALLY_ZERO = 0.001f;
    static constexpr Real PRACTICALLY_PARALLEL_COSINE = 0.8f;

    constexpr cVector3() : _xyz(0, 0, 0) {}
    /// Makes a vector from its components. A 2D game leaves z out.
    constexpr cVector3(Real x, Real y, Real z = 0) : _xyz(x, y, z) {}
    /// Converts from the GLM library's vector type.
    constexpr cVector3(const glm::vec3& xyz) : _xyz(xyz) {}
    /// Converts to the GLM library's vector type.
    constexpr operator glm::vec3() const { return _xyz; }

    constexpr Real x() const { return _xyz.x; } ///< In a 2D view, +x is to the right.
    constexpr Real y() const { return _xyz.y; } ///< In a 2D view, +y is up.
    constexpr Real z() const { return _xyz.z; } ///< In a 2D view, +z is toward the viewer.
    /// Returns one component: axis 0, 1 and 2 are x, y and z.
    Real operator[](int axis) const { return axis == 0 ? x() : axis == 1 ? y() : z(); }
    /// Gives access to one component: axis 0, 1 and 2 are x, y and z. `v[1] = 5` sets y.
    Real& operator[](int axis) { return axis == 0 ? _xyz.x : axis == 1 ? _xyz.y : _xyz.z; }

    /// The length of the vector.
    Real magnitude() const { return std::sqrt(magnitudeSquared()); }
    /// The square of the length. It is quicker than magnitude(), since it needs no square root.
    Real magnitudeSquared() const { return glm::dot(_xyz, _xyz); }
    /// The distance between this point and `other`.
    Real distanceTo(const cVector3& other) const { return (other - *this).magnitude(); }
    /// The vector's angle in the xy plane, in radians counterclockwise from +x. It is at least 0,
    /// and less than 2 PI.
    Real angle() const;
    /// Returns a copy of length 1, and leaves this vector unchanged, unlike normalize(). A vector
    /// too short to have a direction gives XAXIS.
    cVector3 direction() const { return cVector3(*this).normalize(); }
    /// Returns a vector perpendicular to this one: (-y, x, 0), or XAXIS if that is zero.
    cVector3 defaultNormal() const;
    /// Returns the direction of (x, y, 0), as a vector of length 1.
    cVector3 getXYUnitVector() const { return cVector3(x(), y()).normalize(); }
    /// Whether all three components are exactly 0. To allow for rounding, use isPracticallyZero.
    BOOL isZero() const { return *this == cVector3(); }
    /// Whether the vector is shorter than PRACTICALLY_ZERO, which is 0.001.
    BOOL isPracticallyZero() const { return magnitude() < PRACTICALLY_ZERO; }
    /// Whether the two points are less than PRACTICALLY_ZERO, which is 0.001, apart.
    BOOL isPracticallyEqualTo(const cVector3& v) const { return (*this - v).isPracticallyZero(); }
    /// Whether every component is an ordinary number, and not NaN or infinity.
    bool isFinite() const { return std::isfinite(x()) && std::isfinite(y()) && std::isfinite(z()); }
    /// Returns a random 3D direction of length 1, from the game's randomizer. In a 2D game, use
    /// cVector2::randomUnitVector.
    static cVector3 randomUnitVector();

    /// Sets all three components.
    void set(Real x, Real y, Real z) { _xyz = {x, y, z}; }
    /// Sets x and y. It leaves z unchanged.
    void set(Real x, Real y) { set(x, y, z()); }
    /// Sets z. It leaves x and y unchanged.
    void setZ(Real z) { _xyz.z = z; }
    /// Sets all three components to 0.
    void setZero() { *this = {}; }
    /// Sets the vector's length, and keeps its direction. A zero vector is taken to point along +x.
    void setMagnitude(Real magnitude) { *this = direction() * magnitude; }
    /// Scales this vector to length 1, and returns the length that it had before. A zero vector
    /// becomes XAXIS.
    Real normalizeAndReturnMagnitude() {
        const Real length = magnitude();
        *this = length < SMALL_REAL ? XAXIS : *this / length;
        return length;
    }
    /// Sets to 0 each component that is within SMALL_REAL of 0, and returns a copy of the result.
    cVector3 roundOff();
    /// Transforms this vector as a point: `v.apply(m)` is `v = m * v`.
    void apply(const cMatrix3& matrix);

    /// Scales this vector to length 1, and returns a copy of the result. A zero vector becomes
    /// XAXIS. To leave this vector unchanged, use direction().
    cVector3 normalize() {
        normalizeAndReturnMagnitude();
        return *this;
    }
    /// Rotates this vector by `angle` radians about +z, which is counterclockwise in a 2D view. It
    /// changes this vector, and also returns a copy of the result.
    cVector3 turn(Real angle);
    /// Rotates this vector about any axis, as in `v.rotate(cSpin(angle, axis))`. It changes this
    /// vector, and also returns a copy of the result.
    cVector3 rotate(const cSpin& spin);

    /// Adds `v` to this vector.
    cVector3& operator+=(const cVector3& v) { return *this = *this + v; }
    /// Subtracts `v` from this vector.
    cVector3& operator-=(const cVector3& v) { return *this = *this - v; }
    /// Multiplies each component by `factor`.
    cVector3& operator*=(Real factor) { return *this = *this * factor; }
    /// Divides each component by `divisor`. It does nothing if that is within SMALL_REAL of 0.
    cVector3& operator/=(Real divisor) {
        return std::abs(divisor) < SMALL_REAL ? *this : *this = *this / divisor;
    }
    /// Returns a vector of the same length that points the opposite way.
    cVector3 operator-() const { return -_xyz; }
    /// Adds two vectors, as when a point is moved along an arrow.
    friend cVector3 operator+(const cVector3& u, const cVector3& v) { return u._xyz + v._xyz; }
    /// Subtracts `v` from `u`. For two points, it gives the arrow from `v` to `u`.
    friend cVector3 operator-(const cVector3& u, const cVector3& v) { return u._xyz - v._xyz; }
    /// Multiplies the length of a vector by `factor`. A negative factor also reverses it.
    friend cVector3 operator*(const cVector3& v, Real factor) { return v._xyz * factor; }
    /// Multiplies the length of a vector by `factor`, as in `3 * v`.
    friend cVector3 operator*(Real factor, const cVector3& v) { return v._xyz * factor; }
    /// Divides the length of a vector by `divisor`, which must not be 0.
    friend cVector3 operator/(const cVector3& v, Real divisor) { return v._xyz / divisor; }
    /// The dot product.
    friend Real operator%(const cVector3& u, const cVector3& v) { return glm::dot(u._xyz, v._xyz); }
    /// The cross product. For the dot product, use `u % v`.
    friend cVector3 operator*(const cVector3& u, const cVector3& v) {
        return glm::cross(u._xyz, v._xyz);
    }
    /// Whether the vectors are exactly equal. To allow for rounding, use isPracticallyEqualTo.
    friend bool operator==(const cVector3& u, const cVector3& v) { return u._xyz == v._xyz; }

private:
    glm::vec3 _xyz;
};

using cVector = cVector3;

inline Real distance(const cVector3& u, const cVector3& v) {
    return u.distanceTo(v);
}
/// The angle between two vectors, in radians from 0 to PI. It is 0 if either vector is zero.
Real angleBetween(const cVector3& u, const cVector3& v);

std::ostream& operator<<(std::ostream& out, const cVector3& v);
CArchive& operator<<(CArchive& ar, const cVector3& v);
CArchive& operator>>(CArchive& ar, cVector3& v);
/// Lets POP_FIELDS list a field of type cVector. A game does not call it.
void visitField(pop::FieldVisitor& visitor, cVector3& v);

/// A vector that starts in the xy plane. Making one from a cVector3 drops z.
class cVector2 : public cVector3 {
public:
    constexpr cVector2() = default;
    /// Makes the vector (x, y, 0).
    constexpr cVector2(Real x, Real y) : cVector3(x, y) {}
    /// Copies the x and y of a 3D vector, and sets z to 0.
    constexpr cVector2(const cVector3& v) : cVector3(v.x(), v.y()) {}

    /// Returns a random direction of length 1 in the xy plane, from the game's randomizer.
    static cVector2 randomUnitVector();
};
