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
                                          {3, {-6, -3.5f}, {5.5f, 2.5f}, {0, -0.4f}, 3.4f, 22},
                                          {3, {5.5f, -3.5f}, {-4, 1}, {-4, 1}, 1.3f, 7}};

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
        drawFlag(pgraphics, hole().cup);
    }

    void drawHud(pop::Hud& hud) override {
        hud.text("Hole " + std::to_string(_number + 1) + " of " +
                     std::to_string(PUTTCOURSE.size()) + "        Total strokes " +
                     std::to_string(_strokes) + "        Total par " + std::to_string(_par),
                 hud.width() / 2, 3, {.size = 24, .align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return _strokes < _par ? "Under par!" : "Round complete"; }
    CString gameOverMessage() override {
        return std::to_string(_strokes) + " strokes, and par is " + std::to_string(_par) + ".";
    }
    pop::KeyHints keyHints() override { return {{{VK_LBUTTON}, "putt toward the pointer"}}; }

private:
    const PuttHole& hole() const { return PUTTCOURSE.at(_number); }
    bool isReady() const { return pplayer()->speed() < 0.001f; }

    static void drawFlag(cGraphics* pgraphics, const cVector& cup) {
        const cColorStyle pole(TRUE, FALSE, CN_WHITE);
        const cColorStyle cloth(TRUE, FALSE, pop::palette::amber);
        const cVector top = cup + cVector(0, 1);
        const cVector tip = top + cVector(0.55f, -0.18f);
        pgraphics->drawXYrectangle(cup - cVector(0.025f, 0), top + cVector(0.025f, 0), &pole);
        pgraphics->drawrectangle(top - cVector(0, 0.36f), tip, (tip + top) / 2, top, &cloth);
    }

    void layOut(std::size_t number) {
        _number = number;
        _par += hole().par;
        _pbiota->purgeNonPlayerCritters();
        addRingOfPosts(this, hole().ringCenter, hole().ringRadius, hole().posts);
        processServiceRequests();
        const cColorStyle post(TRUE, TRUE, pop::palette::coral, CN_WHITE, 2);
        for (cCritter* pcritter : *pbiota())
            if (pcritter != pplayer()) pcritter->psprite()->setColorStyle(post);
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
