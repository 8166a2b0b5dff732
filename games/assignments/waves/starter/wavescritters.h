// The ship and its enemies. They are finished, and they know nothing of waves or lives.
#pragma once

#include <popkit.h>

/// The arrows or W, A, S and D fly the ship. It aims at the pointer, and a click or Space fires.
class cListenerWavesPilot : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const cController* pkeys = pcritter->pgame()->pcontroller();
        const auto held = [pkeys](int key, int other) {
            return pkeys->keyon(key) || pkeys->keyon(other) ? 1.0f : 0.0f;
        };
        const cVector way(held(VK_RIGHT, VK_D) - held(VK_LEFT, VK_A),
                          held(VK_UP, VK_W) - held(VK_DOWN, VK_S));
        const Real speed = way.magnitude() > 0 ? pcritter->maxspeed() : 0;
        pcritter->setVelocity(speed * way.direction());
        if (auto* pship = dynamic_cast<cCritterArmed*>(pcritter)) {
            pship->aimAt(pcritter->pgame()->cursorpos());
            pship->setShooting(held(VK_LBUTTON, VK_SPACE) > 0);
        }
    }
    POP_FIELDS(cListenerWavesPilot, cListener)
};

/// One hit takes its health to 0, where it stays until your rules do something about it.
class cCritterWavesShip : public cCritterArmed {
public:
    static constexpr Real SAFETIME = 2; ///< The seconds for which a respawned ship cannot be hurt.

    explicit cCritterWavesShip(cGame* pownergame = nullptr) : cCritterArmed(pownergame) {
        setSprite(new cPolygon({{5, 0}, {-2, 3}, {0, 0}, {-2, -3}}));
        psprite()->setColorStyle(pop::neon(pop::palette::cyan));
        setRadius(0.35f);
        setMaxspeed(5);
        setWrapflag(CLAMP);
        setListener(new cListenerWavesPilot);
        setAttitudeToMotionLock(FALSE);
        setAimToAttitudeLock(TRUE);
        setWaitShoot(0.18f);
    }

    void update(CPopView* pview, Real dt) override {
        cCritterArmed::update(pview, dt);
        const bool blinks = age() < SAFETIME && static_cast<int>(age() * 10) % 2 == 1;
        setVisible(health() > 0 && !blinks);
    }

    cCritterBullet* shoot() override {
        playSound("Laser", {.volume = 0.25f});
        return cCritterArmed::shoot();
    }

    int damage(int hitstrength) override {
        return age() < SAFETIME ? 0 : cCritterArmed::damage(hitstrength);
    }

    // The player is never deleted, so there is nothing to do here but make a noise.
    void die() override {
        pop::burst(position(), pop::palette::cyan, 1.2f);
        playSound("Explosion");
    }
    POP_FIELDS(cCritterWavesShip, cCritterArmed)
};

/// An enemy. It chooses its own place, well away from the ship, and is faster in a later wave.
class cCritterRaider : public cCritter {
public:
    explicit cCritterRaider(cGame* pownergame = nullptr, int wave = 1) : cCritter(pownergame) {
        if (!pownergame) return; // A save is being loaded, and it holds all the rest.
        const Real chance = cRandomizer::pinstance()->randomReal();
        const Real pace = std::min(1.5f + 0.25f * wave, 7.0f); // This is in units/s.
        if (wave >= 3 && chance < 0.2f) {
            dress(6, pop::palette::amber, 0.6f, 70);
            setHealth(3);
            setMaxspeed(0.6f * pace);
            addForce(new cForceObjectSeek(pplayer(), pace / 2));
        } else if (wave >= 2 && chance < 0.55f) {
            dress(3, pop::palette::pink, 0.36f, 30);
            setMaxspeed(pace);
            addForce(new cForceObjectSeek(pplayer(), 1.5f * pace));
        } else {
            dress(4, pop::palette::violet, 0.42f, 20);
            setMaxspeed(pace);
        }
        setWrapflag(BOUNCE);
        do randomizePosition();
        while (distanceTo(pplayer()) < 4.5f);
        randomizeVelocity(maxspeed());
        pop::burst(position(), pop::palette::indigo, 0.3f);
    }

    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        psprite()->setColorStyle(pop::neon(recentlyDamaged() ? CN_WHITE : _color));
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->damage(1);
        die();
    }

    void die() override {
        pop::burst(position(), _color, radius());
        playSound("Pop");
        cCritter::die();
    }

private:
    void dress(int corners, COLORREF color, Real size, int points) {
        _color = color;
        setSprite(new cPolygon(corners));
        psprite()->setColorStyle(pop::neon(color));
        setRadius(size);
        setValue(points);
    }

    COLORREF _color = CN_WHITE;
    POP_FIELDS(cCritterRaider, cCritter, _color)
};
