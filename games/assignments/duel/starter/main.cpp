// The game that uses your sprite. It is not marked, and you need not read it yet.
#include "fencer.h"

class cCritterDuellist : public cCritter {
public:
    static constexpr Real REACH = 2.6f; ///< How near a blow must be, centre to centre, in units.
    static constexpr int STOOPFRAME = 9;

    /// `pace` is how fast it walks and is animated. The player's pace is 1.
    explicit cCritterDuellist(cGame* pownergame = nullptr,
                              const std::string& picture = "knight.png", Real x = 0, Real pace = 1)
        : cCritter(pownergame), _pace(pace) {
        setSprite(new cSpriteFencer(picture));
        fencer().setFlipped(x > 0);
        setSolid(FALSE);
        setMaxspeed(8);
        setWrapflag(CLAMP);
        moveTo(cVector(x, -0.8f));
    }

    cSpriteFencer& fencer() { return dynamic_cast<cSpriteFencer&>(*psprite()); }
    void animate(Real dt) override { cCritter::animate(_pace * dt); }

    /// Carries out one tick's orders. `walk` is from -1, which is left, to 1, which is right.
    void act(Real walk, bool strike, cCritterDuellist& foe) {
        const Real toFoe = foe.position().x() - position().x();
        fencer().face(toFoe < 0);
        Real speed = fencer().isFree() && _recoil == 0 ? 4 * _pace * walk : _recoil;
        _recoil = std::abs(_recoil) > 0.5f ? 0.9f * _recoil : 0;
        const bool isBlocked = speed * toFoe > 0 && std::abs(toFoe) < 1.6f && foe.health() > 0;
        const bool isAtEdge = speed * position().x() > 0 && std::abs(position().x()) > 4.6f;
        if (isBlocked || isAtEdge) speed = 0;
        setVelocity(cVector(speed, 0));
        if (strike) fencer().strike();

        const bool swingBegins = fencer().canHit() && !_wasSwinging;
        _wasSwinging = fencer().canHit();
        if (!swingBegins) return;
        playSound("Whoop");
        const Real ahead = fencer().isFlipped() ? -toFoe : toFoe;
        if (ahead > 0 && ahead < REACH && foe.health() > 0) foe.takeBlow(toFoe > 0 ? 1 : -1);
    }

private:
    void takeBlow(int side) {
        const bool isArmoured = this != pplayer() && fencer().frame() != STOOPFRAME;
        pop::burst(position() + cVector(-0.4f * side, -0.6f),
                   isArmoured ? pop::palette::cyan : pop::palette::amber, 0.3f);
        playSound(isArmoured ? "Ding" : "Crunch");
        if (isArmoured) return;
        _recoil = 7.0f * side;
        addHealth(-1);
        if (health() > 0)
            fencer().hurt();
        else
            fencer().fall();
    }

    Real _pace;
    Real _recoil = 0; ///< The speed at which a blow is driving it back, in units/s.
    bool _wasSwinging = false;
    POP_FIELDS(cCritterDuellist, cCritter, _pace, _recoil, _wasSwinging)
};

class cGameDuel : public cGame {
public:
    static constexpr int RIVALS = 4, KNIGHTHEALTH = 5, RIVALHEALTH = 3;

    void seedCritters() override {
        _pbiota->purgeNonPlayerCritters();
        auto* pscene = new pop::SpriteSheet("rampart.png", 144, 96);
        pscene->setHeight(border().ysize());
        pscene->setPixelated(TRUE);
        pscene->setLayer(-1);
        auto* prampart = new cCritter(this);
        prampart->setSprite(pscene);
        prampart->setSolid(FALSE);
        prampart->setFixedflag(TRUE);
        setPlayer(_pknight = new cCritterDuellist(this, "knight.png", -2));
        _pknight->setHealth(KNIGHTHEALTH);
        _pknight->fencer().setLayer(1);
        _pause.stop();
        callRival();
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        const int walk = pcontroller()->keyonplain(VK_RIGHT) - pcontroller()->keyonplain(VK_LEFT);
        _pknight->act(walk, pcontroller()->keyonplainsingle(VK_SPACE), *_prival);
        commandRival();
        if (_pknight->health() > 0 && _prival->health() > 0) return;
        if (!_pause.running()) _pause.start(2);
        if (!_pause.tick()) return;
        if (_pknight->health() > 0) {
            playSound("Tada");
            _pknight->addScore(1);
        }
        _gameover = _pknight->health() == 0 || score() == RIVALS;
        if (_gameover) return;
        _prival->die();
        callRival();
    }

    void drawHud(pop::Hud& hud) override {
        const Real middle = hud.width() / 2;
        const std::string rival = "Rival " + std::to_string(std::min(score() + 1, RIVALS));
        hud.text("You", middle - 330, 62, {.size = 26});
        hud.bar({middle - 330, 94, 250, 16}, 1.0f * health() / KNIGHTHEALTH, pop::palette::cyan);
        hud.text(rival + " of " + std::to_string(RIVALS), middle + 80, 62, {.size = 26});
        hud.bar({middle + 80, 94, 250, 16}, 1.0f * _prival->health() / RIVALHEALTH,
                pop::palette::coral);
        hud.text("Step back when he raises his sword. Strike while he stoops.", middle,
                 hud.height() - 112, {.size = 24, .align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return score() == RIVALS ? "You win!" : "Game over"; }
    CString gameOverMessage() override {
        return score() == RIVALS ? "The rampart is yours!"
                                 : "Rival " + std::to_string(score() + 1) + " has beaten you.";
    }
    pop::KeyHints keyHints() override {
        return {{{VK_LEFT, VK_RIGHT}, "walk"}, {{VK_SPACE}, "strike"}};
    }

private:
    /// Each rival comes from the side that has more room, and is quicker than the last.
    void callRival() {
        const Real x = _pknight->position().x() > 0 ? -5 : 5;
        _prival = new cCritterDuellist(this, "rival.png", x, 0.42f + 0.08f * score());
        _prival->setHealth(RIVALHEALTH);
        _retreat.stop();
    }

    /// The rival closes in, strikes, and then backs away for a time that is hard to guess.
    void commandRival() {
        const Real toKnight = _pknight->position().x() - _prival->position().x();
        const bool isFree = _prival->fencer().isFree();
        if (isFree) _retreat.tick();
        const bool attacks = isFree && !_retreat.running() && _pknight->health() > 0;
        const bool strikes = attacks && std::abs(toKnight) < cCritterDuellist::REACH - 0.4f;
        if (strikes) _retreat.start(cRandomizer::pinstance()->randomReal(0.1f, 1.1f));
        _prival->act(std::copysign(1.0f, attacks ? toKnight : -toKnight), strikes, *_pknight);
    }

    pop::Ref<cCritterDuellist> _pknight;
    pop::Ref<cCritterDuellist> _prival;
    pop::Timer _retreat;
    pop::Timer _pause; ///< This runs while a beaten fencer lies on the floor.
    POP_FIELDS(cGameDuel, cGame, _pknight, _prival, _retreat, _pause)
};

int main(int argc, char** argv) {
    return pop::run<cGameDuel>(argc, argv);
}
