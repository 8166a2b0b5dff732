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

    explicit cCritterArmed(cGame* pownergame = nullptr);
    void copy(cCritter* pcritter) override;
    void update(CPopView* pactiveview, Real dt) override;
    void setAge(Real age) override;

    BOOL armed() const { return _armed; }
    void setArmed(BOOL armed) { _armed = armed; }
    void setShooting(BOOL shooting) { _bshooting = shooting; }
    virtual void setWaitShoot(Real seconds) { _waitshoot = seconds; }
    Real gunlength() const { return _gunlength; }
    void setGunlength(Real radii) { _gunlength = radii; }

    cVector aimvector() const { return _aimvector; }
    virtual void setAimVector(const cVector& direction) { _aimvector = direction.direction(); }
    /// While locked, it shoots the way it faces, and aimAt turns it.
    void setAimToAttitudeLock(BOOL locked) { _aimtoattitudelock = locked; }
    virtual void aimAt(const cVector& point);
    virtual void aimAt(cCritter* pcritter);

    CRuntimeClass* pbulletclass() const { return _pbulletclass; }
    /// As in `setBulletClass(RUNTIME_CLASS(cCritterBulletRubber))`.
    void setBulletClass(CRuntimeClass* pbulletclass);
    /// Fires now, armed or not. If too many of its bullets are in flight, the oldest goes.
    virtual cCritterBullet* shoot();
    /// Its living bullets, oldest first.
    CArray<pop::Ref<cCritterBullet>>* pbulletarray();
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
    explicit cCritterArmedRobot(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    // These backdate the last shot at random, so that robots made together do not fire together.
    void setWaitShoot(Real seconds) override;
    void setAge(Real age) override;
};
