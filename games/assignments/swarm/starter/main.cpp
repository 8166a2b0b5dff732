// The game's rules and its HUD. This file is not marked, and none of the faults is in it.
#include "keeper.h"

class cGameSwarm : public cGame {
public:
    static constexpr Real NIGHT = 60; ///< The seconds until dawn.

    cGameSwarm() {
        setBorder(36, 25);
        setWrapflag(cCritter::CLAMP);
    }

    void seedCritters() override {
        _pbiota->purgeNonPlayerCritters();
        setPlayer(new cCritterKeeper(this));
        for (const cVector& place : {cVector(-15, -10), {15, -10}, {15, 9}, {-15, 9}})
            (new cCritterHive(this))->moveTo(place);
        _night.start(NIGHT);
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        if (pcontroller()->keyonsingle(VK_SPACE)) keeper().flash();
        if (_night.tick()) playSound("Tada");
        if (_night.running() && health() > 0) return;
        setStored("best", std::max(score(), stored("best")));
        _gameover = TRUE;
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        const cVector lamp = keeper().position();
        const Real fade = std::max(1 - 10 * keeper().charge(), 0.0f);
        pgraphics->drawglow(lamp, keeper().reach(), pop::palette::amber, 0.35f);
        cColorStyle light = pop::neon(pop::palette::cyan);
        light.setFilled(FALSE);
        if (keeper().charge() >= 1)
            pgraphics->drawcircle(lamp, cCritterKeeper::FLASHRADIUS, &light);
        pgraphics->drawglow(lamp, 2 * cCritterKeeper::FLASHRADIUS, CN_WHITE, 2 * fade);
        light.setLineWidth(3);
        if (keeper().pprey()) pgraphics->drawline(lamp, keeper().pprey()->position(), &light);
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        const Real left = hud.width() / 2 - 380;
        const int seconds = static_cast<int>(std::ceil(_night.secondsLeft()));
        hud.panel({left, 8, 760, 36}, pop::palette::night, 0.8f);
        hud.text("Life", left + 12, 15);
        hud.bar({left + 52, 19, 100, 14}, Real(health()) / cCritterKeeper::FULLHEALTH,
                pop::palette::mint);
        hud.text("Flash", left + 168, 15);
        hud.bar({left + 220, 19, 70, 14}, keeper().charge(), pop::palette::cyan);
        hud.text("Dawn in " + std::to_string(seconds) + "     Gnats " +
                     std::to_string(pbiota()->all<cCritterGnat>().size()) + "     Score " +
                     std::to_string(score()) + "     Best " + std::to_string(stored("best")),
                 left + 748, 15, {.align = pop::Align::right});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return health() > 0 ? "You win!" : "Game over"; }
    CString gameOverMessage() override {
        return health() > 0 ? "It is dawn, and the lamp still burns." : "The lamp has gone out.";
    }
    pop::KeyHints keyHints() override { return {{{VK_SPACE}, "flash"}}; }

private:
    cCritterKeeper& keeper() const { return dynamic_cast<cCritterKeeper&>(*pplayer()); }

    pop::Timer _night;
    POP_FIELDS(cGameSwarm, cGame, _night)
};

int main(int argc, char** argv) {
    return pop::run<cGameSwarm>(argc, argv);
}
