#include "framework/graphics/internal/distancefield.h"

#include <algorithm>

namespace pop {
namespace {

Real distanceToOutline(const Mesh& mesh, const cVector& spot) {
    Real least = BIG_REAL;
    for (const auto& [from, to] : mesh.edges) {
        const cVector edge = to - from;
        const Real along = (spot - from) % edge / std::max(edge.magnitudeSquared(), 1e-12f);
        least = std::min(least,
                         (from + std::clamp(along, 0.0f, 1.0f) * edge - spot).magnitudeSquared());
    }
    return std::sqrt(least);
}

bool isFilledAt(const Mesh& mesh, const cVector& spot) {
    for (std::size_t first = 0; first < mesh.triangles.size(); first += 3) {
        std::array<Real, 3> sides{};
        for (std::size_t side = 0; side < 3; ++side)
            sides[side] = ((mesh.triangles[first + side].position - spot) *
                           (mesh.triangles[first + (side + 1) % 3].position - spot))
                              .z();
        const auto [least, most] = std::minmax({sides[0], sides[1], sides[2]});
        if (least < most && (least >= 0 || most <= 0)) return true;
    }
    return false;
}

} // namespace

std::vector<Real> distanceField(const Mesh& mesh, Real reach, int cellsAcross) {
    const auto coordinate = [&](int cell) { return reach * ((2 * cell + 1.0f) / cellsAcross - 1); };
    std::vector<Real> field;
    for (int row = 0; row < cellsAcross; ++row) {
        for (int column = 0; column < cellsAcross; ++column) {
            const cVector spot(coordinate(column), coordinate(row));
            field.push_back((isFilledAt(mesh, spot) ? -1 : 1) * distanceToOutline(mesh, spot));
        }
    }
    return field;
}

} // namespace pop
