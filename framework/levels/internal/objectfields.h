// Setting a critter's listed fields from its object's properties.
#pragma once

#include "framework/base/ref.h"
#include "framework/levels/internal/mapdata.h"

class cCritter;

namespace pop {

class TileMap;

struct PlacedObject {
    const MapObject* object;
    Ref<cCritter> pcritter; ///< null if it made none
};

/// A property that fits no field gets a warning, and the field keeps its value.
void setFieldsOfObjects(const MapData& map, TileMap& owner,
                        const std::vector<PlacedObject>& placed);

} // namespace pop
