// Draws the part of a map that is in view, with one mesh for each layer.
#pragma once

#include "framework/levels/internal/drawing/mapview.h"
#include "framework/levels/internal/drawing/tileatlas.h"
#include "framework/levels/internal/terrain.h"

namespace pop {

class MapPainter {
public:
    /// It loads the map's pictures, so that one that is missing is reported even with no display.
    explicit MapPainter(const Terrain& terrain);
    /// Animated tiles are shown as they are after this many seconds.
    void draw(cGraphics& graphics, int drawflags, Real seconds);

private:
    void drawBackground(const MapView& view) const;
    void drawLayer(const MapView& view, int index);
    void drawPicture(const MapView& view, int index, const cVector& shift) const;
    void updateAtlas();
    /// A number for the frames that the layer's animated tiles are now showing.
    std::uint64_t animationKey(const MapLayer& layer, Real seconds) const;

    const Terrain& _terrain;
    const MapData& _map;
    std::uint64_t _serial; ///< unique to this painter, for the keys of its meshes
    std::optional<TileAtlas> _atlas;
    std::uint64_t _atlasContents = 0; ///< it changes when the atlas needs to be made again
};

} // namespace pop
