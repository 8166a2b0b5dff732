// Finds the points near a place, however they are spread: a k-d tree whose points can move.
#pragma once

#include "framework/math/functions.h"
#include "framework/math/line.h"

#include <bit>
#include <glm/common.hpp>
#include <limits>
#include <vector>

namespace pop {

/// What lies within an angle of a line, looking along it from its origin.
struct Cone {
    Cone(const cLine& axis, Real halfAngle)
        : axis(axis), sine(math::sin(halfAngle)), cosine(math::cos(halfAngle)),
          isNarrow(halfAngle >= 0 && halfAngle <= pi / 2) {}

    cLine axis;
    Real sine;
    Real cosine;
    bool isNarrow; ///< it is no wider than a half of space
};

class PointTree {
public:
    /// The points are numbered from 0, and `placeOf(number)` says where each is.
    template <class PlaceOf> void build(int count, PlaceOf placeOf) {
        _points.resize(count);
        for (int number = 0; number < count; ++number)
            _points[number] = {usable(placeOf(number)), number};
        arrange();
    }
    void move(int number, const cVector& place);

    /// Calls `visit(number)` for every point within `reach` of the centre, and perhaps for some at
    /// the very edge. Near ones tend to come first, and `visit` may lessen the reach.
    template <class Visit>
    void search(const cVector& center, const Real& reach, Visit visit) const {
        searchNode(1, center, reach, visit);
    }
    /// The same for every point in the cone that is within `reach` of its axis.
    template <class Visit> void search(const Cone& cone, const Real& reach, Visit visit) const {
        searchNode(1, cone, reach, visit);
    }

private:
    struct Point {
        cVector place;
        int number;
    };
    /// Node n has the children 2n and 2n + 1. Its box holds all its points.
    struct Node {
        glm::vec3 lo;
        glm::vec3 hi;
        int first;
        int end;

        Real squaredDistanceTo(const glm::vec3& place) const {
            return cVector(place - glm::clamp(place, lo, hi)).magnitudeSquared();
        }
        /// It may be less than the truth, since it is measured to the ball round the box.
        Real squaredDistanceTo(const Cone& cone) const {
            return squaredDistance((lo + hi) / 2.0f, cone, 0.51f * glm::length(hi - lo));
        }
    };

    /// A NaN cannot be sorted. Such a point is near nothing, so it may be kept anywhere.
    static cVector usable(const cVector& place) { return place.isFinite() ? place : cVector(); }
    static bool within(Real square, Real reach) { return square <= 1.0001f * reach * reach; }
    void arrange();
    void split(int node, int first, int end);

    static Real squaredDistance(const cVector& point, const cVector& center) {
        return (point - center).magnitudeSquared();
    }
    /// From a ball to the cone's axis. It is infinite if the ball is clearly outside the cone.
    static Real squaredDistance(const cVector& center, const Cone& cone, Real radius = 0) {
        const Real along = cone.axis.lineCoord(center);
        const Real across = cone.axis.distanceTo(center);
        const Real beyond = across * cone.cosine - along * cone.sine - radius;
        if (cone.isNarrow && beyond > 0.01f * (1 + across + std::abs(along)))
            return std::numeric_limits<Real>::infinity();
        const Real gap = std::max(0.0f, across - radius);
        return gap * gap;
    }

    template <class Center, class Visit>
    void searchNode(int node, const Center& center, const Real& reach, Visit& visit) const {
        if (node >= _firstLeaf) {
            // Noting the near ones first spares the processor a branch that it cannot predict.
            const Point* const points = _points.data() + _nodes[node].first;
            unsigned nearOnes = 0;
            for (int index = _nodes[node].end - _nodes[node].first - 1; index >= 0; --index)
                nearOnes =
                    2 * nearOnes + within(squaredDistance(points[index].place, center), reach);
            for (; nearOnes != 0; nearOnes &= nearOnes - 1)
                visit(points[std::countr_zero(nearOnes)].number);
            return;
        }
        const int child = 2 * node;
        const Real toLow = _nodes[child].squaredDistanceTo(center);
        const Real toHigh = _nodes[child + 1].squaredDistanceTo(center);
        const int nearer = child + (toHigh < toLow ? 1 : 0);
        if (within(std::min(toLow, toHigh), reach)) searchNode(nearer, center, reach, visit);
        if (within(std::max(toLow, toHigh), reach)) searchNode(nearer ^ 1, center, reach, visit);
    }

    struct Home {
        int index; ///< in _points
        int leaf;
    };
    std::vector<Point> _points;
    std::vector<Node> _nodes;
    std::vector<Home> _homes; ///< by number
    int _firstLeaf = 1;
};

} // namespace pop
