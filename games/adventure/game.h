#pragma once

#include <popkit.h>

/// It chooses its model's clip by how it is moving.
class cCritterHero : public cCritter {
public:
    explicit cCritterHero(cGame* pgame = nullptr);
    void animate(Real dt) override;

private:
    pop::Ref<pop::SpriteModel> _pmodel;
    POP_FIELDS(cCritterHero, cCritter, _pmodel)
};

class cCritterCoin : public cCritter {
public:
    explicit cCritterCoin(cGame* pgame = nullptr);
    void onTouch(cCritter* pother) override;
    POP_FIELDS(cCritterCoin, cCritter)
};

/// Collect all the coins.
class cGameAdventure : public cGame {
public:
    cGameAdventure();
    void seedCritters() override;
    void adjustGameParameters() override;
    void drawHud(pop::Hud& hud) override;
    int coinsLeft() const { return _pbiota->count(RUNTIME_CLASS(cCritterCoin)); }

private:
    pop::Ref<pop::Scenery> _plevel;
    POP_FIELDS(cGameAdventure, cGame, _plevel)
};
