#pragma once

#include <popkit.h>

/// Collect gems until the time runs out.
class cGameGems : public cGame {
    DECLARE_SERIAL(cGameGems)
public:
    static constexpr Real SECONDS = 20;

    cGameGems();
    void seedCritters() override;
    void adjustGameParameters() override;
    void drawHud(pop::Hud& hud) override;
};

class cCritterGem : public cCritter {
    DECLARE_SERIAL(cCritterGem)
public:
    explicit cCritterGem(cGame* pownergame = nullptr);
    BOOL collide(cCritter* pother) override;
};
