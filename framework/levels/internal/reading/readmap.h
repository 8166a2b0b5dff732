// Reading a map from its files. Each failure is an InputError that names the file and the line.
#pragma once

#include "framework/levels/internal/mapdata.h"

namespace pop {

/// Where a map's files come from. The base gives the game's assets.
class MapFiles {
public:
    virtual ~MapFiles() = default;
    virtual bool exists(const std::string& name) const;
    virtual std::string textOf(const std::string& name) const;
    /// It is needed only for a tile whose file leaves out its size.
    virtual CPoint sizeOfPicture(const std::string& name) const;
};

/// A name that ends in .txt is that of a typed map, and any other is Tiled's.
MapData readMap(const std::string& name, const MapFiles& files = {});

MapData readTypedMap(const std::string& name, std::string_view text);
/// The tile that a typed map has for this text, or nothing unless it is exactly one character.
std::optional<Tile> typedTileOf(std::string_view text);

/// Returns why a map cannot have this size, or nothing if it can.
std::optional<std::string> objectionToMapSize(std::int64_t columns, std::int64_t rows);

} // namespace pop
