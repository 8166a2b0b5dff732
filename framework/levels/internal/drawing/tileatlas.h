// One picture that holds every tile that a map uses, so that a layer takes one draw call.
#pragma once

#include "framework/levels/internal/mapdata.h"

#include <unordered_map>

namespace pop {

class TileAtlas {
public:
    struct Slot {
        PictureRegion region;
        Rgba average;
    };

    /// If the tiles do not fit in 4096 by 4096 pixels, they are halved in size until they do.
    TileAtlas(const MapData& map, const std::set<Tile>& tiles);

    const std::shared_ptr<const Image>& image() const { return _image; }
    /// Null if the tile has no picture.
    const Slot* slotOf(Tile tile) const {
        const auto found = _slots.find(tile & tileNumberBits);
        return found == _slots.end() ? nullptr : &found->second;
    }

private:
    std::shared_ptr<const Image> _image;
    std::unordered_map<Tile, Slot> _slots;
};

/// The picture, with its clear colour made transparent.
std::shared_ptr<const Image> imageOf(const PictureFile& file);

} // namespace pop
