// What is solid in a map. Tiles are looked up by their cells, so a query costs the same in a map of
// any size.
#include "framework/levels/internal/outlines.h"
#include "framework/levels/internal/terrain.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

std::span<const cVector> cornersOfSolid(const Solid& solid) {
    return {solid.corners.data(), static_cast<std::size_t>(solid.count)};
}

bool touchesInPlane(std::span<const cVector> corners, const Bounds& region) {
    const Bounds own = boundsOfPoints(corners);
    return own.lo.x() <= region.hi.x() && region.lo.x() <= own.hi.x() &&
           own.lo.y() <= region.hi.y() && region.lo.y() <= own.hi.y();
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

} // namespace

void Terrain::indexObjects() {
    for (const MapLayer& layer : _map.layers)
        for (const MapObject& object : layer.objects)
            for (const Outline& piece : object.pieces)
                _objectSolids.push_back(
                    Solid::fromOutline(PieceInWorld(_map, piece, {}).corners(), object.oneWay));
    if (_objectSolids.empty()) return;

    // The buckets are made larger if the solids would be listed in too many of them.
    constexpr std::size_t mostEntries = 4'000'000;
    for (_bucketSide = 8;; _bucketSide *= 2) {
        std::size_t entries = 0;
        for (const Solid& solid : _objectSolids)
            entries += bucketsNear(boundsOfPoints(cornersOfSolid(solid))).count();
        if (entries <= std::max(mostEntries, _objectSolids.size())) break;
    }
    const int across = _map.columns / _bucketSide + 1;
    _buckets.resize(static_cast<std::size_t>(across) * (_map.rows / _bucketSide + 1));
    for (std::size_t index = 0; index < _objectSolids.size(); ++index) {
        const CellRange range = bucketsNear(boundsOfPoints(cornersOfSolid(_objectSolids[index])));
        for (int row = range.first.y; row <= range.last.y; ++row)
            for (int column = range.first.x; column <= range.last.x; ++column)
                _buckets[row * across + column].push_back(static_cast<int>(index));
    }
}

CellRange Terrain::bucketsNear(const Bounds& region) const {
    static const MapLayer plainGrid;
    const CellRange cells = _map.cellsNear(plainGrid, region.lo, region.hi);
    return {{cells.first.x / _bucketSide, cells.first.y / _bucketSide},
            {cells.last.x / _bucketSide, cells.last.y / _bucketSide}};
}

void Terrain::gatherSolids(const Bounds& region, std::vector<Solid>& solids) const {
    for (const MapLayer& layer : _map.layers)
        if (!layer.tiles.empty() && (_tilesMayBlock || layer.solidity.blocks()))
            gatherTiles(layer, region, solids);
    if (_buckets.empty()) return;

    std::vector<int> found;
    const CellRange range = bucketsNear(region);
    for (int row = range.first.y; row <= range.last.y; ++row)
        for (int column = range.first.x; column <= range.last.x; ++column)
            for (const int index : _buckets[row * (_map.columns / _bucketSide + 1) + column])
                if (touchesInPlane(cornersOfSolid(_objectSolids[index]), region))
                    found.push_back(index);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    for (const int index : found) solids.push_back(_objectSolids[index]);
}

void Terrain::gatherTiles(const MapLayer& layer, const Bounds& region,
                          std::vector<Solid>& solids) const {
    // A layer that says that it is not solid overrules its tiles, so any tile can be scenery.
    if (layer.solidity.solid == false && !layer.solidity.blocks()) return;
    const auto width = static_cast<Real>(_map.cellSize.x);
    const auto height = static_cast<Real>(_map.cellSize.y);
    const std::array<cVector, 4> wholeCell = {{{0, height}, {width, height}, {width, 0}, {0, 0}}};
    const CellRange range = _map.cellsNear(layer, region.lo, region.hi);
    for (int row = range.first.y; row <= range.last.y; ++row) {
        for (int column = range.first.x; column <= range.last.x; ++column) {
            const Tile tile = layer.tiles[_map.indexOf({column, row})];
            if (tile == 0) continue;
            const TileKind* kind = _map.kindOf(tile);
            const Solidity solidity = kind ? kind->solidity.orElse(layer.solidity) : layer.solidity;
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

Terrain::Openness Terrain::examine(CPoint cell) const {
    // A neighbour's shape that was drawn by hand may stray a little over the edge.
    constexpr Real inner = 0.45f;
    const cVector half(inner, inner * _map.cellSize.y / _map.cellSize.x);
    const Bounds box = Bounds::around(_map.centerOf(cell), half);
    const std::array<cVector, 4> square = {
        {box.lo, {box.hi.x(), box.lo.y()}, box.hi, {box.lo.x(), box.hi.y()}}};
    return meets(square, box, true) ? Openness::blocked : Openness::open;
}

void Terrain::reexamineAround(const MapLayer& layer, CPoint cell) {
    MapLayer reach;
    reach.overhang = layer.overhang;
    const cVector lo = _map.toWorld(_map.cornerOf({cell.x, cell.y + 1}) + layer.offset);
    const cVector hi = _map.toWorld(_map.cornerOf({cell.x + 1, cell.y}) + layer.offset);
    const CellRange range = _map.cellsNear(reach, lo, hi);
    for (int row = range.first.y; row <= range.last.y; ++row) {
        for (int column = range.first.x; column <= range.last.x; ++column) {
            Openness& known = _openness[_map.indexOf({column, row})];
            if (known == Openness::unknown) continue;
            const Openness now = examine({column, row});
            if (std::exchange(known, now) != now) ++_openRevision;
        }
    }
}

} // namespace pop
