// Lesson 6. A game has rules, a score and an ending. Left and Right turn, and Space fires.
#include <popkit.h>

class cGameTurret : public cGame {
public:
    cGameTurret() {
        pplayer()->setListener(new cListenerSpaceship);
        pplayer()->setFixedflag(TRUE);
        pplayer()->reset(); // This gives the built-in player its 10 health.
    }

    // Popkit calls this at each restart too, so it deletes what the last game left behind.
    void seedCritters() override { _pbiota->purgeNonPlayerCritters(); }

    // The rules go here. Popkit calls this at the start of every tick, even when nobody is playing.
    void adjustGameParameters() override {
        if (_gameover) return; // This is also true on the title screen.
        if (!_untilnextufo.running()) launchUfo();
        _untilnextufo.tick();

        // This finds the nearest plain cCritter, so a UFO. FALSE leaves out bullets, a subclass.
        cCritter* pnearest = _pbiota->pickClosestCritter(pplayer(), RUNTIME_CLASS(cCritter), FALSE);
        if (pnearest && pnearest->distanceTo(pplayer()) < 1.1f) {
            pplayer()->damage(2);
            pop::burst(pnearest->position(), pop::palette::coral);
            pnearest->die();
        }
        if (health() == 0) _gameover = TRUE;
    }

    // The HUD is drawn over the game. Its (0, 0) is at the top left, and its y goes down.
    void drawHud(pop::Hud& hud) override {
        hud.text(std::to_string(score()), 24, 40, {.size = 44});
        hud.bar({24, 92, 160, 12}, health() / 10.0f, pop::palette::mint);
        cGame::drawHud(hud); // This draws the title card, and the "Game over" card.
    }

private:
    void launchUfo() {
        auto* pufo = new cCritter(this);
        pufo->setSprite(new cSpriteIcon(IDB_UFO));
        pufo->moveTo(4.2f * cVector2::randomUnitVector());
        pufo->setVelocity(-pufo->position() / 4);
        pufo->setValue(10); // These are the points for shooting it.
        _untilnextufo.start(1.2f);
    }

    pop::Timer _untilnextufo;
};

int main(int argc, char** argv) {
    return pop::run<cGameTurret>(argc, argv);
}
