// Lines, planes, and the distance and direction from one thing to another.
#pragma once

#include "framework/math/vector.h"

/// An infinite line through the point `_origin`. Its direction is the unit vector `_tangent`.
class cLine {
public:
    cLine() = default;
    /// Makes the line through `origin` in the direction `tangent`, which may have any length.
    cLine(const cVector& origin, const cVector& tangent)
        : _origin(origin), _tangent(tangent.direction()) {}

    /// How far along the line, from its origin, the point lies. It is negative behind the origin.
    Real lineCoord(const cVector& point) const { return (point - _origin) % _tangent; }
    /// The distance from `point` to the nearest point of the line.
    Real distanceTo(const cVector& point) const {
        return point.distanceTo(_origin + lineCoord(point) * _tangent);
    }

    cVector _origin;
    cVector _tangent{1, 0, 0};
};

/// The plane through the point `_origin` that is perpendicular to the unit vector `_binormal`.
class cPlane {
public:
    cPlane() = default;
    /// Makes the plane through `origin` perpendicular to `binormal`, which may have any length.
    cPlane(const cVector& origin, const cVector& binormal)
        : _origin(origin), _binormal(binormal.direction()) {}

    /// Returns the point of the plane that is nearest to `point`.
    cVector project(const cVector& point) const {
        return point - ((point - _origin) % _binormal) * _binormal;
    }
    /// Returns the point where the line meets the plane. If the line is parallel to the plane, it
    /// returns the point of the plane that is nearest to the line's origin.
    cVector intersect(const cLine& line) const {
        const Real approach = line._tangent % _binormal;
        if (std::abs(approach) < SMALL_REAL) return project(line._origin);
        return line._origin + ((_origin - line._origin) % _binormal) / approach * line._tangent;
    }

    cVector _origin;
    cVector _binormal{0, 0, 1};
};

/// The distance from one thing to another, and the direction as a unit vector.
class cDistanceAndDirection {
public:
    cDistanceAndDirection() = default;
    /// The direction should be a unit vector.
    cDistanceAndDirection(Real distance, const cVector& direction)
        : _distance(distance), _direction(direction) {}

    Real _distance = 0;
    cVector _direction{1, 0, 0};
};
