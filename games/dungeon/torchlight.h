#pragma once

#include "games/dungeon/dungeon.h"

namespace dungeon {

/// Covers the view with darkness, which is thin near each critter that gives light. It only draws.
void drawTorchlight(cGraphics* pgraphics, const cGameDungeon& game);

} // namespace dungeon
