#include "games/dungeon/thing.h"

#include "games/dungeon/dungeon.h"

cCritterDungeonThing::cCritterDungeonThing(cGame* pownergame, const std::string& picture, int pixels)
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
    // The line stops short of the other's centre, since a pot stands in a solid cell of its own.
    const cVector way = other.position() - position();
    return way.magnitude() < 0.75f ||
           map().isClearBetween(position(), other.position() - 0.75f * way.direction());
}

void cCritterDungeonThing::puff(COLORREF color, int count) const {
    const pop::Emitter chips{.life = 0.6f, .speed = 4.5f, .gravity = {0, -4}, .slowing = 0.9f,
                             .size = 0.19f, .growth = 0.4f, .colors = {CN_WHITE, color, color, color}, .pixelated = true};
    chips.burst(position(), count);
}
