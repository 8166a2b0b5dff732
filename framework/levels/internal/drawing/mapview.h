// One view of a map, while it is being drawn.
#pragma once

#include "framework/base/internal/hash.h"
#include "framework/core/internal/bodies/solid.h"
#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/drawlist.h"
#include "framework/levels/internal/mapdata.h"

namespace pop {

/// A view that shows more tiles than this gets an overview, with one colour for each tile.
inline constexpr int mostTilesDrawn = 65'536;

struct MapView {
    MapView(const MapData& shown, cGraphics& target, int flags, Real time);

    cVector center() const { return (region.lo + region.hi) / 2; }
    /// Draws a mesh that is in the map's pixels, as the shift is. Parts of a higher order are
    /// nearer in a 3D view.
    Shape& add(const SharedMesh& mesh, const Rgba& tint, const cVector& shift, int order,
               bool inFront = false) const;

    const MapData& map;
    cGraphics& graphics;
    int drawflags;
    Real seconds;
    Bounds region; ///< of the world; it holds all that is in view
};

/// Widens the range to whole blocks, so that a view that scrolls can keep its mesh for a while.
CellRange inWholeBlocks(const CellRange& range, const MapData& map);

inline Hash& addRange(Hash& key, const CellRange& range) {
    return key.add(range.first.x, range.first.y, range.last.x, range.last.y);
}

/// The cached mesh, which `build()` makes if there is none.
template <class Build> SharedMesh meshWithKey(const Hash& key, Build build) {
    SharedMesh& mesh = cachedMesh(key.value());
    if (!mesh) mesh = std::make_shared<const Mesh>(build());
    return mesh;
}

} // namespace pop
