// Lines, planes, and the way from one thing to another.
#pragma once

#include "framework/math/vector.h"

/// An endless line through `_origin`, along the unit vector `_tangent`.
class cLine {
public:
    cLine() = default;
    /// The tangent may have any length.
    cLine(const cVector& origin, const cVector& tangent)
        : _origin(origin), _tangent(tangent.direction()) {}

    /// How far along the line, from its origin, the point lies. It is negative behind.
    Real lineCoord(const cVector& point) const { return (point - _origin) % _tangent; }
    /// From the nearest point of the line.
    Real distanceTo(const cVector& point) const {
        return point.distanceTo(_origin + lineCoord(point) * _tangent);
    }

    cVector _origin;
    cVector _tangent{1, 0, 0};
};

/// The plane through `_origin` that is square to the unit vector `_binormal`.
class cPlane {
public:
    cPlane() = default;
    /// The binormal may have any length.
    cPlane(const cVector& origin, const cVector& binormal)
        : _origin(origin), _binormal(binormal.direction()) {}

    /// The point of the plane that is nearest to this one.
    cVector project(const cVector& point) const {
        return point - ((point - _origin) % _binormal) * _binormal;
    }
    /// Where the line meets the plane. A parallel line gives the projection of its origin.
    cVector intersect(const cLine& line) const {
        const Real approach = line._tangent % _binormal;
        if (std::abs(approach) < SMALL_REAL) return project(line._origin);
        return line._origin + ((_origin - line._origin) % _binormal) / approach * line._tangent;
    }

    cVector _origin;
    cVector _binormal{0, 0, 1};
};

/// The way from one thing to another.
class cDistanceAndDirection {
public:
    cDistanceAndDirection() = default;
    /// The direction should be a unit vector.
    cDistanceAndDirection(Real distance, const cVector& direction)
        : _distance(distance), _direction(direction) {}

    Real _distance = 0;
    cVector _direction{1, 0, 0};
};
