// What drives a critter: its listener and its forces.
#include "framework/base/error.h"
#include "framework/base/internal/registry.h"
#include "framework/core/biota.h"
#include "framework/core/internal/tracing/tracer.h"

#include <fmt/format.h>

namespace {

[[gnu::cold]] void checkNeedsNoGame(const cListener& listener, const cCritter& critter) {
    if (pop::isBuiltIn(listener) && typeid(listener) != typeid(cListener))
        pop::fail(fmt::format("{} cannot read the controller until its {} is in a game. Pass the "
                              "game to the critter's constructor, or call cGame::add.",
                              pop::className(listener), pop::className(critter)));
}

[[gnu::cold]] void traceForce(const cCritter& critter, const std::type_info& type,
                              const cVector& push) {
    pop::Tracer::current->addForce(critter, pop::className(type), push);
}

} // namespace

void cCritter::feellistener(Real dt) {
    const pop::CallbackScope scope;
    _listened = true;
    cListener* listener = plistener();
    if (!_pownerbiota) checkNeedsNoGame(*listener, *this);
    const Real speedBefore = _speed;
    _velocityset = false;
    pop::runMethod(*listener, "listen", [&] { listener->listen(dt, this); });
    _steered = _velocityset;
    if (_speed != speedBefore && _speed > _maxspeed && pop::isBuiltIn(*listener))
        _expectedspeed = _speed;
}

void cCritter::update(CPopView* /*pactiveview*/, Real /*dt*/) {
    const pop::CallbackScope scope;
    _updated = true;
    feelforce();
    if (_usefixedlifetime && _age > _fixedlifetime) dieOfOldAge();
    if (_binormal != cVector(0, 0, 1) && !in3DWorld()) fixNormalAndBinormal();
}

void cCritter::feelforce() {
    _updated = true;
    if (pop::Tracer::current) [[unlikely]]
        pop::Tracer::current->clearForces(*this);
    if (_forcearray.GetSize() == 0) return _acceleration.setZero();
    const pop::CallbackScope scope;
    cVector sum;
    _forcearray.forEach([&](cForce& force) {
        const std::type_info& type = typeid(force); // first, since a force may delete itself
        cVector push;
        pop::runMethod(force, "force", [&] { push = force.force(this); });
        sum += push;
        if (pop::Tracer::current) traceForce(*this, type, push);
    });
    _acceleration = _mass > 0 ? sum / _mass : cVector();
}
