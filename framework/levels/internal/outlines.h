// Geometry for the flat shapes that a map is made of.
#pragma once

#include "framework/core/internal/bodies/solid.h"
#include "framework/levels/internal/mapdata.h"

namespace pop {

/// Cuts a polygon into convex pieces, each with few enough corners for a Solid.
std::vector<Outline> convexPiecesOf(Outline polygon);

/// The smallest region that holds all of the points. There must be at least one.
Bounds boundsOfPoints(std::span<const cVector> points);

/// Whether the bounds of the points touch or overlap the region, in x and y.
bool touchesInPlane(std::span<const cVector> points, const Bounds& region);

/// Whether two convex polygons in the xy plane touch or overlap. Either may be just a line, and the
/// second may be just a point.
bool outlinesMeet(std::span<const cVector> first, std::span<const cVector> second);

inline std::span<const cVector> cornersOfSolid(const Solid& solid) {
    return {solid.corners.data(), static_cast<std::size_t>(solid.count)};
}

/// Room for the corners of one convex piece, in the world.
class PieceInWorld {
public:
    PieceInWorld(const MapData& map, std::span<const cVector> piece, const cMatrix& toPixels)
        : _count(piece.size()) {
        for (std::size_t index = 0; index < _count; ++index)
            _corners[index] = map.toWorld(toPixels * piece[index]);
    }
    std::span<const cVector> corners() const { return {_corners.data(), _count}; }

private:
    std::array<cVector, Solid::mostCorners> _corners;
    std::size_t _count;
};

} // namespace pop
