// The map makes a critter for each of its objects whose class is one of these.
#pragma once

#include <popkit.h>

/// A picture from the assets folder, cut into frames, at the same scale as the tiles.
inline pop::SpriteSheet* newSheet(const char* filename, int frameHeight = 16) {
    auto* psheet = new pop::SpriteSheet(filename, 16, frameHeight);
    psheet->setPixelsPerUnit(16);
    psheet->setPixelated(TRUE);
    return psheet;
}

class cCritterHero : public cCritter {
public:
    explicit cCritterHero(cGame* pgame = nullptr) : cCritter(pgame) {
        setSprite(_psheet = newSheet("hero.png"));
        _psheet->addClip("idle", {0, 1}, 2);
        _psheet->addClip("run", {2, 3, 4, 5}, 12);
        _psheet->addClip("jump", {6});
        setBox(0.7f, 1);
        setHealth(3);
        setListener(new pop::ListenerPlatformer({.speed = 7, .jumpHeight = 3}));
    }

    void animate(Real dt) override {
        const Real run = velocity().x();
        _psheet->play(!onGround() ? "jump" : run != 0 ? "run" : "idle");
        if (run != 0) _psheet->setFlipped(run < 0);
        _psheet->setTint(recentlyDamaged() ? CN_LIGHTRED : CN_WHITE);
        cCritter::animate(dt);
    }

    void die() override { pgame()->setGameover(TRUE); }

private:
    pop::Ref<pop::SpriteSheet> _psheet;
    POP_FIELDS(cCritterHero, cCritter, _psheet)
};

class cCritterCoin : public cCritter {
public:
    explicit cCritterCoin(cGame* pgame = nullptr) : cCritter(pgame) {
        pop::SpriteSheet* psheet = newSheet("coin.png");
        psheet->addClip("spin", {0, 1, 2, 3}, 8);
        psheet->play("spin");
        setSprite(psheet);
        setSolid(FALSE);
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->addScore(_worth);
        playSound("Ding");
        pop::burst(position(), pop::palette::amber);
        die();
    }

private:
    int _worth = 10; // In Tiled, a property named "worth" changes this for one coin.
    POP_FIELDS(cCritterCoin, cCritter, _worth)
};

/// It walks to and fro. Landing on it squashes it, and any other touch hurts.
class cCritterSlime : public cCritter {
public:
    explicit cCritterSlime(cGame* pgame = nullptr) : cCritter(pgame) {
        pop::SpriteSheet* psheet = newSheet("slime.png");
        psheet->addClip("crawl", {0, 1}, 4);
        psheet->play("crawl");
        psheet->setCenter({0, 0.125f}); // its box is lower than its picture
        setSprite(psheet);
        setBox(0.9f, 0.75f);
        addForce(new cForceGravity);
    }

    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        const cVector nextStep = position() + cVector(std::copysign(0.5f, _pace), -0.6f);
        const bool atLedge = pground() && !pground()->touch(nextStep);
        if (onGround() && (atLedge || velocity().x() == 0)) _pace = -_pace;
        setVelocity({_pace, velocity().y()});
        psprite()->setFlipped(_pace < 0);
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        if (pother->pground() == this) {
            pother->addScore(50);
            pother->setVelocity({pother->velocity().x(), 9});
            playSound("Pop");
            pop::burst(position(), pop::palette::mint);
            die();
        } else if (!pother->recentlyDamaged()) {
            pother->setVelocity({std::copysign(9.0f, directionTo(pother).x()), 6});
            pother->damage(1);
            playSound("Bonk");
        }
    }

private:
    Real _pace = -1.5f; // in units a second, to the right
    POP_FIELDS(cCritterSlime, cCritter, _pace)
};

class cCritterFlag : public cCritter {
public:
    explicit cCritterFlag(cGame* pgame = nullptr) : cCritter(pgame) {
        setSprite(newSheet("flag.png", 32));
        setSolid(FALSE);
    }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->addScore(100 * pother->health());
        playSound("Tada");
        pgame()->setGameover(TRUE);
    }
    POP_FIELDS(cCritterFlag, cCritter)
};
