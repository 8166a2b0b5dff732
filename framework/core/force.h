// Forces, and the two bases for forces that involve other critters.
#pragma once

#include "framework/base/fields.h"
#include "framework/base/ref.h"
#include "framework/math/vector.h"

class cCritter;

/// A critter adds up its forces in update, and the sum speeds it up in the next tick's move.
class cForce : public pop::Managed {
    DECLARE_SERIAL(cForce)
public:
    static inline Real INTENSITY = 5;

    /// Multiply by `pcritter->mass()` to speed up light and heavy critters alike.
    virtual cVector force(cCritter* /*pcritter*/) { return {}; }
    /// TRUE for a force of the world, such as gravity. Bullets take these from their shooter.
    virtual BOOL isGlobalPhysicsForce() { return FALSE; }
    /// It copies the fields that POP_FIELDS lists. To copy others, override it and call the base.
    virtual void copy(cForce* pforce);
    /// A copy, which the caller owns. Its class needs POP_FIELDS or DECLARE_SERIAL.
    cForce* clone() { return pop::cloneOf(*this); }
    Real intensity() const { return _intensity; } ///< its strength
    /// What that means is up to the force.
    void setIntensity(Real intensity) { _intensity = intensity; }
    void Serialize(CArchive& ar) override;

protected:
    explicit cForce(Real intensity = INTENSITY) : _intensity(intensity) {} ///< for a subclass

    Real _intensity;
    POP_BUILT_IN_FIELDS(cForce, CObject, _intensity)
};

/// A force that depends on one other critter, its node. When the node dies, the force is deleted.
class cForceObject : public cForce {
    DECLARE_SERIAL(cForceObject)
public:
    cCritter* pnode() const; ///< null if it was given none

protected:
    explicit cForceObject(cCritter* pnode = nullptr); ///< for a subclass

    pop::FieldRef<cCritter> _pnode{pop::WatchedBy{this}};

private:
    void referenceLost() override { discard(); }
    POP_BUILT_IN_FIELDS(cForceObject, cForce, _pnode)
};

/// A force that depends on the critters of one class.
class cForceClass : public cForce {
    DECLARE_SERIAL(cForceClass)
public:
protected:
    /// For a subclass.
    explicit cForceClass(CRuntimeClass* pnodeclass = nullptr, BOOL includechildclasses = FALSE)
        : _pnodeclass(pnodeclass), _includechildclasses(includechildclasses) {}

    CRuntimeClass* _pnodeclass;
    BOOL _includechildclasses;
    POP_BUILT_IN_FIELDS(cForceClass, cForce, _pnodeclass, _includechildclasses)
};
