#pragma once

#include "framework/levels/internal/drawing/mapview.h"

namespace pop {

/// Draws the part of a typed map that is in view, with no pictures. The key is for the cache of
/// meshes. It must be unique to the map, and change whenever a tile does.
void drawPlainLook(const MapView& view, Hash key);

} // namespace pop
