// The game that the listener flies in. It is not marked, and you need not read it yet.
#include "landerlistener.h"

class cGameLander : public cGame {
public:
    cGameLander() {
        auto* pship = new cCritter(this);
        pship->setRadius(0.35f);
        pship->setVisible(FALSE); // drawShip draws it.
        pship->setListener(new cListenerLanderStandard);
        pship->addForce(new cForceGravity(1.5f));
        pship->setMaxspeed(30);
        setPlayer(pship);
        setWrapflag(cCritter::CLAMP);
    }

    void seedCritters() override {
        _ships = SHIPS;
        _landings = 0;
        _pause.stop();
        engines()->setFuel(100);
        layOut();
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        if (_pause.tick()) {
            _gameover = _ships == 0;
            if (_gameover) return;
            layOut();
        }
        if (_pause.running()) return engines()->setFuel(_fuel);
        showExhaust();
        const cVector place = pplayer()->position();
        const Real ground =
            std::max({heightAt(place.x() - LEG), heightAt(place.x()), heightAt(place.x() + LEG)});
        if (place.y() - LEG <= ground) touchDown();
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        const cColorStyle rock(TRUE, FALSE, RGB(44, 48, 84));
        const cColorStyle ridge = pop::neon(pop::palette::slate);
        const cColorStyle pad = pop::neon(pop::palette::mint);
        for (int index = 0; index < SPANS; ++index) {
            const cVector from = peak(index);
            const cVector to = peak(index + 1);
            pgraphics->drawrectangle(cVector(from.x(), border().loy()),
                                     cVector(to.x(), border().loy()), to, from, &rock);
            pgraphics->drawline(from, to, &ridge);
        }
        pgraphics->drawXYrectangle(peak(_pad) - cVector(0, 0.14f), peak(_pad + _padSpans), &pad);
        if (!_wrecked) drawShip(pgraphics);
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        hud.text("Fuel", 20, 3, {.size = 24});
        hud.bar({74, 7, 130, 16}, _fuel / 100, pop::palette::amber);
        if (!_wrecked)
            hud.text(isGentle() ? "Gentle" : "Too fast", 226, 3,
                     {.size = 24, .color = isGentle() ? pop::palette::mint : pop::palette::coral});
        hud.text("Ships " + std::to_string(_ships) + "     Score " + std::to_string(score()),
                 hud.width() - 20, 3, {.size = 24, .align = pop::Align::right});
        const bool isFirstDescent = _landings == 0 && _ships == SHIPS;
        if (phase() == pop::Phase::playing && (_pause.running() || isFirstDescent))
            hud.text(_news, hud.width() / 2, hud.height() - 30,
                     {.size = 24, .align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverMessage() override {
        return "Landings: " + std::to_string(_landings) + ". Score: " + std::to_string(score()) +
               ".";
    }
    pop::KeyHints keyHints() override {
        return {{{VK_UP}, "engine"}, {{VK_LEFT, VK_RIGHT}, "side jets"}, {{VK_SPACE}, "boost"}};
    }

private:
    static constexpr int SHIPS = 3;
    static constexpr int SPANS = 24;  ///< The ground is this many straight pieces.
    static constexpr Real LEG = 0.3f; ///< How far a foot is across and down from the ship's centre.

    cListenerLander* engines() { return static_cast<cListenerLander*>(pplayer()->plistener()); }
    bool isGentle() const { return pplayer()->speed() < 1.2f; }
    cVector peak(int index) const {
        return cVector(border().lox() + border().xsize() * index / SPANS, _heights.at(index));
    }
    Real heightAt(Real x) const {
        const Real along = (x - border().lox()) / border().xsize() * SPANS;
        const int index = std::clamp(static_cast<int>(along), 0, SPANS - 1);
        return std::lerp(peak(index).y(), peak(index + 1).y(), along - index);
    }

    /// Makes new hills, which are higher after each landing, and starts a new descent.
    void layOut() {
        cRandomizer* pdice = cRandomizer::pinstance();
        const Real highest = std::min(-2 + 0.5f * _landings, 1.0f);
        for (Real& height : _heights) height = pdice->randomReal(-4.2f, highest);
        for (int index = 1; index <= SPANS; ++index)
            _heights.at(index) = (_heights.at(index - 1) + _heights.at(index)) / 2;
        _padSpans = std::max(4 - _landings / 2, 2);
        _pad = pdice->random(1, SPANS - 5);
        std::fill_n(_heights.begin() + _pad, _padSpans + 1, _heights.at(_pad) - 0.2f);
        pplayer()->setFixedflag(FALSE);
        pplayer()->moveTo(cVector(peak(_pad).x() < 0 ? 3 : -3, 3.2f));
        pplayer()->setVelocity(cVector(pdice->randomReal(-1, 1), 0.5f));
        _wrecked = false;
        _news = "Land gently on the green pad.";
        _fuel = engines()->fuel();
    }

    void touchDown() {
        const Real x = pplayer()->position().x();
        const bool onPad = x > peak(_pad).x() + 0.1f && x < peak(_pad + _padSpans).x() - 0.1f;
        _wrecked = !onPad || !isGentle();
        if (_wrecked) {
            --_ships;
            _news = onPad ? "You came down too fast." : "You missed the pad.";
            engines()->setFuel(std::max(_fuel, 60.0f));
        } else {
            ++_landings;
            pplayer()->addScore(100 + static_cast<int>(_fuel));
            const int reward = std::max(32 - 2 * _landings, 10);
            _news = "Landed! Here are " + std::to_string(reward) + " litres of fuel.";
            engines()->setFuel(_fuel + reward);
        }
        pop::burst(pplayer()->position(), _wrecked ? pop::palette::coral : pop::palette::mint);
        playSound(_wrecked ? "Explosion" : "Tada");
        pplayer()->setFixedflag(TRUE);
        pplayer()->setVelocity(cVector(0, 0));
        _fuel = engines()->fuel();
        _pause.start(2);
    }

    void showExhaust() {
        const Real burnt = _fuel - engines()->fuel();
        _fuel = engines()->fuel();
        if (burnt <= 0) return;
        const cVector place = pplayer()->position();
        for (const auto& [key, way] : {std::pair(VK_UP, cVector(0, -1)),
                                       {VK_LEFT, cVector(0.7f, 0)},
                                       {VK_RIGHT, cVector(-0.7f, 0)}})
            if (pcontroller()->keyonplain(key))
                pop::spark(place + 0.3f * way, pplayer()->velocity() + 4 * way,
                           pop::palette::amber);
        const bool hasBoosted = burnt > 1;
        if (hasBoosted) pop::burst(place - cVector(0, 0.4f), pop::palette::amber, 0.3f);
        if (hasBoosted || ++_burnTicks % 10 == 0) playSound(hasBoosted ? "Whoop" : "Thrust");
    }

    void drawShip(cGraphics* pgraphics) const {
        const cColorStyle hull = pop::neon(pop::palette::cyan);
        const cColorStyle gold = pop::neon(pop::palette::amber);
        pgraphics->pushMatrix();
        pgraphics->translate(pplayer()->attitudeBetweenTicks(pgraphics->blend()) * cVector(0, 0));
        for (const Real side : {-LEG, LEG})
            pgraphics->drawline(cVector(side / 2, -0.1f), cVector(side, -LEG), &gold);
        pgraphics->drawcircle(cVector(0, 0.14f), 0.18f, &hull);
        pgraphics->drawXYrectangle(cVector(-0.22f, -0.14f), cVector(0.22f, 0.04f), &gold);
        pgraphics->popMatrix();
    }

    std::array<Real, SPANS + 1> _heights = {};
    int _pad = 0; ///< The index of the peak at the pad's left end.
    int _padSpans = 0;
    int _ships = 0;
    int _landings = 0;
    int _burnTicks = 0;
    Real _fuel = 0; ///< The fuel as this tick began, in litres.
    bool _wrecked = false;
    std::string _news;
    pop::Timer _pause; ///< It runs between one descent and the next.
    POP_FIELDS(cGameLander, cGame, _heights, _pad, _padSpans, _ships, _landings, _burnTicks, _fuel,
               _wrecked, _news, _pause)
};

int main(int argc, char** argv) {
    return pop::run<cGameLander>(argc, argv);
}
