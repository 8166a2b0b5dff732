// The meshes that show a map's layers. Each is in the map's pixels, before the layer's offset.
#pragma once

#include "framework/levels/internal/drawing/tileatlas.h"

#include <functional>

namespace pop {

/// The tile that an animated one shows after this many seconds. It keeps its flips.
Tile frameShownBy(const MapData& map, Tile tile, Real seconds);

Mesh meshOfTiles(const MapData& map, const MapLayer& layer, const CellRange& range,
                 const TileAtlas& atlas, Real seconds);
/// The tile objects that made no critter.
Mesh meshOfObjects(const MapData& map, const MapLayer& layer, const TileAtlas& atlas, Real seconds);
/// A picture, repeated over a block of copies. The copy (0, 0) is where the layer puts it.
Mesh meshOfPicture(const std::shared_ptr<const Image>& image, const CellRange& copies);
/// A whole layer as a picture with one pixel for each tile, for a view that shows very many.
Mesh overviewOfTiles(const MapData& map, const MapLayer& layer,
                     const std::function<Rgba(Tile)>& colorOf);

} // namespace pop
