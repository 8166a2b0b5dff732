// The base class of all forces, and two base classes for forces that depend on other critters.
#pragma once

#include "framework/base/fields.h"
#include "framework/base/ref.h"
#include "framework/math/vector.h"

class cCritter;

/// Something that pushes a critter in every tick, such as gravity. Attach one with
/// cCritter::addForce, and override force to make your own. A critter adds up its forces in update,
/// and the sum accelerates it in the next tick's move.
class cForce : public pop::Managed {
    DECLARE_SERIAL(cForce)
public:
    /// The default intensity of a force.
    static inline Real INTENSITY = 5;

    /// Returns the force on `pcritter` in this tick. The base version returns zero. To accelerate
    /// light and heavy critters equally, multiply by `pcritter->mass()`.
    virtual cVector force(cCritter* /*pcritter*/) { return {}; }
    /// Returns TRUE for a force of the environment, such as gravity or drag. A bullet gets copies
    /// of these forces from its shooter. The base version returns FALSE.
    virtual BOOL isGlobalPhysicsForce() { return FALSE; }
    /// Copies the fields that POP_FIELDS lists from `pforce` to this force. To copy other fields,
    /// override it and call the base version.
    virtual void copy(cForce* pforce);
    /// Returns a new copy of this force, which the caller owns. The force's class needs POP_FIELDS
    /// or DECLARE_SERIAL.
    cForce* clone() { return pop::cloneOf(*this); }
    /// The strength of the force. Its unit depends on the class: for cForceGravity it is units/s².
    Real intensity() const { return _intensity; }
    /// Sets the strength of the force. Its unit depends on the class: for cForceGravity it is
    /// units/s².
    void setIntensity(Real intensity) { _intensity = intensity; }
    void Serialize(CArchive& ar) override;

protected:
    /// Makes a force with this strength, which is 5 by default. Only a subclass can call it.
    explicit cForce(Real intensity = INTENSITY) : _intensity(intensity) {}

    Real _intensity;
    POP_BUILT_IN_FIELDS(cForce, CObject, _intensity)
};

/// The base class for a force that depends on one other critter, which is called its *node*. When
/// the node is deleted, so is the force.
class cForceObject : public cForce {
    DECLARE_SERIAL(cForceObject)
public:
    /// The other critter that this force depends on, or null if it was given none.
    cCritter* pnode() const;

protected:
    /// Makes a force that depends on the critter `pnode`. Only a subclass can call it.
    explicit cForceObject(cCritter* pnode = nullptr);

    pop::FieldRef<cCritter> _pnode{pop::WatchedBy{this}};

private:
    void referenceLost() override { discard(); }
    POP_BUILT_IN_FIELDS(cForceObject, cForce, _pnode)
};

/// The base class for a force that depends on all the critters of one class.
class cForceClass : public cForce {
    DECLARE_SERIAL(cForceClass)
public:
protected:
    /// Makes a force that depends on the critters of `pnodeclass`, and of its subclasses too if
    /// `includechildclasses` is TRUE. Only a subclass can call it.
    explicit cForceClass(CRuntimeClass* pnodeclass = nullptr, BOOL includechildclasses = FALSE)
        : _pnodeclass(pnodeclass), _includechildclasses(includechildclasses) {}

    CRuntimeClass* _pnodeclass;
    BOOL _includechildclasses;
    POP_BUILT_IN_FIELDS(cForceClass, cForce, _pnodeclass, _includechildclasses)
};
