// A level made of tiles, from the Tiled editor or typed as text. See docs/levels.md.
#pragma once

#include "framework/levels/level.h"

#include <string>
#include <vector>

namespace pop {

class MapPainter;
class PathFinder;
class Terrain;

/// A level made of tiles, as one fixed critter, as in `new pop::TileMap("level1.tmx", this)`. A
/// tile is one world unit wide. The map is centred on the origin, and sets the game's border to its
/// own size. For each Tiled object whose class is the name of a critter class, it makes a critter.
/// Those critters are deleted when the map is.
class TileMap : public Level {
    DECLARE_SERIAL(TileMap)
public:
    /// Reads a map from the assets folder: either one from the Tiled editor (.tmx, .tmj or .json),
    /// or a *typed* map (.txt), which has one character for each tile. A missing or damaged file
    /// throws a pop::InputError.
    TileMap(const std::string& filename, cGame* pgame);
    ~TileMap() override;

    /// The width of the map, in tiles.
    int columns() const;
    /// The height of the map, in tiles.
    int rows() const;
    /// The world position of the centre of a tile. Column 0 is at the left, and row 0 is at the
    /// top.
    cVector centerOf(int column, int row) const;

    /// Returns the tile at a point in the world, or 0 for none. In a typed (.txt) map it is the
    /// character, as in `tileAt(position()) == 'D'`. In a Tiled map it is the tile's ID plus 1, and
    /// the numbers of a second tile set follow those of the first. If no layer is named, it is the
    /// frontmost tile of the solid layers, or of all the layers if none is solid.
    int tileAt(const cVector& point, const std::string& layer = "") const;
    /// Replaces the tile that tileAt finds at a point; `setTile(door, 0)` removes it. The change
    /// acts at once, and is saved with the game. A point outside the map is ignored.
    void setTile(const cVector& point, int tile, const std::string& layer = "");
    /// Whether the point is in a solid or one-way tile. A slope fills only part of its tile.
    bool isSolidAt(const cVector& point) const;
    /// Whether nothing solid is on the straight line between two points. One-way tiles do not
    /// count.
    bool isClearBetween(const cVector& from, const cVector& to) const;

    /// Returns the world positions of the centres of the Tiled objects that have this name or
    /// class. In a typed (.txt) map, it finds the tiles that have this character, in reading order.
    std::vector<cVector> places(const std::string& name) const;
    /// Returns the first position that places finds for this name, as in
    /// `pplayer()->moveTo(pmap->place("P"))`. If there is none, it stops the game with a message.
    cVector place(const std::string& name) const;

    /// Returns a shortest path between two points, as the centres of the tiles on it, including
    /// both ends. It steps straight or diagonally through tiles that have nothing solid or one-way
    /// in them, and never cuts a corner. It is empty if there is no path.
    std::vector<cVector> findPath(const cVector& from, const cVector& to) const;

    /// Makes a typed (.txt) map draw pictures from a sprite sheet, instead of its plain shapes. The
    /// sheet is cut into frames of this many pixels, numbered from 0 in reading order. Nothing
    /// shows until setPicture is called.
    void setTileSheet(const std::string& filename, int frameWidth, int frameHeight);
    /// Chooses which frame of the setTileSheet picture the tile at a point shows, or -1 for none.
    /// It changes only how the tile looks.
    void setPicture(const cVector& point, int frame);

    /// Draws the tiles that are in view.
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    /// Makes this map a copy of another, with the same tiles. It makes no critters for the map's
    /// objects.
    void copy(cCritter* pcritter) override;
    /// Saves or loads the map. A save holds only the file's name and the changed tiles, so loading
    /// reads that file again.
    void Serialize(CArchive& ar) override;

private:
    friend class ForceChase;
    class MadeCritters;

    TileMap();
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const override;
    void open(const std::string& filename);
    void warnIfAlreadyOpen() const;
    void fitGame();
    int layerAt(const cVector& point, const std::string& name) const;
    void changeTile(int layer, const cVector& point, std::uint32_t tile);
    PathFinder& paths() const;
    void transferTiles(CArchive& ar);

    std::string _filename;
    /// A checksum of the file's text.
    std::uint64_t _checksum = 0;
    std::unique_ptr<Terrain> _pterrain;
    mutable std::unique_ptr<PathFinder> _ppaths; ///< null until a path is wanted
    std::unique_ptr<MapPainter> _ppainter;
    std::unique_ptr<MadeCritters> _pmade;
    /// A checksum of all that setTile has changed. Listing it puts the tiles in the game's hash.
    std::uint32_t _changes = 0;
    POP_LIST_FIELDS(TileMap, Level, false, _changes)
};

} // namespace pop
