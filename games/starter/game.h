#pragma once

#include <popkit.h>

/// Collect gems until the time runs out.
class cGameGems : public cGame {
public:
    static constexpr Real SECONDS = 20;

    cGameGems();
    void seedCritters() override;
    void adjustGameParameters() override;
    void drawHud(pop::Hud& hud) override;
    POP_FIELDS(cGameGems, cGame)
};

class cCritterGem : public cCritter {
public:
    explicit cCritterGem(cGame* pownergame = nullptr);
    void onTouch(cCritter* pother) override;

private:
    int _worth = 1;
    // This line lets the class be saved. Each field that it lists is saved too, and shown by F12.
    POP_FIELDS(cCritterGem, cCritter, _worth)
};
