// Island: find the five stars, on the hills, in the cave and over the sea.
//
// It teaches scenery and its named places (island.cpp), an animated character that jumps
// (explorer.cpp), and a camera that keeps out of the rock. The scripts in `art` wrote all its
// models.
#pragma once

#include "games/island/explorer.h"

class cGameIsland : public cGame {
public:
    cGameIsland();
    void seedCritters() override;
    void adjustGameParameters() override;
    void drawHud(pop::Hud& hud) override;

    pop::Scenery& land() const { return *_pland; }
    int starsFound() const { return _starsfound; }
    /// Counts a star, and wins the game with the last.
    void findStar();

private:
    void addPlatform(const std::string& route, Real speed);
    void addCamera(OkGroundController* plegs);
    void drawPointer(pop::Hud& hud) const;

    pop::Ref<pop::Scenery> _pland;
    pop::Ref<OkThirdPersonCamera> _pcamera;
    int _stars = 0;
    int _starsfound = 0;
    Real _starttime = 0;     ///< the game's age, in seconds, as this try began
    pop::Timer _celebration; ///< it runs for a moment after each star
    POP_FIELDS(cGameIsland, cGame, _pland, _pcamera, _stars, _starsfound, _starttime, _celebration)
};
