// The things that touch in a brick-breaking game. brief.md says what each must do.
#pragma once

#include <popkit.h>

/// The ball is finished. The game sets its maxspeed, and keeps it going at that speed.
class cCritterBrickBall : public cCritter {
public:
    explicit cCritterBrickBall(cGame* pownergame = nullptr) : cCritter(pownergame) {
        psprite()->setColorStyle(cColorStyle(TRUE, FALSE, CN_WHITE));
        setRadius(0.15f);
        setShield(TRUE); // Without this, a bullet could shoot it down.
    }

    POP_FIELDS(cCritterBrickBall, cCritter)
};

class cCritterBrick : public cCritterWall {
public:
    static constexpr Real WIDTH = 1.1f;  ///< In units.
    static constexpr Real HEIGHT = 0.4f; ///< In units.
    static constexpr int POINTS = 10;    ///< A brick is worth this for each hit that it takes.

    explicit cCritterBrick(cGame* pownergame = nullptr, const cVector& center = cVector(0, 0),
                           int hits = 1, bool holdsCapsule = false);
    void onTouch(cCritter* pother) override;
    int damage(int hitstrength) override;

private:
    /// Gives the brick the colour that goes with its health.
    void showHealth();

    bool _holdsCapsule;
    POP_FIELDS(cCritterBrick, cCritterWall, _holdsCapsule)
};

class cCritterCapsule : public cCritter {
public:
    static constexpr Real FALLSPEED = 2.5f; ///< In units/s.
    static constexpr Real LOWEST = -4.4f;   ///< A capsule whose y is below this has been missed.

    explicit cCritterCapsule(cGame* pownergame = nullptr, const cVector& center = cVector(0, 0));
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;

    POP_FIELDS(cCritterCapsule, cCritter)
};

/// The paddle is a wall, and so cannot shoot. It carries one of these while it is armed.
class cCritterPaddleGun : public cCritterArmed {
public:
    static constexpr Real RELOAD = 0.4f; ///< The time between shots, in seconds.

    explicit cCritterPaddleGun(cGame* pownergame = nullptr);

    POP_FIELDS(cCritterPaddleGun, cCritterArmed)
};

/// The game makes the paddle its player, and moves it from side to side.
class cCritterPaddle : public cCritterWall {
public:
    static constexpr Real HALFWIDTH = 1.1f;      ///< From its centre to either end, in units.
    static constexpr Real MAXTILT = pop::pi / 3; ///< From straight up, in radians.
    static constexpr Real GUNHEIGHT = 0.3f;      ///< From its centre to its gun's, in units.
    static constexpr Real ARMEDSECONDS = 5;      ///< How long a capsule arms it for.

    explicit cCritterPaddle(cGame* pownergame = nullptr);
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;
    /// Arms the paddle for the next ARMEDSECONDS.
    void arm();

private:
    pop::Ref<cCritterPaddleGun> _pgun; ///< This is null while the paddle is not armed.
    pop::Timer _armedTime;
    POP_FIELDS(cCritterPaddle, cCritterWall, _pgun, _armedTime)
};
