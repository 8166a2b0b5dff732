// A map as it is now, with the changes that the game has made, and what is solid in it.
#pragma once

#include "framework/core/internal/bodies/solid.h"
#include "framework/levels/internal/objectsolids.h"

namespace pop {

class Terrain {
public:
    /// A typed map's pictures are a second layer, whose tiles come after all of Unicode.
    static constexpr int pictureLayer = 1;
    static constexpr Tile firstPicture = 0x200000;

    explicit Terrain(MapData map);
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    const MapData& map() const { return _map; }

    /// The index of the layer that tileAt means when it is given no name, or -1.
    int mainLayerAt(const cVector& point) const;
    Tile tileAt(int layer, const cVector& point) const;
    /// Whether setTile may be given this layer and this tile.
    bool canHold(int layer, Tile tile) const;
    void setTile(int layer, int cell, Tile tile);
    void setSheet(const std::string& filename, CPoint frameSize);
    bool hasSheet() const { return _map.typed && _map.layers.size() > pictureLayer; }
    /// It depends only on which tiles now differ from the file's, and is 0 if none does.
    std::uint32_t checksumOfChanges() const { return static_cast<std::uint32_t>(_checksum >> 32U); }
    /// Stores the changes, or makes them again.
    void Serialize(CArchive& ar);

    // These go up with each change, so that what has been worked out from the map can be kept.
    std::uint64_t lookRevision(int layer) const { return _lookRevisions[layer]; }
    std::uint64_t sheetRevision() const { return _sheetRevision; }

    // In terrain_solids.cpp.
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const;
    bool isSolidAt(const cVector& point) const;
    bool isClearBetween(const cVector& from, const cVector& to) const;
    /// Whether a cell of the map has nothing solid or one-way in it.
    bool isOpen(CPoint cell) const;
    /// The cells that the tile in one cell of a layer may reach into.
    CellRange cellsReachedFrom(int layer, CPoint cell) const;

private:
    using LayerAndCell = std::pair<int, int>;

    /// Whether any of the layer's tiles can be solid or one-way.
    bool mayBlock(const MapLayer& layer) const;
    void gatherTiles(const MapLayer& layer, const Bounds& region, std::vector<Solid>& solids) const;
    /// Whether a convex shape meets anything solid that is within the region.
    bool meets(std::span<const cVector> shape, const Bounds& region, bool oneWayCounts) const;

    MapData _map;
    std::vector<int> _mainLayers; ///< the solid ones, or else all that have tiles
    bool _tilesMayBlock = false;  ///< whether any tile is solid even in a layer that is not
    std::set<LayerAndCell> _changed;
    std::uint64_t _checksum = 0;
    std::vector<std::uint64_t> _lookRevisions;
    std::uint64_t _sheetRevision = 0;
    ObjectSolids _objects;
    mutable std::vector<Solid> _nearby; ///< room that `meets` uses again and again
};

} // namespace pop
