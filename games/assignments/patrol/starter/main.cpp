// The game whose guards your force steers. It is not marked, and you need not read it yet.
#include "patrolforce.h"

class cCritterWatchman : public cCritter {
public:
    explicit cCritterWatchman(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setSprite(new cPolygon({{1, 0}, {-0.7f, 0.7f}, {-0.3f, 0}, {-0.7f, -0.7f}}));
        psprite()->setColorStyle(pop::neon(pop::palette::coral));
        setRadius(0.33f);
        setSolid(FALSE);
    }

    /// Whether the point is in the beam of the guard's torch, or right beside the guard.
    bool sees(const cVector& point) const {
        const cVector way = (point - position()).direction();
        const bool isAhead = way % tangent() > pop::math::cos(HALFANGLE);
        return distanceTo(point) < (isAhead ? reachAlong(way) : 0.6f);
    }

    void draw(cGraphics* pgraphics, int drawflags) override {
        const COLORREF color = sees(pplayer()->position()) ? CN_RED : pop::palette::amber;
        cColorStyle light(TRUE, FALSE, color);
        light.setAlpha(0.3f);
        const cMatrix pose = attitudeBetweenTicks(pgraphics->blend());
        std::vector<cVector> beam = {cVector(0, 0)};
        for (int ray = -12; ray <= 12; ++ray) {
            const cVector way = pose.column(0).turn(HALFANGLE * ray / 12);
            beam.push_back(reachAlong(way) * way);
        }
        pgraphics->pushMatrix();
        pgraphics->translate(pose * cVector(0, 0));
        pgraphics->drawprism(beam, 0, &light);
        pgraphics->popMatrix();
        cCritter::draw(pgraphics, drawflags);
    }

private:
    static constexpr Real HALFANGLE = 0.5f; ///< From the beam's middle to its edge, in radians.
    static constexpr Real RANGE = 2.8f;     ///< The length of the beam, in units.

    /// How far the light goes in this direction before it meets a wall.
    Real reachAlong(const cVector& way) const {
        Real reach = RANGE;
        for (const cCritterWall* pwall : pgame()->pbiota()->all<cCritterWall>())
            while (reach > 0 && pwall->blocks(position(), position() + reach * way)) reach -= 0.05f;
        return std::max(reach, 0.01f);
    }

    POP_FIELDS(cCritterWatchman, cCritter)
};

class cCritterPatrolGem : public cCritter {
public:
    explicit cCritterPatrolGem(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setSprite(new cPolygon(4));
        psprite()->setColorStyle(pop::neon(pop::palette::mint));
        setRadius(0.22f);
        setSolid(FALSE);
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->addScore(1);
        pop::burst(position(), pop::palette::mint, 0.3f);
        playSound("Ding");
        die();
    }

    POP_FIELDS(cCritterPatrolGem, cCritter)
};

class cListenerThief : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const cController* pkeys = pcritter->pgame()->pcontroller();
        const cVector way(pkeys->keyon(VK_RIGHT) - pkeys->keyon(VK_LEFT),
                          pkeys->keyon(VK_UP) - pkeys->keyon(VK_DOWN));
        pcritter->setVelocity(way.magnitude() > 0 ? pcritter->maxspeed() * way.direction() : way);
    }

    POP_FIELDS(cListenerThief, cListener)
};

class cGamePatrol : public cGame {
public:
    cGamePatrol() {
        setWrapflag(cCritter::CLAMP);
        pskybox()->setSideSolidColor(LOZ, pop::palette::dusk);
        auto* pthief = new cCritter(this);
        pthief->psprite()->setColorStyle(pop::neon(pop::palette::cyan));
        pthief->setRadius(0.22f);
        pthief->setListener(new cListenerThief);
        pthief->setMaxspeed(3.2f);
        setPlayer(pthief);
        for (const Real x : {-4.0f, 0.0f, 4.0f})
            for (const Real y : {-1.9f, 1.5f}) {
                auto* pwall = new cCritterWall({x - 0.9f, y}, {x + 0.9f, y}, 1.2f, this);
                pwall->psprite()->setColorStyle(pop::neon(pop::palette::indigo));
            }
    }

    void seedCritters() override {
        _night = 0;
        _alarm = 0;
        startNight();
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        bool isSeen = false;
        for (const cCritterWatchman* pguard : pbiota()->all<cCritterWatchman>())
            isSeen = isSeen || pguard->sees(pplayer()->position());
        if (isSeen && !_wasSeen) playSound("Whoop");
        _wasSeen = isSeen;
        _alarm = std::clamp(_alarm + (isSeen ? 1.2f : -0.08f) / pop::ticksPerSecond, 0.0f, 1.0f);
        if (_alarm >= 1) {
            playSound("Error");
            _gameover = TRUE;
        } else if (pbiota()->all<cCritterPatrolGem>().empty()) {
            playSound("Tada");
            startNight();
        }
    }

    void drawHud(pop::Hud& hud) override {
        hud.panel({16, 8, 470, 40}, pop::palette::night, 1);
        hud.text("Alarm", 30, 16, {.size = 24});
        hud.bar({98, 20, 140, 16}, _alarm, pop::palette::coral);
        hud.text("Night " + std::to_string(_night) + "     Gems " + std::to_string(score()), 264,
                 16, {.size = 24});
        cGame::drawHud(hud);
    }

    CString gameOverMessage() override {
        return "You were caught. Gems taken: " + std::to_string(score()) + ".";
    }
    pop::KeyHints keyHints() override {
        return {{{VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN}, "take gems, and avoid the light"}};
    }

private:
    /// Each night, the guards are faster. The third night brings one more.
    void startNight() {
        ++_night;
        _pbiota->purgeNonPlayerNonWallCritters();
        pplayer()->moveTo(cVector(-6.6f, -4.3f));
        for (const Real x : {-4.0f, 0.0f, 4.0f})
            for (const Real y : {-3.1f, -0.2f, 2.7f})
                (new cCritterPatrolGem(this))->moveTo(cVector(x, y));
        addGuard(1, {{-6, 3.2f}, {-2, 3.2f}, {-2, -0.2f}, {-6, -0.2f}});
        addGuard(10, {{-2, -3.6f}, {2, -3.6f}, {2, 3.2f}, {-2, 3.2f}});
        addGuard(50, {{6, 3.2f}, {6, -3.6f}, {2, -3.6f}, {2, 3.2f}});
        if (_night >= 3) addGuard(1, {{6, -0.2f}, {-6, -0.2f}});
        processServiceRequests();
    }

    void addGuard(Real density, const std::vector<cVector>& waypoints) {
        auto* ppatrol = new cForcePatrol;
        for (const cVector& place : waypoints) ppatrol->addWaypoint(place);
        auto* pguard = new cCritterWatchman(this);
        pguard->moveTo(waypoints.at(0));
        pguard->setTangent(waypoints.at(1) - waypoints.at(0));
        pguard->setDensity(density);
        pguard->setMaxspeed(1.3f + 0.4f * _night);
        pguard->addForce(ppatrol);
    }

    int _night = 0;
    Real _alarm = 0; ///< It goes from 0 to 1, at which the thief is caught.
    bool _wasSeen = false;
    POP_FIELDS(cGamePatrol, cGame, _night, _alarm, _wasSeen)
};

int main(int argc, char** argv) {
    return pop::run<cGamePatrol>(argc, argv);
}
