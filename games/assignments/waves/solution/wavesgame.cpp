#include "wavesgame.h"

void cGameWaves::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _wave = 0;
    _lives = STARTLIVES;
    _nextlifescore = EXTRALIFESCORE;
    _breather.stop();
    sendNextWave();
}

void cGameWaves::adjustGameParameters() {
    if (phase() != pop::Phase::playing) return;
    adjustWaves();
    adjustLives();
    if (score() > stored("best")) setStored("best", score());
}

void cGameWaves::sendNextWave() {
    ++_wave;
    const int count = FIRSTWAVESIZE + WAVEGROWTH * (_wave - 1);
    for (int index = 0; index < count; ++index) new cCritterRaider(this, _wave);
}

void cGameWaves::adjustWaves() {
    // New raiders are not counted until the end of this tick, so the two cases must not both run.
    if (_breather.running()) {
        if (_breather.tick()) sendNextWave();
    } else if (pbiota()->all<cCritterRaider>().empty()) {
        _breather.start(BREATHER);
    }
}

void cGameWaves::adjustLives() {
    while (score() >= _nextlifescore) {
        ++_lives;
        _nextlifescore += EXTRALIFESCORE;
    }
    if (health() > 0) return;
    --_lives;
    if (_lives > 0)
        respawn();
    else
        _gameover = TRUE;
}

void cGameWaves::drawHud(pop::Hud& hud) {
    const Real middle = hud.width() / 2;
    const Real right = hud.width() - 24;
    hud.text("Score " + std::to_string(score()), 24, 6, {.size = 26});
    hud.text("Wave " + std::to_string(_wave), middle, 6, {.size = 26, .align = pop::Align::center});
    hud.text("Lives " + std::to_string(_lives), right, 6, {.size = 26, .align = pop::Align::right});
    hud.text("Best " + std::to_string(stored("best")), 24, hud.height() - 28,
             {.color = pop::palette::slate});
    if (_breather.running())
        hud.text("Get ready", middle, 140,
                 {.size = 48, .color = pop::palette::amber, .align = pop::Align::center});
    cGame::drawHud(hud);
}

int cGameWaves::wave() const {
    return _wave;
}

int cGameWaves::lives() const {
    return _lives;
}
