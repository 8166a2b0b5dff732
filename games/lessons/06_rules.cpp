// Lesson 6. Rules, a score and an ending. Left and Right turn, and Space fires.
#include <popkit.h>

class cGameTurret : public cGame {
public:
    cGameTurret() {
        pplayer()->setListener(new cListenerSpaceship);
        pplayer()->setFixedflag(TRUE);
        pplayer()->reset(); // which gives it 10 health
    }

    void seedCritters() override { _pbiota->purgeNonPlayerCritters(); }

    // The rules go here. It is called at the start of every tick.
    void adjustGameParameters() override {
        if (_gameover) return;
        if (!_untilnextufo.running()) launchUfo();
        _untilnextufo.tick();

        cCritter* pnearest = _pbiota->pickClosestCritter(pplayer(), RUNTIME_CLASS(cCritter), FALSE);
        if (pnearest && pnearest->distanceTo(pplayer()) < 1.1f) {
            pplayer()->damage(2);
            pop::burst(pnearest->position(), pop::palette::coral);
            pnearest->die();
        }
        if (health() == 0) _gameover = TRUE;
    }

    void drawHud(pop::Hud& hud) override {
        hud.text(std::to_string(score()), 24, 40, {.size = 44});
        hud.bar({24, 92, 160, 12}, health() / 10.0f, pop::palette::mint);
        cGame::drawHud(hud); // the title, and "Game over"
    }

private:
    void launchUfo() {
        auto* pufo = new cCritter(this);
        pufo->setSprite(new cSpriteIcon(IDB_UFO));
        pufo->moveTo(4.2f * cVector2::randomUnitVector());
        pufo->setVelocity(-pufo->position() / 4);
        pufo->setValue(10); // what a bullet earns for killing it
        _untilnextufo.start(1.2f);
    }

    pop::Timer _untilnextufo;
};

int main(int argc, char** argv) {
    return pop::run<cGameTurret>(argc, argv);
}
