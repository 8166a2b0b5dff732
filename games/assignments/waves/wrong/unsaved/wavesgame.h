// A wrong answer: the breather is not in POP_FIELDS, so it starts again after a load.
// The rules of Waves. brief.md says what they must be.
#pragma once

#include "wavescritters.h"

class cGameWaves : public cGame {
public:
    static constexpr int FIRSTWAVESIZE = 4; ///< How many raiders there are in wave 1.
    static constexpr int WAVEGROWTH = 2;    ///< How many more there are in each wave after that.
    static constexpr Real BREATHER = 2;     ///< The rest between two waves, in seconds.
    static constexpr int STARTLIVES = 3;    ///< This counts the ship that is in play.
    static constexpr int EXTRALIFESCORE = 1000; ///< Each multiple of this score earns a life.

    cGameWaves() { setPlayer(new cCritterWavesShip(this)); }

    void seedCritters() override;
    void adjustGameParameters() override;
    void drawHud(pop::Hud& hud) override;

    /// The number of the latest wave to have arrived, from 1.
    int wave() const;
    /// How many lives are left, counting the ship that is in play.
    int lives() const;

private:
    void sendNextWave();
    void adjustWaves();
    void adjustLives();

    int _wave = 0;
    int _lives = STARTLIVES;
    int _nextlifescore = EXTRALIFESCORE; ///< The score that will earn the next extra life.
    pop::Timer _breather;                ///< It runs only between two waves.
    POP_FIELDS(cGameWaves, cGame, _wave, _lives, _nextlifescore)
};
