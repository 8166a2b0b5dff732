// What is solid in a map. Tiles are looked up by their cells, so a query costs the same in a map of
// any size.
#include "framework/levels/internal/outlines.h"
#include "framework/levels/internal/terrain.h"

#include <algorithm>

namespace pop {

namespace {

Solidity solidityOfTile(const TileKind* kind, const MapLayer& layer) {
    return kind ? kind->solidity.orElse(layer.solidity) : layer.solidity;
}

} // namespace

// A layer that says that it is not solid overrules its tiles, so any tile can be scenery.
bool Terrain::mayBlock(const MapLayer& layer) const {
    return !layer.tiles.empty() &&
           (layer.solidity.blocks() || (_tilesMayBlock && layer.solidity.solid != false));
}

void Terrain::gatherSolids(const Bounds& region, std::vector<Solid>& solids) const {
    for (const MapLayer& layer : _map.layers)
        if (mayBlock(layer)) gatherTiles(layer, region, solids);
    _objects.gather(region, solids);
}

void Terrain::gatherTiles(const MapLayer& layer, const Bounds& region,
                          std::vector<Solid>& solids) const {
    const auto width = static_cast<Real>(_map.cellSize.x);
    const auto height = static_cast<Real>(_map.cellSize.y);
    const std::array<cVector, 4> wholeCell = {{{0, height}, {width, height}, {width, 0}, {0, 0}}};
    const CellRange range = _map.cellsNear(layer, region.lo, region.hi);
    for (int row = range.first.y; row <= range.last.y; ++row) {
        for (int column = range.first.x; column <= range.last.x; ++column) {
            const Tile tile = layer.tiles[_map.indexOf({column, row})];
            if (tile == 0) continue;
            const TileKind* kind = _map.kindOf(tile);
            const Solidity solidity = solidityOfTile(kind, layer);
            if (!solidity.blocks()) continue;
            const auto add = [&](std::span<const cVector> piece, const cMatrix& toPixels) {
                const PieceInWorld placed(_map, piece, toPixels);
                if (touchesInPlane(placed.corners(), region))
                    solids.push_back(
                        Solid::fromOutline(placed.corners(), solidity.oneWay.value_or(false)));
            };
            const bool shaped = kind && !kind->pieces.empty();
            cMatrix toPixels = shaped ? _map.placementOf(tile) : cMatrix();
            toPixels.translate(_map.cornerOf({column, row}) + layer.offset);
            if (!shaped) add(wholeCell, toPixels);
            if (shaped)
                for (const Outline& piece : kind->pieces) add(piece, toPixels);
        }
    }
}

bool Terrain::meets(std::span<const cVector> shape, const Bounds& region, bool oneWayCounts) const {
    _nearby.clear();
    gatherSolids(region, _nearby);
    return std::any_of(_nearby.begin(), _nearby.end(), [&](const Solid& solid) {
        return (oneWayCounts || !solid.oneWay) && outlinesMeet(cornersOfSolid(solid), shape);
    });
}

bool Terrain::isSolidAt(const cVector& point) const {
    return point.isFinite() && meets({&point, 1}, {point, point}, true);
}

// The line is walked a few tiles at a time, so that a diagonal one does not gather a whole square.
bool Terrain::isClearBetween(const cVector& from, const cVector& to) const {
    constexpr Real tilesInAStride = 2;
    constexpr int mostStrides = 10'000;
    const std::array<cVector, 2> line = {cVector2(from), cVector2(to)};
    const cVector way = line[1] - line[0];
    if (!std::isfinite(way.magnitude())) return false;
    const int strides = std::min(truncated(way.magnitude() / tilesInAStride) + 1, mostStrides);
    for (int stride = 0; stride < strides; ++stride) {
        const std::array ends = {line[0] + way * stride / strides,
                                 line[0] + way * (stride + 1) / strides};
        if (meets(line, boundsOfPoints(ends), false)) return false;
    }
    return true;
}

bool Terrain::isOpen(CPoint cell) const {
    // Most cells are plainly empty or full, and a large map has too many to test by their shapes.
    bool hasShapes = _objects.mayReach(cell);
    for (const MapLayer& layer : _map.layers) {
        if (!mayBlock(layer)) continue;
        if (layer.overhang > 0 || !layer.offset.isZero()) {
            hasShapes = true;
        } else if (const Tile tile = layer.tiles[_map.indexOf(cell)]) {
            const TileKind* kind = _map.kindOf(tile);
            if (!solidityOfTile(kind, layer).blocks()) continue;
            if (!kind || kind->pieces.empty()) return false;
            hasShapes = true;
        }
    }
    if (!hasShapes) return true;

    // A neighbour's shape that was drawn by hand may stray a little over the edge.
    constexpr Real inner = 0.45f;
    const cVector half(inner, inner * _map.cellSize.y / _map.cellSize.x);
    const Bounds box = Bounds::around(_map.centerOf(cell), half);
    const std::array<cVector, 4> square = {
        {box.lo, {box.hi.x(), box.lo.y()}, box.hi, {box.lo.x(), box.hi.y()}}};
    return !meets(square, box, true);
}

CellRange Terrain::cellsReachedFrom(int layer, CPoint cell) const {
    const cVector& offset = _map.layers[layer].offset;
    MapLayer grid;
    grid.overhang = _map.layers[layer].overhang;
    return _map.cellsNear(grid, _map.toWorld(_map.cornerOf({cell.x, cell.y + 1}) + offset),
                          _map.toWorld(_map.cornerOf({cell.x + 1, cell.y}) + offset));
}

} // namespace pop
