#include "game.h"

cGamePlatformer::cGamePlatformer() {
    setPlayer(new cCritterHero(this));
}

// Called at the start of each game. Open assets/level1.tmx in Tiled to change the level.
void cGamePlatformer::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    auto* pmap = new pop::TileMap("level1.tmx", this);
    pplayer()->moveTo(pmap->place("start"));
}

void cGamePlatformer::initializeView(CPopView* pview) {
    pview->pviewpointcritter()->setListener(new pop::ListenerViewerFollow({.height = 12}));
}

// Called in each tick, even in a pause.
void cGamePlatformer::adjustMenus() {
    if (pcontroller()->keyonsingle(VK_ESCAPE)) setPaused(!gamepaused());
    const std::string choice = gamepaused() ? _pause.update() : "";
    if (choice == "Resume") setPaused(FALSE);
    if (choice == "Start again") restart();
    if (choice == "Quit") quit();
    if (phase() == pop::Phase::over) _scores.update(score());
}

void cGamePlatformer::drawHud(pop::Hud& hud) {
    hud.text("Score " + std::to_string(score()), 24, 20,
             {.size = 32, .color = pop::palette::night});
    hud.bar({24, 60, 120, 12}, static_cast<Real>(health()) / 3, CN_RED);
    if (gamepaused()) _pause.draw(hud);
    if (phase() == pop::Phase::over) _scores.draw(hud);
    cGame::drawHud(hud); // the title
}
