// A critter's birth, its game and the parts that it owns.
#include "framework/core/critter.h"

#include "framework/base/error.h"
#include "framework/base/internal/classcheck.h"
#include "framework/base/internal/required.h"
#include "framework/base/log.h"
#include "framework/base/statics.h"
#include "framework/core/internal/bodies/body.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/quickturns.h"
#include "framework/core/internal/world.h"
#include "framework/math/randomizer.h"

#include <algorithm>
#include <fmt/format.h>

IMPLEMENT_SERIAL(cCritter, CObject, 0)
POP_STATICS(cCritter, MINSPEED, MAXSPEED, MINRADIUS, MAXRADIUS, BULLETRADIUS, PLAYERRADIUS, DENSITY,
            LISTENERACCELERATION, SAFEWAIT, FIXEDLIFETIME, MUTATIONSTRENGTH, NEAREDGEPERCENT,
            MINTWITCHTHRESHOLDSPEED, STARTHEALTH, STARTWRAPFLAG)

cCritter::cCritter(cGame* pownergame) : _psprite(new cSprite), _plistener(new cListener) {
    _personality = cRandomizer::pinstance()->random();
    fixMass();
    [[maybe_unused]] static const bool noted =
        pop::noteBuiltInMethods(*this) && pop::QuickTurns::notePlainMethods(*this);
    if (pownergame)
        pop::World::of(*pownergame).admit(*this, false);
    else if (pop::World* world = pop::World::current())
        world->strays.emplace_back(this);
}

cCritter::~cCritter() {
    withdraw(); // while this is still a cCritter, as its biota expects
}

cBiota* cCritter::pownerbiota() const {
    return _pownerbiota;
}

cGame* cCritter::pgame() const {
    return _pownerbiota ? _pownerbiota->pgame() : nullptr;
}

cCritter* cCritter::pplayer() const {
    return _pownerbiota ? _pownerbiota->player() : nullptr;
}

void cCritter::setListener(cListener* plistener) {
    const pop::CallbackScope scope;
    _plistener = &pop::required(plistener, "cCritter::setListener");
    pop::CritterChecks::checkListener(*plistener);
    plistener->install(this);
}

void cCritter::setControls(const pop::Controls& controls) {
    _pcontrols = std::make_shared<const pop::Controls>(controls);
}

void cCritter::removeReferencesTo(cCritter* pother) {
    if (!pother) return;
    if (_ptarget == pother) setTarget(nullptr);
    for (int index = _forcearray.GetSize() - 1; index >= 0; --index) {
        const auto* pforce = dynamic_cast<cForceObject*>(_forcearray[index]);
        if (pforce && pforce->pnode() == pother) _forcearray.RemoveAt(index);
    }
}

void cCritter::setSprite(cSprite* psprite) {
    _psprite = &pop::required(psprite, "cCritter::setSprite");
    pop::checkClassOf(*psprite);
    _radiuslost = _radiusisnew;
    psprite->setPrismDz(_defaultprismdz);
    fixMass();
    reportMove();
}

void cCritter::addForce(cForce* pforce) {
    _forcearray.Add(&pop::required(pforce, "cCritter::addForce"));
    pop::CritterChecks::checkForce(*pforce);
    constexpr int suspiciouslyMany = 1000;
    if (_forcearray.GetSize() == suspiciouslyMany)
        pop::warnOnce("forces " + pop::className(*this),
                      fmt::format("{} has been given {} forces. A force lasts, so add it once; for "
                                  "a push in one tick, call addAcceleration.",
                                  pop::className(*this), suspiciouslyMany));
}

void cCritter::copyForcearray(cCritter* pcritter) {
    const auto& forces = pop::required(pcritter, "cCritter::copyForcearray")._forcearray;
    if (pcritter == this) return;
    clearForcearray();
    for (int index = 0; index < forces.GetSize(); ++index) addForce(forces[index]->clone());
}

void cCritter::copyPhysicsForces(cCritter* pcritter) {
    const auto& forces = pop::required(pcritter, "cCritter::copyPhysicsForces")._forcearray;
    if (pcritter == this) return;
    for (int index = 0; index < forces.GetSize(); ++index)
        if (forces[index]->isGlobalPhysicsForce()) addForce(forces[index]->clone());
}

void cCritter::failBadNumber(Real value, const char* name) const {
    pop::fail(fmt::format("{} was given the {} {}. Look for a division by zero.",
                          pop::className(*this), name, value));
}

void cCritter::setRadius(Real radius) {
    if (!std::isfinite(radius)) failBadNumber(radius, "radius");
    psprite()->setRadius(radius);
    _radiusisnew = !_animated;
    _radiuslost = false;
    fixMass();
    if (_wrapflag != WRAP) clamp();
    reportMove();
}

void cCritter::setPrismDz(Real depth) {
    _defaultprismdz = notNan(depth, "depth");
    psprite()->setPrismDz(depth);
}

void cCritter::setDensity(Real density) {
    _density = notNan(density, "density");
    fixMass();
}

void cCritter::fixMass() {
    constexpr Real lightest = 1e-9f; // forces are divided by the mass, so it is never quite 0
    const Real size = radius();
    const cVector half = _isbox ? _pbody->half : cVector(size, size, size);
    _mass =
        half.x() < SMALL_REAL ? 1 : std::max(lightest, _density * half.x() * half.y() * half.z());
}

void cCritter::add_me(cBiota* pbiota, BOOL immediateadd) {
    pop::required(pbiota, "cCritter::add_me").Add(this, immediateadd);
}

void cCritter::makeServiceRequest(const CString& request) {
    if (_pownerbiota) _pownerbiota->addServiceRequest(this, request);
}
