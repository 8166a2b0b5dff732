// A level made of tiles, from the Tiled editor or typed as text. See docs/levels.md.
#pragma once

#include "framework/levels/level.h"

#include <string>
#include <vector>

namespace pop {

class MapPainter;
class PathFinder;
class Terrain;

/// A whole level as one fixed critter, as in `new pop::TileMap("level1.tmx", this)`. A tile is one
/// unit wide. The map is centred on the origin, and sets the game's border to itself. It makes a
/// critter for each object whose class names one, and those critters are deleted when it is.
class TileMap : public Level {
    DECLARE_SERIAL(TileMap)
public:
    /// Reads a Tiled map (.tmx, .tmj or .json) or a typed one (.txt) from the assets folder. A file
    /// that is missing or damaged is a pop::InputError.
    TileMap(const std::string& filename, cGame* pgame);
    ~TileMap() override;

    int columns() const; ///< its width in tiles
    int rows() const;    ///< its height in tiles
    /// The middle of a tile, in the world. Column 0 is at the left, and row 0 is at the top.
    cVector centerOf(int column, int row) const;

    /// The tile at a point of the world, or 0 for none. In a typed map it is the character, as in
    /// `tileAt(position()) == 'D'`. In a Tiled map it is the tile's ID plus 1, and the numbers of a
    /// second tile set follow those of the first. If no layer is named, it is the frontmost tile of
    /// the solid layers, or of all the layers if none is solid.
    int tileAt(const cVector& point, const std::string& layer = "") const;
    /// Replaces the tile that tileAt gives, as in `setTile(door, 0)`. It acts at once, and is saved
    /// with the game. A point outside the map is ignored.
    void setTile(const cVector& point, int tile, const std::string& layer = "");
    /// Whether the point is in a solid or one-way tile. A slope fills only part of its tile.
    bool isSolidAt(const cVector& point) const;
    /// Whether nothing solid is on the straight line between two points. One-way tiles do not
    /// count.
    bool isClearBetween(const cVector& from, const cVector& to) const;

    /// The centres of the Tiled objects that have this name or class. In a typed map, it gives
    /// those of the tiles that have this character, in reading order.
    std::vector<cVector> places(const std::string& name) const;
    /// The first of those places, as in `pplayer()->moveTo(pmap->place("P"))`. If there is none, it
    /// stops the game with a message.
    cVector place(const std::string& name) const;

    /// A shortest way between two points, as the centres of the tiles on it, both ends included. It
    /// steps straight or diagonally through tiles that have nothing solid or one-way in them, and
    /// never cuts a corner. It is empty if there is no way.
    std::vector<cVector> findPath(const cVector& from, const cVector& to) const;

    /// Gives a typed map pictures in place of its plain look. The sheet is cut into frames of this
    /// many pixels, numbered from 0 in reading order. Nothing shows until setPicture is called.
    void setTileSheet(const std::string& filename, int frameWidth, int frameHeight);
    /// Chooses the frame that the tile at a point shows, or -1 for none. It changes only the look.
    void setPicture(const cVector& point, int frame);

    /// Draws the tiles that are in view.
    void draw(cGraphics* pgraphics, int drawflags = 0) override;
    /// A twin has the same tiles, and makes no critters.
    void copy(cCritter* pcritter) override;
    /// A save holds the file's name and the changes, so the file is read again when it is loaded.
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
    std::uint64_t _checksum = 0; ///< of the file's text
    std::unique_ptr<Terrain> _pterrain;
    mutable std::unique_ptr<PathFinder> _ppaths; ///< null until a path is wanted
    std::unique_ptr<MapPainter> _ppainter;
    std::unique_ptr<MadeCritters> _pmade;
    /// A checksum of all that setTile has changed. Listing it puts the tiles in the game's hash.
    std::uint32_t _changes = 0;
    POP_LIST_FIELDS(TileMap, Level, false, _changes)
};

} // namespace pop
