#pragma once

#include <popkit.h>

namespace dungeon {

/// Gives each cell of a typed map the picture of a wall, a floor or a carpet that suits its
/// neighbours. Call it before any door or pot has made its cell solid.
void layStones(pop::TileMap& map);

} // namespace dungeon
