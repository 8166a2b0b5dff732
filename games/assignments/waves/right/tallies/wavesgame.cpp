// Another right answer: the lives are worked out from the ships that were earned and lost.
#include "wavesgame.h"

void cGameWaves::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    _wavesSent = 0;
    _shipsEarned = 0;
    _shipsLost = 0;
    _quietTicks = 0;
    sendNextWave();
}

void cGameWaves::adjustGameParameters() {
    if (phase() != pop::Phase::playing) return;

    // Integer division counts the multiples that the score has reached, so none is paid twice.
    _shipsEarned = std::max(_shipsEarned, score() / EXTRALIFESCORE);
    if (health() == 0) loseShip();
    if (lives() > 0) watchTheSky();
}

void cGameWaves::drawHud(pop::Hud& hud) {
    const Real middle = hud.width() / 2;
    const Real right = hud.width() - 24;

    // The best score is stored only at the end, so until then this game's may be the higher.
    const int record = stored("best");
    hud.text("Score " + std::to_string(score()), 24, 44, {.size = 32});
    hud.text("Best " + std::to_string(std::max(record, score())), 24, 84);
    hud.text("Wave " + std::to_string(wave()), middle, 44,
             {.size = 32, .align = pop::Align::center});
    hud.text("Lives " + std::to_string(lives()), right, 44,
             {.size = 32, .align = pop::Align::right});
    if (_quietTicks > 0)
        hud.text("Get ready", middle, hud.height() / 3,
                 {.size = 48, .color = pop::palette::amber, .align = pop::Align::center});
    cGame::drawHud(hud);
}

int cGameWaves::wave() const {
    return _wavesSent;
}

int cGameWaves::lives() const {
    return STARTLIVES + _shipsEarned - _shipsLost;
}

void cGameWaves::sendNextWave() {
    const int size = FIRSTWAVESIZE + WAVEGROWTH * _wavesSent;
    ++_wavesSent;
    for (int count = 0; count < size; ++count) new cCritterRaider(this, _wavesSent);
}

void cGameWaves::watchTheSky() {
    if (pbiota()->all<cCritterRaider>().empty()) ++_quietTicks;
    if (_quietTicks < BREATHER * 60) return; // There are 60 ticks in a second.
    _quietTicks = 0;
    sendNextWave();
}

void cGameWaves::loseShip() {
    ++_shipsLost;
    if (lives() > 0) {
        respawn();
        return;
    }
    _gameover = TRUE;
    _quietTicks = 0;
    if (score() > stored("best")) setStored("best", score());
}
