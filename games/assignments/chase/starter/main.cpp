// The game that uses your camera. It is not marked, and you need not change it.
#include "chasecamera.h"

/// The gates, in order. The world has +y up, so each is given as an x and a z.
const std::vector<cVector> CHASEGATES = {{32, 0, -10},  {32, 0, 16},  {16, 0, 34}, {2, 0, 16},
                                         {-14, 0, 32},  {-34, 0, 22}, {-22, 0, 0}, {-34, 0, -22},
                                         {-12, 0, -34}, {4, 0, -18},  {22, 0, -33}};

/// A hovercraft, which slides on a little when it turns.
class cControllerChaseCraft : public OkAvatarController {
public:
    void update(float dt, const OkInputState& input, OkObject& craft) override {
        const pop::UpFrame frame = craft.upFrame();
        const int steer =
            (input.strafeLeft || input.turnLeft) - (input.strafeRight || input.turnRight);
        const int thrust = (input.forward || input.turnUp) - (input.backward || input.turnDown);
        const Real heading =
            frame.headingOf(craft.attitudeTangent()).value_or(0) + 2.1f * steer * dt;
        _lean += 8 * dt * (-0.4f * steer - _lean);
        craft.setAttitude(frame.attitudeFor(heading, 0, _lean));

        const cVector ahead = craft.attitudeTangent();
        const cVector slide = craft.velocity() - (craft.velocity() % ahead) * ahead;
        drive(craft, craft.velocity() + dt * (16 * thrust * ahead - craft.velocity() - 3 * slide));
        if (thrust > 0)
            pop::spark(craft.position() - 0.7f * ahead, -ahead, pop::palette::cyan, 0.25f);
    }
    pop::KeyHints keyHints() const override {
        return {{{VK_UP, VK_DOWN}, "speed up and brake"}, {{VK_LEFT, VK_RIGHT}, "steer"}};
    }

private:
    Real _lean = 0; ///< Its roll, in radians.
    POP_FIELDS(cControllerChaseCraft, OkAvatarController, _lean)
};

class cGameChase : public cGame {
public:
    cGameChase() {
        setBorder(cVector(-45, 0, -45), cVector(45, 8, 45));
        setWrapflag(cCritter::BOUNCE);
        pskybox()->setSideTexture(LOY, IDB_METAL, 24);
        plightingmodel()->setSun(cVector(1, -2, 1));
        plightingmodel()->setShadows(TRUE);

        auto* pcraft = new cCritter(this);
        auto* pdart = new cPolygon({{1, 0}, {-0.7f, 0.7f}, {-0.35f, 0}, {-0.7f, -0.7f}});
        pdart->setColorStyle(cColorStyle(TRUE, TRUE, pop::palette::cyan, pop::palette::paper, 2));
        pcraft->setSprite(pdart);
        pcraft->setPrismDz(0.2f);
        pcraft->setRadius(0.8f);
        pcraft->setBounciness(0.5f);
        setPlayer(pcraft);
        OkCore::setActiveAvatar(new OkAvatar(pcraft, new cControllerChaseCraft));

        auto* pcamera = new cCameraChase;
        pcamera->setPosition(40, 14, -42);
        pcamera->lookAt(cVector(20, 0, -10));
        OkCore::addCamera(pcamera);
    }

    void seedCritters() override {
        _pbiota->purgeNonPlayerCritters();
        _passed = 0;
        _ticks = 0;
        pplayer()->moveTo(cVector(32, RIDEHEIGHT, -26));
        pplayer()->setAttitude(pplayer()->upFrame().attitudeFor(0));
        // A boulder lies near the straight line from each gate to the next.
        for (std::size_t index = 0; index < CHASEGATES.size(); ++index) {
            auto* pboulder = new cCritter(this);
            pboulder->setSprite(new cSpriteSphere(RIDEHEIGHT));
            pboulder->psprite()->setColorStyle(cColorStyle(TRUE, FALSE, pop::palette::coral));
            pboulder->moveTo((index % 2 == 0 ? 1.06f : 0.94f) * (gate(index) + gate(index + 1)) /
                                 2 +
                             cVector(0, RIDEHEIGHT, 0));
            pboulder->setFixedflag(TRUE);
        }
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        if (_passed > 0) ++_ticks;
        if (pplayer()->distanceTo(gate(_passed)) > GATERADIUS) return;
        pop::burst(gate(_passed) + cVector(0, GATERADIUS, 0), pop::palette::amber);
        playSound("Ding", {.pitch = 1 + 0.05f * _passed});
        if (++_passed <= CHASEGATES.size()) return;
        if (_ticks < stored("best", _ticks + 1)) setStored("best", _ticks);
        playSound("Tada");
        _gameover = TRUE;
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        // The gate that the craft has just passed is left out, since the camera flies through it.
        for (std::size_t index = _passed; index + 1 < _passed + CHASEGATES.size(); ++index) {
            const cVector through =
                (gate(index + 1) - gate(index + CHASEGATES.size() - 1)).direction();
            pgraphics->pushMatrix();
            pgraphics->multMatrix(
                cMatrix(cVector::YAXIS * through, cVector::YAXIS, through, gate(index)));
            pgraphics->setMaterialColor(index == _passed ? pop::palette::amber
                                                         : pop::palette::indigo);
            glutSolidTorus(0.22f, GATERADIUS, 10, 40);
            pgraphics->popMatrix();
        }
        // Lights on the ground lead to the next gate, and on to the one after it.
        for (int step = 1; step < 12; ++step) {
            const Real along = step / 12.0f;
            const cVector lift(0, 0.3f, 0);
            const cVector last = _passed > 0 ? gate(_passed - 1) : cVector(32, 0, -26);
            pgraphics->drawglow(last + along * (gate(_passed) - last) + lift, 0.4f,
                                pop::palette::amber);
            pgraphics->drawglow(gate(_passed) + along * (gate(_passed + 1) - gate(_passed)) + lift,
                                0.4f, pop::palette::violet);
        }
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        hud.panel({16, 16, 420, 44}, pop::palette::night, 0.75f);
        hud.text("Gates " + std::to_string(_passed) + " of " +
                     std::to_string(CHASEGATES.size() + 1),
                 30, 25, {.size = 26});
        hud.text(clockOf(_ticks), 200, 25, {.size = 26, .color = pop::palette::amber});
        if (stored("best") > 0) hud.text("Best " + clockOf(stored("best")), 296, 25, {.size = 26});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return "Finish!"; }
    CString gameOverMessage() override {
        return "Your lap took " + clockOf(_ticks) +
               (_ticks == stored("best") ? ", your best yet!" : ".");
    }

private:
    static constexpr Real GATERADIUS = 3;
    static constexpr Real RIDEHEIGHT = 1; ///< The height of the craft and the boulders, in units.

    /// After the last gate comes the first again.
    static cVector gate(std::size_t index) { return CHASEGATES[index % CHASEGATES.size()]; }
    static std::string clockOf(int ticks) {
        const int tenths = 10 * ticks / pop::ticksPerSecond;
        return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
    }

    std::size_t _passed = 0; ///< How many gates it has been through.
    int _ticks = 0;          ///< The time since the first gate.
    POP_FIELDS(cGameChase, cGame, _passed, _ticks)
};

int main(int argc, char** argv) {
    return pop::run<cGameChase>(argc, argv);
}
