// Carrying other critters.
#include "framework/core/critter.h"

#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/world.h"

#include <fmt/format.h>

namespace {

void takeOnRider(cCritter& carrier, cCritter* prider, pop::Riding riding,
                 const std::optional<pop::RiderOffset>& offset) {
    cCritter& rider = pop::required(prider, "cCritter::addRider");
    if (!carrier.pownerbiota() || carrier.pownerbiota() != rider.pownerbiota())
        pop::fail(fmt::format("{} cannot carry {} until both are in the same game. Pass the game "
                              "to their constructors.",
                              pop::className(carrier), pop::className(rider)));
    if (&rider == &carrier || rider.carries(&carrier))
        pop::fail(fmt::format("{} {} cannot carry {} {}, since it would then be riding on itself. "
                              "Call removeRider first.",
                              pop::className(carrier), carrier.id(), pop::className(rider),
                              rider.id()));
    pop::World::of(*carrier.pownerbiota()->pgame()).riders.seat(carrier, rider, riding, offset);
}

} // namespace

void cCritter::addRider(cCritter* prider, pop::Riding riding) {
    takeOnRider(*this, prider, riding, std::nullopt);
}

void cCritter::addRider(cCritter* prider, pop::Riding riding, const pop::RiderOffset& offset) {
    takeOnRider(*this, prider, riding, offset);
}

void cCritter::removeRider(cCritter* prider) {
    if (prider && prider->pcarrier() == this)
        pop::World::of(*_pownerbiota->pgame()).riders.unseat(*prider);
}

cCritter* cCritter::pcarrier() const {
    return _pride && _pride->isOn() ? _pride->carrier.get() : nullptr;
}

std::optional<pop::Riding> cCritter::riding() const {
    return pcarrier() ? std::optional(_pride->riding) : std::nullopt;
}

std::vector<cCritter*> cCritter::riders() const {
    return _pownerbiota ? pop::World::of(*_pownerbiota->pgame()).riders.ridersOf(*this)
                        : std::vector<cCritter*>();
}

bool cCritter::carries(const cCritter* pother) const {
    while (pother && (pother = pother->pcarrier()))
        if (pother == this) return true;
    return false;
}

pop::UpFrame cCritter::upFrame() const {
    return _pownerbiota ? pop::World::of(*_pownerbiota->pgame()).upFrame()
                        : pop::World::currentUpFrame();
}
