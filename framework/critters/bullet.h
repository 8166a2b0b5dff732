// The built-in bullets, and the force that dodges them.
#pragma once

#include "framework/core/critter.h"
#include "framework/forces/evade.h"

class cCritterArmed;

/// A bullet. It damages the first target that it touches, gives any points to its shooter, and is
/// deleted. A shooter makes its bullets from their class, so a subclass needs POP_FIELDS or
/// DECLARE_SERIAL.
class cCritterBullet : public cCritter {
    DECLARE_SERIAL(cCritterBullet)
public:
    static inline Real BULLETSPEED = 10, MAXSPEED = 22, FIXEDLIFETIME = 3;
    static inline BOOL DIEATEDGES = TRUE;

    cCritterBullet();
    /// Called when `pshooter` fires this bullet. It puts the bullet at the end of the gun, moving
    /// the way that the shooter aims.
    virtual void initialize(cCritterArmed* pshooter);
    /// Whether the bullet damages `pcritter`. It bounces off anything that is not a target. In the
    /// base version, everything is a target except a pop::Level and a plain cCritterWall; a
    /// subclass of cCritterWall is a target.
    virtual BOOL isTarget(cCritter* pcritter);
    /// The critter that fired this bullet, or null if that has been deleted.
    cCritterArmed* pshooter() const;

    void update(CPopView* pactiveview, Real dt) override;
    int collidesWith(cCritter* pother) override;
    BOOL collide(cCritter* pother) override;

protected:
    int _hitstrength = 1;
    BOOL _dieatedges = DIEATEDGES;
    pop::FieldRef<cCritterArmed> _pshooter;

private:
    bool overridesCollisionHelper() const override;
    POP_BUILT_IN_FIELDS(cCritterBullet, cCritter, _hitstrength, _dieatedges, _pshooter)
};

/// A heavy bullet that does no damage, and only knocks other critters about.
class cCritterBulletRubber : public cCritterBullet {
    DECLARE_SERIAL(cCritterBulletRubber)
public:
    static inline Real DENSITY = 100;

    cCritterBulletRubber();
    BOOL isTarget(cCritter* /*pcritter*/) override { return FALSE; }
};

/// A bullet that damages only its shooter's target. A plain bullet can shoot it down, for points.
class cCritterBulletSilver : public cCritterBullet {
    DECLARE_SERIAL(cCritterBulletSilver)
public:
    static inline int SCOREVALUE = 10;

    cCritterBulletSilver();
    BOOL isTarget(cCritter* pcritter) override { return pcritter == _ptarget; }
    int damage(int hitstrength) override;
};

/// A silver bullet that chases its target.
class cCritterBulletSilverMissile : public cCritterBulletSilver {
    DECLARE_SERIAL(cCritterBulletSilverMissile)
public:
    static inline int SCOREVALUE = 20;
    static inline Real MAXSPEED = 10, CHASEACCELERATION = 20;

    cCritterBulletSilverMissile();
    void initialize(cCritterArmed* pshooter) override;
};

/// Makes a critter flee from the nearest plain cCritterBullet.
class cForceEvadeBullet : public cForceClassEvade {
    DECLARE_SERIAL(cForceEvadeBullet)
public:
    static inline Real INTENSITY = 8, DARTSPEEDUP = 2;

    /// Makes the force. The acceleration, in units/s², is the square of `dartacceleration`, and
    /// `dartspeedup` multiplies the critter's maxspeed while it flees. If `includechildclasses` is
    /// TRUE, it also flees from subclasses of cCritterBullet.
    explicit cForceEvadeBullet(Real dartacceleration = INTENSITY, Real dartspeedup = DARTSPEEDUP,
                               BOOL includechildclasses = FALSE)
        : cForceClassEvade(dartacceleration, dartspeedup, cCritterBullet::GetThisClass(),
                           includechildclasses) {}
};
