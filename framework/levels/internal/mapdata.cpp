#include "framework/levels/internal/mapdata.h"

#include <algorithm>

namespace pop {

namespace {

cVector middlePixelOf(const MapData& map) {
    return (map.cornerOf({0, 0}) + map.cornerOf({map.columns, map.rows})) / 2;
}

/// The column and row that a pixel is in, which may be off the map.
CPoint cellOfPixel(const MapData& map, const cVector& pixel) {
    return {truncated(std::floor(pixel.x() / map.cellSize.x)) - map.firstCell.x,
            truncated(std::floor(pixel.y() / map.cellSize.y)) - map.firstCell.y};
}

} // namespace

cVector MapData::toWorld(const cVector& pixel) const {
    const cVector middle = middlePixelOf(*this);
    return cVector(pixel.x() - middle.x(), middle.y() - pixel.y()) / static_cast<Real>(cellSize.x);
}

cVector MapData::toPixels(const cVector& point) const {
    return middlePixelOf(*this) + cVector(point.x(), -point.y()) * static_cast<Real>(cellSize.x);
}

cVector MapData::cornerOf(CPoint cell) const {
    return {static_cast<Real>(firstCell.x + cell.x) * cellSize.x,
            static_cast<Real>(firstCell.y + cell.y) * cellSize.y};
}

cVector MapData::centerOf(CPoint cell) const {
    return toWorld(cornerOf(cell) + cVector(cellSize.x / 2.0f, cellSize.y / 2.0f));
}

std::optional<CPoint> MapData::cellAt(const cVector& point, const cVector& offset) const {
    const CPoint cell = cellOfPixel(*this, toPixels(point) - offset);
    if (!point.isFinite() || !contains(cell)) return std::nullopt;
    return cell;
}

CellRange MapData::cellsNear(const MapLayer& layer, const cVector& lo, const cVector& hi) const {
    constexpr Real rounding = 0.002f; // of a tile, so that a cell that only just touches counts
    const Real reach = layer.overhang + rounding * cellSize.x;
    const cVector margin(reach, reach);
    const CPoint first = cellOfPixel(*this, toPixels({lo.x(), hi.y()}) - layer.offset - margin);
    const CPoint last = cellOfPixel(*this, toPixels({hi.x(), lo.y()}) - layer.offset + margin);
    return {{std::clamp(first.x, 0, columns), std::clamp(first.y, 0, rows)},
            {std::clamp(last.x, -1, columns - 1), std::clamp(last.y, -1, rows - 1)}};
}

const TileSet& MapData::setOf(Tile tile) const {
    const auto next =
        std::upper_bound(tileSets.begin() + 1, tileSets.end(), tile & tileNumberBits,
                         [](Tile number, const TileSet& set) { return number < set.firstTile; });
    return *(next - 1);
}

const TileKind* MapData::kindOf(Tile tile) const {
    const auto found = kinds.find(tile & tileNumberBits);
    return found == kinds.end() ? nullptr : &found->second;
}

CPoint MapData::sizeOf(Tile tile) const {
    const TileKind* kind = kindOf(tile);
    return kind && !kind->picture.name.empty() ? kind->size : setOf(tile).tileSize;
}

// A tile stands on the bottom left corner of its cell, so a large one reaches up and to the right.
cMatrix MapData::placementOf(Tile tile) const {
    const TileSet& set = setOf(tile);
    const CPoint own = sizeOf(tile);
    const cVector cell(static_cast<Real>(cellSize.x), static_cast<Real>(cellSize.y));
    cVector size(static_cast<Real>(own.x), static_cast<Real>(own.y));
    if (tile & flippedDiagonally) size = {size.y(), size.x()};
    cVector corner(0, cell.y() - size.y());
    if (set.fitsCell) {
        size = set.keepsShape ? size * std::min(cell.x() / size.x(), cell.y() / size.y()) : cell;
        corner = (cell - size) / 2;
    }
    return cMatrix({size.x(), 0}, {0, size.y()}, cVector::ZAXIS, corner + set.offset) *
           flipOf(tile);
}

void MapData::noteUse(MapLayer& layer, Tile tile) const {
    const Tile number = tile & tileNumberBits;
    if (number == 0 || !layer.usedTiles.insert(number).second) return;
    Outline extremes = {{0, 0}, {1, 1}};
    if (const TileKind* kind = kindOf(number))
        for (const Outline& piece : kind->pieces)
            extremes.insert(extremes.end(), piece.begin(), piece.end());
    for (Tile flips = 0; flips < 8; ++flips) {
        const cMatrix placement = placementOf(number | flips * flippedDiagonally);
        for (const cVector& extreme : extremes) {
            const cVector pixel = placement * extreme;
            layer.overhang = std::max({layer.overhang, -pixel.x(), -pixel.y(),
                                       pixel.x() - cellSize.x, pixel.y() - cellSize.y});
        }
    }
}

cMatrix flipOf(Tile tile) {
    const cVector across(tile & flippedAcross ? -1.0f : 1.0f, 0);
    const cVector down(0, tile & flippedDown ? -1.0f : 1.0f);
    const cVector origin(tile & flippedAcross ? 1.0f : 0.0f, tile & flippedDown ? 1.0f : 0.0f);
    return tile & flippedDiagonally ? cMatrix(down, across, cVector::ZAXIS, origin)
                                    : cMatrix(across, down, cVector::ZAXIS, origin);
}

} // namespace pop
