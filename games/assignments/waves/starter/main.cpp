// Adds sights, fanfares and a pause menu to your game. This file is not marked.
#include "wavesgame.h"

class cGameWavesArcade : public cGameWaves {
public:
    cGameWavesArcade() {
        keepKey(VK_ESCAPE);
        setCursorPos(cVector(3, 0));
    }

    void adjustGameParameters() override {
        const int waveBefore = wave();
        const int livesBefore = lives();
        cGameWaves::adjustGameParameters();
        if (wave() > waveBefore) playSound("Whoop");
        if (lives() <= livesBefore) return;
        playSound("Tada");
        pop::burst(pplayer()->position(), pop::palette::mint, 1);
    }

    void adjustMenus() override {
        if (pcontroller()->keyonsingle(VK_ESCAPE)) setPaused(!gamepaused());
        if (!gamepaused()) return;
        const std::string choice = _pause.update();
        if (choice == "Resume") setPaused(FALSE);
        if (choice == "Restart") restart();
        if (choice == "Quit") quit();
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        const cCritter* pship = pplayer();
        if (pship->visible()) pgraphics->drawglow(pship->position(), 1, pop::palette::cyan, 0.25f);
        cGameWaves::drawCritters(pgraphics, drawflags);
        if (phase() != pop::Phase::playing) return;
        const cColorStyle sights(FALSE, TRUE, CN_BLACK, pop::palette::mint, 2);
        pgraphics->drawcircle(cursorpos(), 0.2f, &sights);
        for (const cVector& arm : {cVector(1, 0), cVector(0, 1), cVector(-1, 0), cVector(0, -1)})
            pgraphics->drawline(cursorpos() + 0.12f * arm, cursorpos() + 0.34f * arm, &sights);
    }

    void drawHud(pop::Hud& hud) override {
        if (phase() == pop::Phase::title) {
            pop::drawCard(hud, {.heading = title(),
                                .rows = {{"W A S D", "fly"},
                                         {"Mouse", "aim"},
                                         {"Click or Space", "fire"},
                                         {"Escape", "pause"}},
                                .prompt = "Press Enter to start"});
            return;
        }
        cGameWaves::drawHud(hud);
        if (gamepaused()) _pause.draw(hud);
    }

    CString title() override { return "Waves"; }
    CString gameOverMessage() override {
        return "You scored " + std::to_string(score()) + ", and reached wave " +
               std::to_string(wave()) + ".";
    }
    pop::KeyHints keyHints() override {
        return {{{VK_W, VK_A, VK_S, VK_D}, "fly, as the arrows do too"},
                {{VK_LBUTTON, VK_SPACE}, "fire toward the pointer"},
                {{VK_ESCAPE}, "pause"}};
    }

private:
    pop::Menu _pause{"Paused", {"Resume", "Restart", "Quit"}};
    POP_FIELDS(cGameWavesArcade, cGameWaves, _pause)
};

int main(int argc, char** argv) {
    return pop::run<cGameWavesArcade>(argc, argv);
}
