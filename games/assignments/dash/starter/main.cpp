// The game that your listener plays. It is not marked, and you need not read it yet.
#include "dashlistener.h"

constexpr Real DASHFLOOR = -3.6f; ///< The height of the runner's centre.

/// A star falls, and is worth a point if the runner catches it.
class cCritterDashStar : public cCritter {
public:
    explicit cCritterDashStar(cGame* pownergame = nullptr) : cCritter(pownergame) {
        auto* pstar = new cPolygon;
        pstar->setStarPolygon(5, 0.5f);
        pstar->setColorStyle(pop::neon(pop::palette::amber));
        setSprite(pstar);
        setRadius(0.35f);
        setSolid(FALSE);
        moveTo(cVector(cRandomizer::pinstance()->randomReal(-6, 6), 4.4f));
        setVelocity(cVector(0, -2.5f));
    }

    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        if (position().y() < DASHFLOOR) die();
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->addScore(1);
        playSound("Ding");
        pop::burst(position(), pop::palette::amber, 0.3f);
        die();
    }
    POP_FIELDS(cCritterDashStar, cCritter)
};

/// A saw rolls along the floor. It hurts a runner who walks, and a dash smashes it.
class cCritterDashSaw : public cCritter {
public:
    explicit cCritterDashSaw(cGame* pownergame = nullptr, Real rollSpeed = 0)
        : cCritter(pownergame) {
        auto* pblade = new cPolygon;
        pblade->setStarPolygon(9, 0.7f);
        pblade->setColorStyle(pop::neon(pop::palette::coral));
        setSprite(pblade);
        setRadius(0.45f);
        setSolid(FALSE);
        setMaxspeed(20);
        setAttitudeToMotionLock(FALSE);
        setSpin(-2 * rollSpeed);
        setWrapflag(BOUNCE);
        moveTo(cVector(rollSpeed > 0 ? -6.7f : 6.7f, DASHFLOOR));
        setVelocity(cVector(rollSpeed, 0));
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        const bool isSmashed = pother->speed() > 2 * cListenerDash::WALKSPEED;
        if (isSmashed)
            pother->addScore(3);
        else
            pother->addHealth(-1);
        playSound(isSmashed ? "Crunch" : "Explosion");
        pop::burst(position(), isSmashed ? pop::palette::mint : pop::palette::coral);
        die();
    }
    POP_FIELDS(cCritterDashSaw, cCritter)
};

class cGameDash : public cGame {
public:
    cGameDash() {
        auto* prunner = new cCritter(this);
        prunner->setSprite(new cSpriteIcon(IDB_FACE));
        prunner->setRadius(0.45f);
        prunner->setHealth(3);
        prunner->setWrapflag(cCritter::CLAMP);
        prunner->setListener(new cListenerDash);
        setPlayer(prunner);
        auto* pfloor = new cCritterWall(cRealBox(cVector(0, -4.45f), 14.4f, 0.7f), this);
        pfloor->setFillColor(pop::palette::indigo);
    }

    void seedCritters() override {
        _pbiota->purgeNonPlayerNonWallCritters();
        pplayer()->moveTo(cVector(0, DASHFLOOR));
        _untilstar.start(0.5f);
        _untilsaw.start(3);
    }

    void adjustGameParameters() override {
        if (_gameover) return;
        if (pplayer()->speed() > 2 * cListenerDash::WALKSPEED)
            pop::spark(pplayer()->position(), cVector(0, 0), pop::palette::cyan, 0.6f);
        if (_untilstar.tick()) {
            new cCritterDashStar(this);
            _untilstar.start(1.4f);
        }
        if (_untilsaw.tick()) {
            // Saws come from the side that is farther from the runner, ever faster and more often.
            const Real way = pplayer()->position().x() > 0 ? 1 : -1;
            new cCritterDashSaw(this, way * (2 + age() / 20));
            _untilsaw.start(std::max(3.5f - age() / 25, 0.7f));
        }
        if (score() > stored("best")) setStored("best", score());
        if (health() == 0) _gameover = TRUE;
    }

    void drawHud(pop::Hud& hud) override {
        hud.text("Score " + std::to_string(score()), 24, 44, {.size = 32});
        hud.text("Best " + std::to_string(stored("best")), 24, 82);
        hud.text("Lives " + std::to_string(health()), hud.width() - 24, 44,
                 {.size = 32, .align = pop::Align::right});
        cGame::drawHud(hud);
    }

    pop::KeyHints keyHints() override {
        return {{{VK_LEFT, VK_RIGHT}, "walk, and catch the stars"},
                {{VK_SPACE}, "dash, and smash a saw"}};
    }

private:
    pop::Timer _untilstar;
    pop::Timer _untilsaw;
    POP_FIELDS(cGameDash, cGame, _untilstar, _untilsaw)
};

int main(int argc, char** argv) {
    return pop::run<cGameDash>(argc, argv);
}
