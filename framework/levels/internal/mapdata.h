// What a map's file says, whatever its format. Places are in the map's own pixels, with y downward,
// as Tiled shows them. A typed map has one pixel to a tile.
#pragma once

#include "framework/graphics/internal/mesh.h"
#include "framework/math/matrix.h"

#include <map>
#include <optional>
#include <set>
#include <string>

class CRuntimeClass;

namespace pop {

/// A tile's number, which is 0 for none, with Tiled's flags for flipping it in the top four bits.
using Tile = std::uint32_t;
inline constexpr Tile flippedAcross = 1U << 31U, flippedDown = 1U << 30U,
                      flippedDiagonally = 1U << 29U, tileNumberBits = (1U << 28U) - 1;

using Outline = std::vector<cVector>;

struct Property {
    std::string type; ///< as Tiled names it, such as "int", "color" or "object"
    std::string value;
};
using Properties = std::map<std::string, Property>;

/// The properties `solid` and `oneway`. Each is empty if it was not given.
struct Solidity {
    std::optional<bool> solid;
    std::optional<bool> oneWay;

    /// These, with the other's in place of any that were not given.
    Solidity orElse(const Solidity& other) const {
        return {solid ? solid : other.solid, oneWay ? oneWay : other.oneWay};
    }
    bool blocks() const { return solid.value_or(false) || oneWay.value_or(false); }
};

struct PictureFile {
    std::string name;                   ///< of the asset; empty for none
    std::optional<COLORREF> clearColor; ///< the colour that stands for transparency
};

struct TileSet {
    Tile firstTile = 1;
    std::string file;    ///< empty if the set is inside the map
    PictureFile picture; ///< none if each tile has its own
    CPoint tileSize{1, 1};
    int margin = 0;
    int spacing = 0;
    cVector offset;
    cVector objectAnchor{0, 1}; ///< the point of a tile object that is at its place, as fractions
    bool fitsCell = false;      ///< its tiles are drawn at the size of a cell
    bool keepsShape = false;    ///< and are not stretched to do so
};

/// What a tile set says of one of its tiles. Most tiles have no such record.
struct TileKind {
    struct Frame {
        Tile tile;
        int milliseconds;
    };

    std::string className;
    Properties properties;
    Solidity solidity;
    std::vector<Outline> pieces; ///< convex collision shapes, as fractions of the tile's size
    std::vector<Frame> frames;
    PictureFile picture; ///< if it has its own
    CPoint corner;       ///< of the part of that picture that it shows
    CPoint size;         ///< of that part
};

struct MapObject {
    int id = 0;
    std::string where; ///< its file and line, for messages
    std::string name;
    std::string className;
    CRuntimeClass* critterClass = nullptr; ///< null unless the class name is a critter's
    Properties properties;
    bool visible = true;
    cVector center;
    cVector size;
    Outline points; ///< of a polygon or a polyline
    bool isPolyline = false;
    std::vector<Outline> pieces; ///< convex; it has none unless it is solid
    bool oneWay = false;
    Tile tile = 0;
    cMatrix tilePlacement; ///< from fractions of its tile's size to the map
    Real sortKey = 0;      ///< objects of one layer are drawn from the lowest to the highest
};

/// A layer has tiles, objects or a picture. Its groups' settings have been worked into its own.
struct MapLayer {
    std::string name;
    bool visible = true;
    bool inFront = false; ///< of the critters
    cVector offset;
    cVector parallax{1, 1};
    Rgba tint; ///< its alpha is the layer's opacity
    Solidity solidity;

    std::vector<Tile> tiles;  ///< a row at a time, from the top left
    std::set<Tile> usedTiles; ///< the numbers of all the tiles that it has ever shown
    Real overhang = 0;        ///< the farthest that one of those reaches outside its cell
    std::vector<MapObject> objects;
    PictureFile picture;
    bool repeatsAcross = false;
    bool repeatsDown = false;
};

/// A block of cells. Both its first and its last column and row are part of it.
struct CellRange {
    CPoint first;
    CPoint last;

    int count() const {
        return std::max(last.x - first.x + 1, 0) * std::max(last.y - first.y + 1, 0);
    }
    bool contains(CPoint cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    /// Calls `visit(cell)` for each, in reading order.
    template <class Visit> void forEach(Visit visit) const {
        for (int row = first.y; row <= last.y; ++row)
            for (int column = first.x; column <= last.x; ++column) visit(CPoint(column, row));
    }
};

struct MapData {
    bool typed = false;
    int columns = 0;
    int rows = 0;
    CPoint cellSize{1, 1};
    /// Tiled's column and row for the top left cell. It is (0, 0) unless the map is infinite.
    CPoint firstCell;
    bool drawnLeftward = false;
    bool drawnUpward = false;
    cVector parallaxOrigin;
    std::optional<Rgba> background;
    std::vector<TileSet> tileSets; ///< in order of their first tiles; a tile is in one of them
    std::map<Tile, TileKind> kinds;
    std::vector<MapLayer> layers; ///< from back to front

    cVector toWorld(const cVector& pixel) const;
    cVector toPixels(const cVector& point) const;
    /// The top left pixel of a cell.
    cVector cornerOf(CPoint cell) const;
    /// The middle of a cell, in the world.
    cVector centerOf(CPoint cell) const;
    /// The cell that a point of the world is in, if the grid is moved by `offset` pixels.
    std::optional<CPoint> cellAt(const cVector& point, const cVector& offset = {}) const;
    /// The cells of a layer whose tiles may touch the region between two points of the world.
    CellRange cellsNear(const MapLayer& layer, const cVector& lo, const cVector& hi) const;
    bool contains(CPoint cell) const {
        return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    }
    int indexOf(CPoint cell) const { return cell.y * columns + cell.x; }
    CPoint cellOf(int index) const { return {index % columns, index / columns}; }

    const TileSet& setOf(Tile tile) const;
    /// Null if its tile set says nothing of it.
    const TileKind* kindOf(Tile tile) const;
    CPoint sizeOf(Tile tile) const;
    /// From fractions of a tile's size to pixels from the top left of its cell, with its flips.
    cMatrix placementOf(Tile tile) const;
    /// Call it for each tile that is put in a layer.
    void noteUse(MapLayer& layer, Tile tile) const;
};

/// Flips the square from (0, 0) to (1, 1), as the tile's flags say.
cMatrix flipOf(Tile tile);

} // namespace pop
