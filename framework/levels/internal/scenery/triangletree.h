// A model's triangles, sorted into nested boxes so that the few near a place are quick to find.
// (This is a bounding volume hierarchy.)
#pragma once

#include "framework/core/internal/bodies/solid.h"
#include "framework/math/ray.h"

#include <optional>
#include <vector>

namespace pop {

class TriangleTree {
public:
    using Triangle = std::array<cVector, 3>;
    struct RayHit {
        Real distance;
        bool fromFront; ///< whether the triangle's corners look counter-clockwise along the ray
    };

    /// It leaves out those that have no area. The order that it gives the rest depends on nothing
    /// but their corners, so it is the same on every platform.
    explicit TriangleTree(std::vector<Triangle> triangles);

    bool empty() const { return _triangles.empty(); }
    const Bounds& bounds() const { return _nodes.front().bounds; } ///< it must not be empty
    const std::vector<Triangle>& triangles() const { return _triangles; }

    /// Calls `visit(triangle)` for each one whose box overlaps the region.
    template <class Visit> void forEachNear(const Bounds& region, Visit visit) const {
        walk([&](const Bounds& bounds) { return bounds.overlaps(region); },
             [&](const Triangle& triangle) {
                 if (boundsOf(triangle).overlaps(region)) visit(triangle);
             });
    }
    /// Where the ray meets the nearest triangle.
    std::optional<RayHit> firstHit(const OkRay& ray) const;

private:
    /// The nodes are in depth-first order, so a branch's first child comes straight after it.
    struct Node {
        Bounds bounds;
        std::uint32_t first = 0; ///< a leaf's first triangle
        std::uint32_t count = 0; ///< of its triangles; 0 for a branch
        std::uint32_t after = 0; ///< the next node that is not below this one
    };

    static Bounds boundsOf(const Triangle& triangle);
    void addNode(std::span<Triangle> triangles);

    /// Visits the triangles of each leaf that is reached by going into only the wanted boxes.
    template <class Wanted, class Visit> void walk(Wanted wanted, Visit visit) const {
        for (std::size_t index = 0; index < _nodes.size();) {
            const Node& node = _nodes[index];
            if (!wanted(node.bounds)) {
                index = node.after;
                continue;
            }
            for (const Triangle& triangle : std::span(_triangles).subspan(node.first, node.count))
                visit(triangle);
            ++index;
        }
    }

    std::vector<Triangle> _triangles;
    std::vector<Node> _nodes;
};

} // namespace pop
