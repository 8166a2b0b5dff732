// The game that uses your classes. It is not marked, and you need not read it yet.
#include "bricks.h"

// A digit is a brick that takes that many hits, and a star is one that holds a capsule.
const std::vector<std::vector<std::string>> BRICKSTAGES = {
    {".222222222.", ".11*111*11.", ".1111*1111."},
    {".....3.....", "...23*32...", ".1222*2221.", "1*1111111*1", "...1.*.1..."},
    {"..3.....3..", "..3333333..", ".22*222*22.", "12222222221", "1.1*111*1.1", "...11.11..."}};

class cGameBricks : public cGame {
public:
    static constexpr Real PADDLELINE = -3.8f; ///< The y of the paddle's centre.
    static constexpr Real PITLINE = -4.6f;    ///< A ball that gets down to this y is lost.
    static constexpr Real PADDLESPEED = 11;   ///< With the arrow keys, in units/s.

    cGameBricks() { setWrapflag(cCritter::BOUNCE); }

    void seedCritters() override {
        setPlayer(new cCritterPaddle(this));
        pplayer()->moveTo(cVector(0, PADDLELINE));
        _lives = 3;
        _stage = 0;
        layOut();
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        movePaddle();
        if (!_pball) _pball = new cCritterBrickBall(this);
        if (_isServing)
            serve();
        else
            driveBall();
        if (!pbiota()->all<cCritterBrick>().empty()) return;
        playSound("Tada");
        if (_stage + 1 == BRICKSTAGES.size()) {
            _gameover = TRUE;
            return;
        }
        ++_stage;
        ++_lives;
        layOut();
    }

    /// A red strip along the bottom shows where a ball is lost.
    void drawForeground(cGraphics* pgraphics, int drawflags) override {
        cGame::drawForeground(pgraphics, drawflags);
        const cColorStyle danger = pop::neon(pop::palette::coral);
        pgraphics->drawXYrectangle(border().locorner(), cVector(border().hix(), PITLINE), &danger);
    }

    void drawHud(pop::Hud& hud) override {
        hud.text("Stage " + std::to_string(_stage + 1) + " of " +
                     std::to_string(BRICKSTAGES.size()) + "        Score " +
                     std::to_string(score()) + "        Lives " + std::to_string(_lives),
                 hud.width() / 2, 3, {.size = 24, .align = pop::Align::center});
        if (_isServing && phase() == pop::Phase::playing)
            hud.text("Press Space to serve", hud.width() / 2, 0.65f * hud.height(),
                     {.size = 26, .color = pop::palette::slate, .align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return _lives > 0 ? "You win!" : "Game over"; }
    CString gameOverMessage() override {
        return (_lives > 0 ? "Every brick is broken! You scored " : "You scored ") +
               std::to_string(score()) + ".";
    }
    pop::KeyHints keyHints() override {
        return {{{VK_LEFT, VK_RIGHT}, "move the paddle"}, {{VK_SPACE}, "serve"}};
    }

private:
    void layOut() {
        for (cCritter* pcritter : *pbiota())
            if (pcritter != pplayer()) pcritter->delete_me();
        Real y = 3.1f;
        for (const std::string& row : BRICKSTAGES.at(_stage)) {
            Real x = -6.1f;
            for (const char mark : row) {
                if (mark != '.')
                    new cCritterBrick(this, cVector(x, y), mark == '*' ? 1 : mark - '0',
                                      mark == '*');
                x += 1.22f;
            }
            y -= 0.52f;
        }
        processServiceRequests();
        _isServing = true;
    }

    void movePaddle() {
        const int way = pcontroller()->keyonplain(VK_RIGHT) - pcontroller()->keyonplain(VK_LEFT);
        const Real limit = border().hix() - cCritterPaddle::HALFWIDTH;
        const Real x = pplayer()->position().x() + PADDLESPEED * way / pop::ticksPerSecond;
        pplayer()->moveTo(cVector(std::clamp(x, -limit, limit), PADDLELINE), TRUE);
    }

    void serve() {
        _pball->moveTo(pplayer()->position() + cVector(0, 0.35f));
        if (!pcontroller()->keyonplainsingle(VK_SPACE)) return;
        _pball->setMaxspeed(6 + 0.5f * _stage);
        _pball->setVelocity(cVector(0, _pball->maxspeed()).turn(-0.3f));
        _isServing = false;
    }

    /// The ball slowly gathers speed, and is never left to fly to and fro on the level.
    void driveBall() {
        cVector heading = _pball->velocity().direction();
        if (std::abs(heading.y()) < 0.3f)
            heading = cVector(heading.x(), std::copysign(0.35f, heading.y())).direction();
        _pball->setMaxspeed(std::min(_pball->maxspeed() + 0.001f, 9.5f));
        _pball->setVelocity(_pball->maxspeed() * heading);
        pop::spark(_pball->position(), cVector(0, 0), pop::palette::paper);
        if (_pball->position().y() - _pball->radius() > PITLINE) return;
        pop::burst(_pball->position(), pop::palette::coral);
        playSound("Explosion");
        _pball->die();
        _isServing = true;
        _gameover = --_lives == 0;
    }

    pop::Ref<cCritterBrickBall> _pball;
    std::size_t _stage = 0;
    int _lives = 0;
    bool _isServing = true;
    POP_FIELDS(cGameBricks, cGame, _pball, _stage, _lives, _isServing)
};

int main(int argc, char** argv) {
    return pop::run<cGameBricks>(argc, argv);
}
