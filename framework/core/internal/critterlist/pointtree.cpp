#include "framework/core/internal/critterlist/pointtree.h"

#include <algorithm>

namespace pop {

void PointTree::arrange() {
    constexpr std::size_t mostInALeaf = 16;
    _firstLeaf = static_cast<int>(std::bit_ceil(_points.size() / mostInALeaf + 1));
    _nodes.resize(std::size_t{2} * _firstLeaf);
    _homes.resize(_points.size());
    split(1, 0, static_cast<int>(_points.size()));
}

void PointTree::split(int node, int first, int end) {
    glm::vec3 lo = first < end ? _points[first].place : cVector();
    glm::vec3 hi = lo;
    for (int index = first; index < end; ++index) {
        lo = glm::min(lo, glm::vec3(_points[index].place));
        hi = glm::max(hi, glm::vec3(_points[index].place));
    }
    _nodes[node] = {lo, hi, first, end};
    if (node >= _firstLeaf) {
        for (int index = first; index < end; ++index) _homes[_points[index].number] = {index, node};
        return;
    }
    const glm::vec3 size = hi - lo;
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const int middle = first + (end - first) / 2;
    std::nth_element(
        _points.begin() + first, _points.begin() + middle, _points.begin() + end,
        [axis](const Point& a, const Point& b) { return a.place[axis] < b.place[axis]; });
    split(2 * node, first, middle);
    split(2 * node + 1, middle, end);
}

// The point keeps its leaf, and the boxes above it stretch.
void PointTree::move(int number, const cVector& place) {
    const Home home = _homes[number];
    const glm::vec3 spot = _points[home.index].place = usable(place);
    for (int node = home.leaf; node > 0 && _nodes[node].squaredDistanceTo(spot) > 0; node /= 2) {
        _nodes[node].lo = glm::min(_nodes[node].lo, spot);
        _nodes[node].hi = glm::max(_nodes[node].hi, spot);
    }
}

} // namespace pop
