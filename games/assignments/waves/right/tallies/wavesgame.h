// Another right answer: it keeps three tallies and a count of quiet ticks, and has no timer.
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
    void watchTheSky();
    void loseShip();

    int _wavesSent = 0;
    int _shipsEarned = 0;
    int _shipsLost = 0;
    int _quietTicks = 0; ///< For how long there has been no raider. It is 0 except in a breather.
    POP_FIELDS(cGameWaves, cGame, _wavesSent, _shipsEarned, _shipsLost, _quietTicks)
};
