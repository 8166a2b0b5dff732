#include "games/caverns/looks.h"

namespace caverns {

void dress(cCritter& critter, const std::string& name, Layer layer) {
    auto* psheet = new pop::SpriteSheet(name + ".json");
    psheet->setPixelsPerUnit(16);
    psheet->setPixelated(TRUE);
    psheet->setLayer(layer);
    psheet->play("idle");
    critter.setSprite(psheet);
}

pop::SpriteSheet& sheetOf(cCritter& critter) {
    return dynamic_cast<pop::SpriteSheet&>(*critter.psprite());
}

void puff(const cVector& place, COLORREF color, int count, Real speed) {
    const pop::Emitter specks{.life = 0.55f,
                              .speed = speed,
                              .gravity = cVector(0, -2),
                              .slowing = 0.8f,
                              .size = 0.2f,
                              .growth = 0.3f,
                              .colors = {CN_WHITE, color, color},
                              .pixelated = true};
    specks.burst(place, count);
}

} // namespace caverns
