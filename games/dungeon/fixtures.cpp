#include "games/dungeon/fixtures.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/loot.h"
#include "games/dungeon/monsters.h"

cCritterFixture::cCritterFixture(cGame* pownergame, const std::string& picture)
    : cCritterDungeonThing(pownergame, picture) {
    setBox(1.1f, 1.1f);
}

void cCritterFixture::onPlaced() {
    map().setTile(position(), '#');
}

cCritterDoor::cCritterDoor(cGame* pownergame, char key)
    : cCritterFixture(pownergame, "door"), _key(key) {
    sheet().setTint(lockOf(key).color);
}

void cCritterDoor::onPlaced() {
    cCritterFixture::onPlaced();
    // In a wall that runs up the screen, it is seen from the side.
    const bool sideways = !map().isSolidAt(position() + cVector::XAXIS) &&
                          !map().isSolidAt(position() - cVector::XAXIS);
    const int first = sideways ? 4 : 0;
    sheet().addClip("open", {first + 1, first + 2, first + 3}, 12);
    sheet().setFrame(first);
}

void cCritterDoor::onTouch(cCritter* pother) {
    if (pother != pplayer() || _open) return;
    if (!dungeon().knight().hasKey(_key)) {
        if (dungeon().say(std::string("This door needs the ") + lockOf(_key).name + " key."))
            playSound("locked.wav");
        return;
    }
    _open = true;
    _elevation = -2; // What is left of it lies flat on the floor.
    clearCell();
    sheet().playOnce("open");
    puff(lockOf(_key).color);
    playSound("door.ogg");
}

cCritterChest::cCritterChest(cGame* pownergame) : cCritterFixture(pownergame, "chest") {
    setValue(100);
}

void cCritterChest::onTouch(cCritter* pother) {
    if (pother == pplayer()) open();
}

void cCritterChest::open() {
    if (_open) return;
    _open = true;
    sheet().setFrame(1);
    pplayer()->addScore(value());
    dungeon().say("Treasure, worth " + std::to_string(value()) + " gold!");
    const pop::Emitter fountain{.life = 0.9f,
                                .speed = 8,
                                .spread = 0.45f,
                                .gravity = {0, -18},
                                .size = 0.19f,
                                .colors = {CN_WHITE, RGB(255, 216, 72), RGB(224, 148, 40)},
                                .pixelated = true};
    fountain.burst(position(), 40);
    playSound("prize.ogg");
}

void cCritterPot::onStruck(const cVector& /*direction*/) {
    clearCell();
    dropLoot(dungeon(), position());
    puff(RGB(192, 124, 72));
    playSound("smash.wav");
    die();
}

cCritterTorch::cCritterTorch(cGame* pownergame, bool onWall)
    : cCritterFixture(pownergame, "torch") {
    const int first = onWall ? 0 : 4;
    sheet().addClip("burn", {first, first + 1, first + 2, first + 3}, 9);
    sheet().play("burn");
}

void cCritterTorch::update(CPopView* pactiveview, Real dt) {
    cCritterFixture::update(pactiveview, dt);
    const pop::Emitter embers{.rate = 4,
                              .life = 1.2f,
                              .speed = 1,
                              .spread = 0.5f,
                              .area = {0.3f, 0},
                              .size = 0.07f,
                              .colors = {RGB(255, 240, 150), RGB(255, 110, 40)},
                              .pixelated = true};
    if (distanceTo(pplayer()) < 16) embers.emit(position() + cVector(0, 0.3f));
}

DungeonLight cCritterTorch::light() const {
    const Real time = age() + static_cast<Real>(id()); // so that no two flicker together
    const Real flicker = 0.15f * pop::math::sin(9 * time) + 0.1f * pop::math::sin(23 * time);
    return {.radius = 6 + flicker, .color = RGB(255, 140, 50), .castsShadows = true};
}

cCritterTrap::cCritterTrap(cGame* pownergame) : cCritterDungeonThing(pownergame, "spikes") {
    setBox(0.5f, 0.5f);
    _elevation = -2;
}

void cCritterTrap::animate(Real dt) {
    if (secondsLeft() > 0)
        sheet().setFrame(secondsLeft() > 0.4f ? 0 : 1); // Their tips show, as a warning.
    else
        sheet().setFrame(2);
    cCritterDungeonThing::animate(dt);
}

void cCritterTrap::onTouch(cCritter* pother) {
    if (secondsLeft() > 0) return;
    if (pother == pplayer()) dungeon().knight().hurt(position());
    if (auto* pfoe = dynamic_cast<cCritterFoe*>(pother)) pfoe->onStruck(directionTo(pfoe));
}
