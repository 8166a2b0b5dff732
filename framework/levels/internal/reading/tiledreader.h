// Turns Tiled's elements into a MapData. The methods' bodies are in four files: the map and its
// layers, the tile sets, the objects, and the other files that a map refers to.
#pragma once

#include "framework/levels/internal/reading/element.h"
#include "framework/levels/internal/reading/readmap.h"

namespace pop {

/// The greatest number that a file may give for a tile, with its flips.
inline constexpr std::int64_t highestTile = std::numeric_limits<Tile>::max();

class TiledReader {
public:
    explicit TiledReader(const MapFiles& files) : _files(files) {}
    MapData read(const std::string& name);

private:
    /// The root of a file, which must have this tag.
    Element parse(const std::string& name, const std::string& tag);
    /// The same, for a tile set or a template that an element refers to.
    Element parseFileOf(const Element& referrer, const std::string& name, const std::string& tag);
    /// The name of the asset that one of the element's attributes leads to.
    std::string resolve(const Element& element, const char* attribute) const;
    /// Counts corners and properties, and refuses a map that has too many.
    void countDetails(const Element& element, std::size_t count);

    void readSize(const Element& root);
    void readLayers(const Element& parent, const MapLayer& group);
    void readTiles(const Element& element, MapLayer& layer);
    void checkTile(const Element& element, Tile tile) const;

    void readTileSet(const Element& reference, Tile firstTile);
    void readTileKind(const Element& element, const TileSet& set);
    PictureFile pictureOf(const Element& owner) const;

    void readObjects(const Element& element, MapLayer& layer);
    Element withTemplate(const Element& instance);
    Tile tileOfTemplate(const Element& root, const Element& object);
    MapObject readObject(const Element& element, const MapLayer& layer);
    void placeTileObject(const cMatrix& frame, MapObject& object) const;
    Outline pointsOf(const Element& object);
    /// The convex pieces of an object's shape, moved by `frame`.
    std::vector<Outline> piecesOf(const Element& object, const cMatrix& frame);
    Properties propertiesOf(const Element& owner);

    const MapFiles& _files;
    MapData _map;
    std::map<std::string, Element> _templates; ///< each one's object, by the name of its file
    bool _infinite = false;
    bool _pastObjects = false; ///< whether an object layer has been read
    std::size_t _fileCount = 0;
    std::size_t _tileCount = 0;
    std::size_t _detailCount = 0;
};

/// The properties `solid` and `oneway`. The element is blamed if one is neither true nor false.
Solidity solidityOf(const Element& owner, const Properties& properties);
/// How much they count toward limits::mapDetails. A long one counts as several.
std::size_t detailsIn(const Properties& properties);
/// Tiled 1.9 wrote "class" where the versions before and after it write "type".
inline std::string classNameOf(const Element& element) {
    return element.text("type").empty() ? element.text("class") : element.text("type");
}
/// From an object's own pixels to those of its layer.
cMatrix frameOfObject(const Element& object);

} // namespace pop
