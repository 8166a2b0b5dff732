// The stock bullets, and the force that dodges them.
#pragma once

#include "framework/core/critter.h"
#include "framework/forces/evade.h"

class cCritterArmed;

/// Damages the first target that it touches, gives the points to its shooter, and dies.
/// A shooter makes its bullets from their class, so a subclass needs POP_FIELDS or DECLARE_SERIAL.
class cCritterBullet : public cCritter {
    DECLARE_SERIAL(cCritterBullet)
public:
    static inline Real BULLETSPEED = 10, MAXSPEED = 22, FIXEDLIFETIME = 3;
    static inline BOOL DIEATEDGES = TRUE;

    cCritterBullet();
    /// Puts the bullet at the shooter's muzzle, heading along its aim.
    virtual void initialize(cCritterArmed* pshooter);
    /// It bounces off what is not a target. Everything is a target but a plain wall.
    virtual BOOL isTarget(cCritter* pcritter);
    /// Null once the shooter has died.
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

/// Heavy and harmless: it only knocks things about.
class cCritterBulletRubber : public cCritterBullet {
    DECLARE_SERIAL(cCritterBulletRubber)
public:
    static inline Real DENSITY = 100;

    cCritterBulletRubber();
    BOOL isTarget(cCritter* /*pcritter*/) override { return FALSE; }
};

/// Hurts only its shooter's target. A plain bullet can shoot it down, for points.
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

/// Flees plain bullets, and their subclasses too if asked.
class cForceEvadeBullet : public cForceClassEvade {
    DECLARE_SERIAL(cForceEvadeBullet)
public:
    static inline Real INTENSITY = 8, DARTSPEEDUP = 2;

    /// The arguments are as for cForceClassEvade.
    explicit cForceEvadeBullet(Real dartacceleration = INTENSITY, Real dartspeedup = DARTSPEEDUP,
                               BOOL includechildclasses = FALSE)
        : cForceClassEvade(dartacceleration, dartspeedup, cCritterBullet::GetThisClass(),
                           includechildclasses) {}
};
