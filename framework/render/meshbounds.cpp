#include "framework/render/meshbounds.h"

#include "framework/base/internal/hash.h"

#include <algorithm>
#include <glm/common.hpp>

namespace pop {

MeshBounds::MeshBounds(std::span<const Mesh::Vertex> vertices) {
    if (vertices.empty()) return;
    low = high = vertices.front().position;
    for (const Mesh::Vertex& vertex : vertices) {
        low = glm::min(low, glm::vec3(vertex.position));
        high = glm::max(high, glm::vec3(vertex.position));
    }
    center = (low + high) / 2.0f;
    for (const Mesh::Vertex& vertex : vertices)
        radius = std::max(radius, (vertex.position - center).magnitudeSquared());
    radius = std::sqrt(radius);
}

bool MeshBounds::isClearOf(const cMatrix& model, const cVector& eye, Real clearance) const {
    const Real volume = (model.column(0) * model.column(1)) % model.column(2);
    for (int axis = 0; axis < 3 && volume > 0; ++axis) {
        const cVector normal = model.column((axis + 1) % 3) * model.column((axis + 2) % 3);
        const Real place = normal % (eye - model.lastColumn()) / volume;
        const Real margin = clearance * normal.magnitude() / volume;
        if (place < low[axis] - margin || place > high[axis] + margin) return true;
    }
    return false;
}

// In a closed surface, each edge is run along once in each direction. So if an edge's number
// changes its sign with its direction, the numbers of all the edges add up to 0.
bool turnOutward(std::span<Mesh::Vertex> triangles, const cVector& center) {
    const auto numberOfEdge = [](std::uint64_t from, std::uint64_t to) {
        return from * (to >> 32U) - to * (from >> 32U);
    };
    std::uint64_t sum = 0;
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        const cVector& a = triangles[first].position;
        const cVector& b = triangles[first + 1].position;
        const cVector& c = triangles[first + 2].position;
        if (((b - a) * (c - a)) % (a - center) < 0)
            std::swap(triangles[first + 1], triangles[first + 2]);
        const std::array corners = {Hash().add(a).value(), Hash().add(b).value(),
                                    Hash().add(c).value()};
        for (std::size_t corner = 0; corner < 3; ++corner)
            sum += numberOfEdge(corners[corner], corners[(corner + 1) % 3]);
    }
    return sum == 0;
}

// The mesh's box is cut into cubes, and each cube that has any triangles gives a piece.
std::vector<MeshPiece> sortIntoPieces(std::span<Mesh::Vertex> triangles) {
    constexpr int cubesAlong = 8; // the longest side
    const MeshBounds whole(triangles);
    const glm::vec3 size = whole.high - whole.low;
    const Real side = std::max<Real>({size.x, size.y, size.z, SMALL_REAL}) / cubesAlong;
    std::array<std::vector<Mesh::Vertex>, std::size_t{cubesAlong} * cubesAlong * cubesAlong> byCube;
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        const cVector place = (triangles[first].position - cVector(whole.low)) / side;
        int cube = 0;
        for (int axis = 0; axis < 3; ++axis)
            cube = cubesAlong * cube + std::clamp(truncated(place[axis]), 0, cubesAlong - 1);
        const std::span triangle = triangles.subspan(first, 3);
        byCube[cube].insert(byCube[cube].end(), triangle.begin(), triangle.end());
    }
    std::vector<MeshPiece> pieces;
    std::size_t first = 0;
    for (const std::vector<Mesh::Vertex>& vertices : byCube) {
        if (vertices.empty()) continue;
        pieces.push_back({first, vertices.size(), MeshBounds(vertices)});
        for (const Mesh::Vertex& vertex : vertices) triangles[first++] = vertex;
    }
    return pieces;
}

} // namespace pop
