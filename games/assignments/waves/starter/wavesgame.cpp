#include "wavesgame.h"

void cGameWaves::seedCritters() {
    // Make each raider with: new cCritterRaider(this, theNumberOfItsWave)
}

void cGameWaves::adjustGameParameters() {}

void cGameWaves::drawHud(pop::Hud& hud) {
    cGame::drawHud(hud);
}

int cGameWaves::wave() const {
    return 0;
}

int cGameWaves::lives() const {
    return 0;
}
