// Turning a map's objects into critters.
#pragma once

#include "framework/base/ref.h"
#include "framework/levels/internal/mapdata.h"

class cCritter;

namespace pop {

class TileMap;

/// Makes a critter for each object whose class names one, and adds it to `made`. The first object
/// of the player's own class moves the player instead.
void makeCritters(const MapData& map, TileMap& owner, std::vector<Ref<cCritter>>& made);

} // namespace pop
