// The game that calls your functions. It is not marked, and you need not read it yet.
#include "putting.h"

struct PuttHole {
    int par;
    cVector tee;
    cVector cup;
    cVector ringCenter;
    Real ringRadius;
    int posts;
};

const std::vector<PuttHole> PUTTCOURSE = {{2, {-5, -2}, {4.5f, 1.5f}, {0, 0}, 1.2f, 3},
                                          {3, {-5.5f, 2}, {3, -1}, {3, -1}, 1.8f, 8},
                                          {3, {0, 0}, {5.8f, 3}, {0, 0}, 2, 10},
                                          {4, {-6, -3.5f}, {5.5f, 2.5f}, {0, -0.4f}, 3.4f, 22},
                                          {4, {5.5f, -3.5f}, {-4, 1}, {-4, 1}, 1.3f, 7}};

class cGamePutt : public cGame {
public:
    cGamePutt() {
        setBackgroundBitmap(IDB_GRASS);
        setWrapflag(cCritter::BOUNCE);
        auto* pball = new cCritter(this);
        pball->psprite()->setColorStyle(cColorStyle(TRUE, FALSE, CN_WHITE));
        pball->setRadius(0.17f);
        pball->setMaxspeed(100);
        pball->setSwept(TRUE);
        setPlayer(pball);
    }

    void seedCritters() override {
        _strokes = 0;
        _par = 0;
        layOut(0);
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        cCritter* pball = pplayer();
        pball->setVelocity(afterRolling(pball->velocity(), 1.0f / pop::ticksPerSecond));
        if (isReady() && pcontroller()->keyonsingle(VK_LBUTTON)) {
            pball->setVelocity(puttVelocity(pball->position(), cursorpos()));
            playSound("Tock");
            ++_strokes;
        }
        if (!dropsIn(pball, hole().cup)) return;
        pop::burst(hole().cup, pop::palette::amber);
        playSound("Tada");
        if (_number + 1 < PUTTCOURSE.size())
            layOut(_number + 1);
        else
            _gameover = TRUE;
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        const cColorStyle cup(TRUE, FALSE, pop::palette::night);
        const cColorStyle dot(TRUE, FALSE, pop::palette::amber);
        const cVector ball = pplayer()->position();
        pgraphics->drawcircle(hole().cup, HOLERADIUS, &cup);
        for (int step = 1; isReady() && step <= 8; ++step)
            pgraphics->drawcircle(ball + 0.04f * step * puttVelocity(ball, cursorpos()), 0.05f,
                                  &dot);
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        hud.panel({12, 44, 320, 44}, pop::palette::night, 0.75f);
        hud.text("Hole " + std::to_string(_number + 1) + "     Strokes " +
                     std::to_string(_strokes) + "     Par " + std::to_string(_par),
                 26, 53, {.size = 26});
        cGame::drawHud(hud);
    }

    CString gameOverMessage() override {
        return std::to_string(_strokes) + " strokes, and par is " + std::to_string(_par) + ".";
    }
    pop::KeyHints keyHints() override { return {{{VK_LBUTTON}, "putt toward the pointer"}}; }

private:
    const PuttHole& hole() const { return PUTTCOURSE.at(_number); }
    bool isReady() const { return pplayer()->speed() < 0.2f; }

    void layOut(std::size_t number) {
        _number = number;
        _par += hole().par;
        _pbiota->purgeNonPlayerCritters();
        addRingOfPosts(this, hole().ringCenter, hole().ringRadius, hole().posts);
        processServiceRequests();
        for (cCritter* pcritter : *pbiota())
            if (pcritter != pplayer())
                pcritter->psprite()->setColorStyle(pop::neon(pop::palette::coral));
        pplayer()->moveTo(hole().tee);
        pplayer()->setVelocity(cVector(0, 0));
    }

    std::size_t _number = 0;
    int _strokes = 0;
    int _par = 0; ///< The total for the holes so far.
    POP_FIELDS(cGamePutt, cGame, _number, _strokes, _par)
};

int main(int argc, char** argv) {
    return pop::run<cGamePutt>(argc, argv);
}
