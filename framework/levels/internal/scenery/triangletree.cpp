#include "framework/levels/internal/scenery/triangletree.h"

#include <algorithm>

namespace pop {

namespace {

/// Its length is twice the triangle's area.
cVector normalOf(const TriangleTree::Triangle& corners) {
    return (corners[1] - corners[0]) * (corners[2] - corners[0]);
}

} // namespace

TriangleTree::TriangleTree(std::vector<Triangle> triangles) : _triangles(std::move(triangles)) {
    std::erase_if(_triangles, [](const Triangle& corners) { return normalOf(corners).isZero(); });
    if (!_triangles.empty()) addNode(_triangles);
}

Bounds TriangleTree::boundsOf(const Triangle& triangle) {
    return Bounds{triangle[0], triangle[0]}.including(triangle[1]).including(triangle[2]);
}

// A branch is cut across the middle of the longest side of the box that holds its triangles'
// centres.
void TriangleTree::addNode(std::span<Triangle> triangles) {
    constexpr std::size_t mostInALeaf = 4;
    const auto centerOf = [](const Triangle& triangle) { return boundsOf(triangle).center(); };
    Bounds bounds = boundsOf(triangles.front());
    Bounds centers{bounds.center(), bounds.center()};
    for (const Triangle& triangle : triangles) {
        const Bounds own = boundsOf(triangle);
        bounds = bounds.including(own.lo).including(own.hi);
        centers = centers.including(own.center());
    }
    const std::size_t index = _nodes.size();
    _nodes.push_back({bounds, static_cast<std::uint32_t>(triangles.data() - _triangles.data())});

    if (triangles.size() <= mostInALeaf) {
        _nodes[index].count = static_cast<std::uint32_t>(triangles.size());
    } else {
        const cVector size = centers.hi - centers.lo;
        int axis = size.x() >= size.y() ? 0 : 1;
        if (size.z() > size[axis]) axis = 2;
        const Real middle = centers.center()[axis];
        const auto upper =
            std::stable_partition(triangles.begin(), triangles.end(), [&](const Triangle& each) {
                return centerOf(each)[axis] < middle;
            });
        auto lowerCount = static_cast<std::size_t>(upper - triangles.begin());
        // Triangles that all have one centre are simply halved.
        if (lowerCount == 0 || lowerCount == triangles.size()) lowerCount = triangles.size() / 2;
        addNode(triangles.first(lowerCount));
        addNode(triangles.subspan(lowerCount));
    }
    _nodes[index].after = static_cast<std::uint32_t>(_nodes.size());
}

std::optional<TriangleTree::RayHit> TriangleTree::firstHit(const OkRay& ray) const {
    if (empty()) return std::nullopt;
    // The margin stops rounding from losing a ray that runs along the side of a box.
    const Real margin = 1e-5f * bounds().lo.distanceTo(bounds().hi);
    std::optional<RayHit> nearest;
    Real distance = 0;
    const auto isNearer = [&] { return !nearest || distance < nearest->distance; };
    walk(
        [&](const Bounds& box) {
            const Bounds wider = box.widened(margin);
            return ray.intersectsBox(wider.lo, wider.hi, &distance) && isNearer();
        },
        [&](const Triangle& corners) {
            if (ray.intersectsTriangle(corners[0], corners[1], corners[2], &distance) && isNearer())
                nearest = {distance, normalOf(corners) % ray.direction < 0};
        });
    return nearest;
}

} // namespace pop
