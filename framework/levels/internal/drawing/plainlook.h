// How a typed map looks when it has no pictures: dark rock with a glowing rim, on a faint grid.
// Each mesh is in the map's pixels, which are whole tiles.
#pragma once

#include "framework/graphics/colors.h"
#include "framework/levels/internal/mapdata.h"

namespace pop {

/// One of the meshes that make up the look, and the style to draw it in.
struct PlainPart {
    Mesh (*build)(const MapData& map, const CellRange& range);
    Rgba fill;
    Rgba line;
    Real glow;
};

/// From back to front.
const std::vector<PlainPart>& plainParts();

/// For a view in which a tile is too small to have a shape.
Rgba plainColorOf(Tile tile);

} // namespace pop
