#include "games/dungeon/loot.h"

#include "games/dungeon/dungeon.h"

const DungeonLock& lockOf(char key) {
    for (const DungeonLock& lock : DUNGEON_LOCKS)
        if (lock.key == key) return lock;
    return DUNGEON_LOCKS[0];
}

void dropLoot(cGame& game, const cVector& place) {
    if (cRandomizer::pinstance()->randomBOOL(0.15f))
        (new cCritterDungeonHeart(&game))->moveTo(place);
    else
        (new cCritterGold(&game))->moveTo(place);
}

cCritterLoot::cCritterLoot(cGame* pownergame, const std::string& picture)
    : cCritterDungeonThing(pownergame, picture) {
    setBox(0.7f, 0.7f);
}

void cCritterLoot::onTouch(cCritter* pother) {
    if (pother == pplayer() && !dungeon().isEnding() && giveTo(dungeon().knight())) die();
}

void cCritterLoot::animate(Real dt) {
    sheet().setCenter(cVector(0, 0.08f * pop::math::sin(4 * age() + position().x())));
    cCritterDungeonThing::animate(dt);
}

cCritterGold::cCritterGold(cGame* pownergame) : cCritterLoot(pownergame, "gold") {
    sheet().addClip("spin", {0, 1, 2, 3}, 8);
    sheet().play("spin");
    setValue(10);
}

bool cCritterGold::giveTo(cCritterKnight& knight) {
    knight.addScore(value());
    puff(pop::palette::amber, 5);
    playSound("gold.wav");
    return true;
}

bool cCritterDungeonHeart::giveTo(cCritterKnight& knight) {
    if (knight.health() >= cCritterKnight::HEARTS) return false;
    knight.addHealth(1);
    puff(pop::palette::pink);
    playSound("heal.ogg");
    return true;
}

cCritterKey::cCritterKey(cGame* pownergame, char letter)
    : cCritterLoot(pownergame, "key"), _letter(letter) {
    sheet().setTint(lockOf(letter).color);
}

bool cCritterKey::giveTo(cCritterKnight& knight) {
    knight.takeKey(_letter);
    dungeon().say(std::string("You found the ") + lockOf(_letter).name + " key!");
    puff(lockOf(_letter).color, 30);
    playSound("prize.ogg");
    return true;
}

bool cCritterCrown::giveTo(cCritterKnight& /*knight*/) {
    dungeon().win();
    puff(pop::palette::amber, 120);
    moveTo(pplayer()->position() + cVector(0, 0.8f));
    return false; // It stays, and he wears it.
}
