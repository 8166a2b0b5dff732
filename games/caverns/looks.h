// What the critters of Caverns have in common: how they get their pictures, and raise dust.
#pragma once

#include <popkit.h>

namespace caverns {

/// A sprite on a higher layer is drawn in front.
enum Layer : std::uint8_t { fixtureLayer, thingLayer, enemyLayer, minerLayer };

/// Gives the critter the sheet NAME.json, and plays its clip "idle". One unit is 16 pixels.
void dress(cCritter& critter, const std::string& name, Layer layer);

/// The sprite that `dress` gave the critter.
pop::SpriteSheet& sheetOf(cCritter& critter);

/// Throws a few specks out from a point, at about `speed` units/s.
void puff(const cVector& place, COLORREF color, int count, Real speed);

} // namespace caverns
