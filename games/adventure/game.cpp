#include "game.h"

cCritterHero::cCritterHero(cGame* pgame) : cCritter(pgame) {
    setSprite(_pmodel = new pop::SpriteModel("explorer.glb"));
    // With a model and a box of the same height, its feet are on the ground.
    _pmodel->setHeight(1.3f);
    setBox(0.5f, 1.3f);
}

void cCritterHero::animate(Real dt) {
    _pmodel->play(!onGround() ? "Jump" : speed() > 0 ? "Run" : "Idle");
    cCritter::animate(dt);
}

cCritterCoin::cCritterCoin(cGame* pgame) : cCritter(pgame) {
    auto* pmodel = new pop::SpriteModel("coin.glb");
    pmodel->setHeight(0.7f);
    pmodel->play("Spin");
    setSprite(pmodel);
    setSolid(FALSE);
}

void cCritterCoin::onTouch(cCritter* pother) {
    if (pother != pplayer()) return;
    pother->addScore(10);
    playSound("Ding");
    pop::burst(position(), pop::palette::amber);
    die();
}

cGameAdventure::cGameAdventure() {
    _sky = {RGB(120, 190, 248), CN_WHITE, CN_WHITE, false};
    plightingmodel()->setSun(cVector(-0.5f, -1, 0.5f));
    plightingmodel()->setShadows(TRUE);
    _plevel = new pop::Scenery("meadow.glb", this);
    setPlayer(new cCritterHero(this));
    pplayer()->setAttitude(pplayer()->upFrame().attitudeFor(0)); // It faces north, along +z.

    auto* pcamera = new OkThirdPersonCamera("third", 800, 600, 7, 0.7f);
    pcamera->effects().avoidWalls = true;
    OkCore::addCamera(pcamera);

    auto* plegs = new OkGroundController(6);
    plegs->setJumpHeight(1.7f);
    plegs->setReferenceCamera(pcamera); // so W runs away from the camera
    OkCore::setActiveAvatar(new OkAvatar(pplayer(), plegs));
}

// Called at the start of each game. The places are empty nodes in the level's file.
void cGameAdventure::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    pplayer()->moveTo(_plevel->place("start"));
    for (const cVector& place : _plevel->places("coin")) (new cCritterCoin(this))->moveTo(place);
}

void cGameAdventure::adjustGameParameters() {
    if (coinsLeft() == 0) _gameover = TRUE;
}

void cGameAdventure::drawHud(pop::Hud& hud) {
    hud.text("Coins left: " + std::to_string(coinsLeft()), 24, 20,
             {.size = 32, .color = pop::palette::night});
    cGame::drawHud(hud); // the title, and "Game over"
}
