#include "game.h"

#include "thrustlistener.h"

cGameGems::cGameGems() {
    auto* pship = new cCritter(this);
    pship->setSprite(new cPolygon({{3, 0}, {-1, 1.6f}, {-1, -1.6f}}));
    pship->psprite()->setColorStyle(pop::neon(pop::palette::cyan));
    pship->setRadius(0.55f);
    pship->setListener(new cListenerThrust);
    pship->setMaxspeed(7);
    pship->addForce(new cForceDrag(1));
    setPlayer(pship);
}

// Called at the start of each game.
void cGameGems::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    for (int count = 0; count < 5; ++count) new cCritterGem(this);
}

// Called at the start of each tick.
void cGameGems::adjustGameParameters() {
    if (age() >= SECONDS) _gameover = TRUE;
}

void cGameGems::drawHud(pop::Hud& hud) {
    hud.text("Gems: " + std::to_string(score()), 24, 40, {.size = 32});
    hud.bar({24, 80, 160, 10}, 1 - age() / SECONDS, pop::palette::amber);
    cGame::drawHud(hud); // the title, and "Game over"
}

cCritterGem::cCritterGem(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cSpriteIcon("gem.png"));
    setRadius(0.45f);
    setAttitudeToMotionLock(FALSE);
    setSolid(FALSE); // so that nothing bounces off it
    moveToMoveboxEdge();
    randomizeVelocity(0.3f, 1);
}

// Called for each critter that it touches.
void cCritterGem::onTouch(cCritter* pother) {
    if (pother != pplayer()) return;
    pother->addScore(_worth);
    playSound("chime.wav");
    pop::burst(position(), pop::palette::mint);
    new cCritterGem(pgame());
    die();
}
