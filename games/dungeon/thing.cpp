#include "games/dungeon/thing.h"

#include "games/dungeon/dungeon.h"

cCritterDungeonThing::cCritterDungeonThing(cGame* pownergame, const std::string& picture,
                                           int pixels)
    : cCritter(pownergame) {
    auto* psheet = new pop::SpriteSheet(picture + ".png", pixels, pixels);
    psheet->setPixelsPerUnit(16);
    psheet->setPixelated(TRUE);
    setSprite(psheet);
    setAttitudeToMotionLock(FALSE);
    setSolid(FALSE);
}

void cCritterDungeonThing::animate(Real dt) {
    // The map is on layer 0, and everything else is above it.
    const Real depth = moveBox().hiy() - position().y() + _elevation;
    sheet().setLayer(100 + pop::truncated(16 * depth));
    cCritter::animate(dt);
}

cGameDungeon& cCritterDungeonThing::dungeon() const {
    return dynamic_cast<cGameDungeon&>(*pgame());
}

pop::TileMap& cCritterDungeonThing::map() const {
    return dungeon().map();
}

pop::SpriteSheet& cCritterDungeonThing::sheet() {
    return dynamic_cast<pop::SpriteSheet&>(*psprite());
}

bool cCritterDungeonThing::canSee(const cCritter& other) const {
    if (!map().isSolidAt(other.position()))
        return map().isClearBetween(position(), other.position());
    // A pot or a chest stands in a solid cell of its own, so look at each side of that cell.
    for (const cVector& side : {cVector(1, 0), cVector(-1, 0), cVector(0, 1), cVector(0, -1)})
        if (map().isClearBetween(position(), other.position() + 0.6f * side)) return true;
    return false;
}

void cCritterDungeonThing::puff(COLORREF color, int count) const {
    const pop::Emitter chips{.life = 0.6f,
                             .speed = 4.5f,
                             .gravity = {0, -4},
                             .slowing = 0.9f,
                             .size = 0.19f,
                             .growth = 0.4f,
                             .colors = {CN_WHITE, color, color, color},
                             .pixelated = true};
    chips.burst(position(), count);
}
