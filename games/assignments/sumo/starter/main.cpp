// The game that uses your listener. It is not marked, and you need not change it.
#include "ringside.h"

cSprite* newSumoDisc(const cVector& center, Real radius, COLORREF color) {
    auto* pdisc = new cPolygon(40);
    pdisc->setColorStyle(cColorStyle(TRUE, TRUE, color, pop::palette::night, 2));
    pdisc->setRadius(radius);
    pdisc->setCenter(center);
    return pdisc;
}

/// A wrestler who can walk and charge. The game tells him when to.
class cCritterSumo : public cCritterWrestler {
public:
    explicit cCritterSumo(cGame* pownergame = nullptr, COLORREF color = CN_WHITE)
        : cCritterWrestler(pownergame) {
        const COLORREF skin = RGB(240, 196, 156);
        auto* pbody = new cSpriteComposite;
        for (const Real side : {-0.62f, 0.62f}) pbody->add(newSumoDisc({0.82f, side}, 0.26f, skin));
        pbody->add(newSumoDisc({0, 0}, 1, color));
        pbody->add(newSumoDisc({0.28f, 0}, 0.46f, skin));
        pbody->add(newSumoDisc({0.16f, 0}, 0.38f, pop::palette::dusk));
        pbody->add(newSumoDisc({-0.16f, 0}, 0.16f, pop::palette::dusk));
        setSprite(pbody);
        setRadius(0.8f);
        setMaxspeed(30);
        setBounciness(0.9f);
        setAttitudeToMotionLock(FALSE);
    }

    /// Call it once a tick. `way` is where he wants to go, or zero to stand.
    void wrestle(const cVector& way, bool wantsToCharge) {
        _breath.tick();
        addAcceleration(-2 * velocity()); // The sand slows him.
        if (!way.isZero()) {
            addAcceleration(11 * way.direction());
            setAttitudeTangent(way.direction());
        }
        if (breath() < 0.25f) pop::spark(position(), -0.2f * velocity(), pop::palette::amber, 0.7f);
        if (!wantsToCharge || _breath.running()) return;
        addVelocity(8 * attitudeTangent());
        _breath.start(BREATHSECONDS);
        playSound("Whoop");
    }
    /// How nearly he is ready to charge again, from 0 to 1.
    Real breath() const { return 1 - _breath.secondsLeft() / BREATHSECONDS; }

    void onTouch(cCritter* pother) override {
        if (!pother->solid()) { // It is a rice ball, which makes him larger and heavier.
            pother->die();
            setRadius(std::min(radius() + 0.1f, 1.4f));
            playSound("Crunch");
        } else if (speed() > 5 && id() < pother->id()) {
            pop::burst((position() + pother->position()) / 2, pop::palette::amber, 0.3f);
            playSound("Bonk");
        }
    }

private:
    static constexpr Real BREATHSECONDS = 2;
    pop::Timer _breath;
    POP_FIELDS(cCritterSumo, cCritterWrestler, _breath)
};

class cGameSumo : public cGame {
public:
    cGameSumo() {
        setBorder(24, 24);
        setWrapflag(cCritter::CLAMP);
        setPlayer(new cCritter(this), FALSE); // Either wrestler may fall, so neither is the player.
        _menuflags = MENU_2D;
    }

    void initializeViewpoint(cCritterViewer* pviewer) override {
        cGame::initializeViewpoint(pviewer);
        pviewer->setListener(new cListenerRingside);
    }

    void seedCritters() override {
        _wins = {};
        beginBout();
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        if (pcontroller()->keyonsingle(VK_2)) {
            _twoplayers = !_twoplayers;
            seedCritters();
        }
        if (_interval.tick()) {
            _gameover = std::max(_wins[0], _wins[1]) == 3;
            if (!_gameover) beginBout();
        }
        _ring = std::max(_ring - 0.12f / pop::ticksPerSecond, 0.5f);
        for (const int side : {0, 1})
            if (_wrestlers[side]) takeTurn(side);
    }

    void drawBackground(cGraphics* pgraphics, int drawflags) override {
        pgraphics->drawsky();
        const cColorStyle straw(TRUE, FALSE, RGB(244, 228, 178));
        const cColorStyle grain(TRUE, FALSE, RGB(132, 88, 52));
        pgraphics->drawcircle({0, 0}, _ring + 0.15f, &straw, drawflags);
        // The sand darkens toward the edge, so that a close view still shows where the danger is.
        for (int band = 0; band < 6; ++band) {
            const cColorStyle sand(
                TRUE, FALSE, pop::mixColors(RGB(160, 104, 62), RGB(212, 172, 116), band / 5.0f));
            pgraphics->drawcircle({0, 0}, (_ring - 0.15f) * (1 - 0.14f * band), &sand, drawflags);
        }
        // A sunflower's spiral of specks lets the eye see that the view is moving.
        for (int speck = 1; 0.5f * std::sqrt(Real(speck)) < _ring - 0.3f; ++speck)
            pgraphics->drawcircle(cVector(0.5f * std::sqrt(Real(speck)), 0).turn(2.4f * speck),
                                  0.05f, &grain);
        for (const Real x : {-1.5f, 1.5f})
            pgraphics->drawXYrectangle({x - 0.08f, -0.9f}, {x + 0.08f, 0.9f}, &straw);
    }
    void drawForeground(cGraphics* /*pgraphics*/, int /*drawflags*/) override {}

    void drawHud(pop::Hud& hud) override {
        for (const int side : {0, 1}) {
            const Real left = side == 0 ? 16 : hud.width() - 196;
            hud.panel({left, 16, 180, 60}, pop::palette::night, 0.8f);
            hud.text(NAMES[side] + ("   " + std::to_string(_wins[side]) + " of 3"), left + 12, 22,
                     {.size = 26, .color = COLORS[side]});
            hud.bar({left + 12, 58, 156, 8}, _wrestlers[side] ? _wrestlers[side]->breath() : 0,
                    COLORS[side]);
        }
        hud.panel({hud.width() / 2 - 360, hud.height() - 44, 720, 32}, pop::palette::night, 0.8f);
        hud.text(
            _twoplayers
                ? "Blue: arrows and Space.   Red: W, A, S, D and F.   V shows the ring."
                : "Arrows move, Space charges, and V shows the ring.   Press 2 for two players.",
            hud.width() / 2, hud.height() - 39, {.align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return _wins[0] == 3 ? "Blue wins!" : "Red wins!"; }
    CString gameOverMessage() override {
        return "It was three bouts to " + std::to_string(std::min(_wins[0], _wins[1])) + ".";
    }
    pop::KeyHints keyHints() override {
        return {{pop::arrowKeys(), "move Blue"},
                {{VK_SPACE}, "charge"},
                {{VK_2}, "let a second player in, or out"},
                {{VK_W, VK_A, VK_S, VK_D, VK_F}, "move Red, and charge"}};
    }

private:
    static constexpr std::array<COLORREF, 2> COLORS = {pop::palette::cyan, pop::palette::coral};
    static constexpr std::array<const char*, 2> NAMES = {"Blue", "Red"};

    void beginBout() {
        _pbiota->purgeNonPlayerCritters();
        _interval.stop();
        _ring = 10;
        for (const int side : {0, 1}) {
            _wrestlers[side] = new cCritterSumo(this, COLORS[side]);
            _wrestlers[side]->moveTo(cVector(side == 0 ? -6 : 6, 0));
            _wrestlers[side]->lookAt(cVector(0, 0));
        }
        // The computer comes back heavier from each defeat.
        if (!_twoplayers) _wrestlers[1]->setRadius(0.72f + 0.09f * _wins[0]);
        const Real angle = cRandomizer::pinstance()->randomReal(0, pop::pi);
        for (int index = 0; index < 4; ++index) {
            auto* pfood = new cCritter(this);
            pfood->setSprite(newSumoDisc({0, 0}, 0.3f, CN_WHITE));
            pfood->setSolid(FALSE);
            pfood->moveTo(cVector(7.5f, 0).turn(angle + index * pop::pi / 2));
        }
        playSound("Ding");
    }

    cVector wayOfKeys(int left, int right, int down, int up) const {
        const cController* pkeys = pcontroller();
        return cVector(pkeys->keyon(right) - pkeys->keyon(left),
                       pkeys->keyon(up) - pkeys->keyon(down));
    }

    void takeTurn(int side) {
        cCritterSumo* pself = _wrestlers[side];
        const cCritterSumo* pfoe = _wrestlers[1 - side];
        if (!pfoe) return pself->wrestle({0, 0}, false);
        if (pself->position().magnitude() > _ring) {
            pop::burst(pself->position(), COLORS[side], 1.2f);
            playSound("Tada");
            pself->die();
            _wrestlers[side] = nullptr;
            ++_wins[1 - side];
            _interval.start(2);
        } else if (side == 0) {
            pself->wrestle(wayOfKeys(VK_LEFT, VK_RIGHT, VK_DOWN, VK_UP),
                           pcontroller()->keyon(VK_SPACE));
        } else if (_twoplayers) {
            pself->wrestle(wayOfKeys(VK_A, VK_D, VK_S, VK_W), pcontroller()->keyon(VK_F));
        } else { // The computer goes for its foe, unless it is about to slide out of the ring.
            const bool isSafe =
                (pself->position() + 0.3f * pself->velocity()).magnitude() < _ring - 0.5f;
            if (pself->age() < 1) return;
            pself->wrestle(isSafe ? pfoe->position() - pself->position() : -pself->position(),
                           isSafe && pself->distanceTo(pfoe) < 3.5f);
        }
    }

    std::array<pop::Ref<cCritterSumo>, 2> _wrestlers;
    std::array<int, 2> _wins = {};
    Real _ring = 10; ///< The ring's radius, in units. It shrinks during a bout.
    bool _twoplayers = false;
    pop::Timer _interval; ///< The pause after a fall.
    POP_FIELDS(cGameSumo, cGame, _wrestlers, _wins, _ring, _twoplayers, _interval)
};

int main(int argc, char** argv) {
    return pop::run<cGameSumo>(argc, argv);
}
