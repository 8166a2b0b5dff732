// Critters that shoot.
#pragma once

#include "framework/core/critter.h"

class cCritterBullet;

/// While it is armed and shooting, it fires along its aim as often as its wait allows.
class cCritterArmed : public cCritter {
    DECLARE_SERIAL(cCritterArmed)
public:
    static inline int MAXBULLETS = 8;
    static inline Real WAITSHOOT = 0.06f; ///< seconds between shots
    static inline Real GUNLENGTH = 1.3f;  ///< in radii

    explicit cCritterArmed(cGame* pownergame = nullptr); ///< it starts armed, and not shooting
    void copy(cCritter* pcritter) override;
    void update(CPopView* pactiveview, Real dt) override;
    void setAge(Real age) override;

    BOOL armed() const { return _armed; }         ///< whether it has a gun
    void setArmed(BOOL armed) { _armed = armed; } ///< unarmed, it neither aims nor fires
    void setShooting(BOOL shooting) { _bshooting = shooting; } ///< holds the trigger, or lets it go
    virtual void setWaitShoot(Real seconds) { _waitshoot = seconds; } ///< the time between shots
    Real gunlength() const { return _gunlength; }                     ///< in radii
    void setGunlength(Real radii) { _gunlength = radii; } ///< how far out its bullets start

    cVector aimvector() const { return _aimvector; } ///< a unit vector
    /// The direction may have any length.
    virtual void setAimVector(const cVector& direction) { _aimvector = direction.direction(); }
    /// While locked, it shoots the way it faces, and aimAt turns it.
    void setAimToAttitudeLock(BOOL locked) { _aimtoattitudelock = locked; }
    virtual void aimAt(const cVector& point); ///< aims at a point of the world
    /// Aims at its centre. Null is ignored.
    virtual void aimAt(cCritter* pcritter);

    CRuntimeClass* pbulletclass() const { return _pbulletclass; } ///< what it fires
    /// As in `setBulletClass(RUNTIME_CLASS(cCritterBulletRubber))`.
    void setBulletClass(CRuntimeClass* pbulletclass);
    /// Fires now, armed or not. If too many of its bullets are in flight, the oldest goes.
    virtual cCritterBullet* shoot();
    /// Its living bullets, oldest first.
    CArray<pop::Ref<cCritterBullet>>* pbulletarray();
    /// The bullet flies on, and no longer counts against its limit.
    void removeBullet(cCritterBullet* pbullet);
    void Serialize(CArchive& ar) override;

protected:
    BOOL _armed = TRUE;
    BOOL _bshooting = FALSE;
    Real _waitshoot = WAITSHOOT;
    Real _ageshoot = 0; ///< its age at the last shot
    int _maxbullets = MAXBULLETS;
    Real _gunlength = GUNLENGTH;
    cVector _aimvector{1, 0, 0};
    BOOL _aimtoattitudelock = FALSE;
    CRuntimeClass* _pbulletclass;
    CArray<pop::Ref<cCritterBullet>> _bulletarray;
};

/// Always shoots, and aims at its target.
class cCritterArmedRobot : public cCritterArmed {
    DECLARE_SERIAL(cCritterArmedRobot)
public:
    explicit cCritterArmedRobot(cGame* pownergame = nullptr); ///< give it a target with setTarget
    void update(CPopView* pactiveview, Real dt) override;
    // These backdate the last shot at random, so that robots made together do not fire together.
    void setWaitShoot(Real seconds) override;
    void setAge(Real age) override;
};
