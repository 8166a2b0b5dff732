// The phases of a step, each run over all of a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/activity.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/roster.h"
#include "framework/core/internal/tracer.h"
#include "framework/core/internal/world.h"
#include "framework/input/internal/controlsscope.h"

namespace {

struct Turn {
    const char* phase;
    const char* culprit; ///< of a NaN
    const char* cause;   ///< of any motion, for the inspector
};

template <class Call> void runPhase(pop::Roster& roster, const Turn& turn, Call call) {
    pop::enterPhase(turn.phase);
    pop::Tracer* const tracer = pop::Tracer::current;
    roster.forEach([&](cCritter& critter) {
        const int slot = pop::CritterAccess::slot(critter);
        pop::activity.critterId = critter.id();
        pop::activity.critter = &typeid(critter);
        if (tracer) tracer->beginTurn(critter);
        call(critter);
        if (!roster.at(slot)) return;
        pop::CritterAccess::checkFinite(critter, turn.culprit);
        if (tracer) tracer->note(critter, turn.cause);
    });
}

} // namespace

void cBiota::feellistener(Real dt) {
    _proster->forEach([](cCritter& critter) {
        pop::CritterAccess::checkFinite(critter, "its constructor or the game's own code");
    });
    runPhase(*_proster, {"listen", "listen", "its listener"}, [&](cCritter& critter) {
        const pop::ControlsScope ownKeys(_world.controller, critter._pcontrols);
        critter.feellistener(dt);
    });
}

void cBiota::move(Real dt) {
    runPhase(*_proster, {"move", "move", "the edge"}, [&](cCritter& critter) {
        if (&critter != _pfocus || &critter == _pplayer) critter.move(dt);
    });
}

void cBiota::update(CPopView* pactiveview, Real dt) {
    runPhase(*_proster, {"update", "update or one of its forces", "its update"},
             [&](cCritter& critter) {
                 const pop::ControlsScope ownKeys(_world.controller, critter._pcontrols);
                 critter.update(pactiveview, dt);
             });
}

void cBiota::animate(Real dt) {
    runPhase(*_proster, {"animate", "animate", "its animate"}, [dt](cCritter& critter) {
        pop::CritterAccess::noticeJump(critter, dt);
        critter.animate(dt);
    });
}

void cBiota::draw(cGraphics* pgraphics, int drawflags) {
    pop::required(pgraphics, "cBiota::draw");
    const pop::Roster::Walk walk(*_proster);
    for (std::size_t index = walk.slots().size(); index-- > 0;) {
        cCritter* critter = _proster->at(walk.slots()[index]);
        if (!critter || !critter->visible()) continue;
        const bool focused = critter == _pfocus;
        if (focused) critter->drawHighlight(pgraphics, cSprite::HIGHLIGHTRATIO);
        critter->draw(pgraphics, drawflags | (focused ? DF_FOCUS : 0));
    }
}
