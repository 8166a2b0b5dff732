// Critters that shoot.
#pragma once

#include "framework/core/critter.h"

class cCritterBullet;

/// A critter with a gun. After setShooting(TRUE), it fires bullets along its aimvector, with the
/// delay that setWaitShoot sets between shots.
class cCritterArmed : public cCritter {
    DECLARE_SERIAL(cCritterArmed)
public:
    /// The default limit on how many bullets one critter can have in flight.
    static inline int MAXBULLETS = 8;
    /// The default time between shots, in seconds.
    static inline Real WAITSHOOT = 0.06f;
    /// The default distance from the shooter's centre to a new bullet, as a multiple of its radius.
    static inline Real GUNLENGTH = 1.3f;

    /// Makes a critter that is armed, but does not fire until you call setShooting(TRUE).
    explicit cCritterArmed(cGame* pownergame = nullptr);
    void copy(cCritter* pcritter) override;
    void update(CPopView* pactiveview, Real dt) override;
    void setAge(Real age) override;

    /// Whether the critter's gun is enabled. The default is TRUE.
    BOOL armed() const { return _armed; }
    /// Enables or disables the gun. An unarmed critter ignores aimAt, and does not fire by itself.
    void setArmed(BOOL armed) { _armed = armed; }
    /// TRUE makes the critter fire repeatedly, and FALSE stops it. For a single shot, call shoot.
    void setShooting(BOOL shooting) { _bshooting = shooting; }
    /// Sets the time between shots, in seconds. The default is 0.06.
    virtual void setWaitShoot(Real seconds) { _waitshoot = seconds; }
    /// How far from the critter's centre its bullets start, as a multiple of its radius.
    Real gunlength() const { return _gunlength; }
    /// Sets how far from the critter's centre its bullets start, as a multiple of its radius. The
    /// default is 1.3.
    void setGunlength(Real radii) { _gunlength = radii; }

    /// The direction in which the critter shoots, as a unit vector.
    cVector aimvector() const { return _aimvector; }
    /// Sets the direction in which the critter shoots. The vector may have any length.
    virtual void setAimVector(const cVector& direction) { _aimvector = direction.direction(); }
    /// TRUE makes the critter shoot the way that it faces, and makes aimAt turn the whole critter.
    /// The default is FALSE, but TRUE for a cCritterArmedPlayer.
    void setAimToAttitudeLock(BOOL locked) { _aimtoattitudelock = locked; }
    /// Aims the gun at a point in the world.
    virtual void aimAt(const cVector& point);
    /// Aims the gun at the centre of `pcritter`. A null pointer is ignored.
    virtual void aimAt(cCritter* pcritter);

    /// The class of the bullets that the critter fires. The default is cCritterBullet.
    CRuntimeClass* pbulletclass() const { return _pbulletclass; }
    /// Sets the class of the bullets that the critter fires, as in
    /// `setBulletClass(RUNTIME_CLASS(cCritterBulletRubber))`.
    void setBulletClass(CRuntimeClass* pbulletclass);
    /// Fires one bullet now, even if the critter is not armed, and returns it. The game owns the
    /// bullet. If the critter already has `_maxbullets` in flight (8 by default), the oldest is
    /// deleted.
    virtual cCritterBullet* shoot();
    /// The critter's bullets that are still in flight, oldest first.
    CArray<pop::Ref<cCritterBullet>>* pbulletarray();
    /// Takes a bullet off the critter's list, so that it no longer counts toward `_maxbullets`. The
    /// bullet is not deleted, and flies on.
    void removeBullet(cCritterBullet* pbullet);
    void Serialize(CArchive& ar) override;

protected:
    BOOL _armed = TRUE;
    BOOL _bshooting = FALSE;
    Real _waitshoot = WAITSHOOT;
    /// The critter's age, in seconds, when it last fired.
    Real _ageshoot = 0;
    int _maxbullets = MAXBULLETS;
    Real _gunlength = GUNLENGTH;
    cVector _aimvector{1, 0, 0};
    BOOL _aimtoattitudelock = FALSE;
    CRuntimeClass* _pbulletclass;
    CArray<pop::Ref<cCritterBullet>> _bulletarray;
};

/// An armed critter that fires all the time, and aims at the critter that setTarget gave it.
class cCritterArmedRobot : public cCritterArmed {
    DECLARE_SERIAL(cCritterArmedRobot)
public:
    /// Makes a robot that is already firing. Give it something to aim at with setTarget.
    explicit cCritterArmedRobot(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    /// Sets the time between shots, in seconds. The next shot comes after a random part of that
    /// time, so that robots that were made together do not fire together.
    void setWaitShoot(Real seconds) override;
    /// Sets the robot's age, in seconds, and picks a random time for its next shot, so that robots
    /// do not fire together.
    void setAge(Real age) override;
};
