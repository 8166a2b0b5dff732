// The phases of a step, each run over all of a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/roster.h"
#include "framework/core/internal/world.h"
#include "framework/input/internal/controlsscope.h"

namespace {

template <class Call> void runPhase(pop::Roster& roster, const char* callback, Call call) {
    roster.forEach([&](cCritter& critter) {
        const int slot = pop::CritterAccess::slot(critter);
        call(critter);
        if (roster.at(slot)) pop::CritterAccess::checkFinite(critter, callback);
    });
}

} // namespace

void cBiota::feellistener(Real dt) {
    _proster->forEach([](cCritter& critter) {
        pop::CritterAccess::checkFinite(critter, "its constructor or the game's own code");
    });
    runPhase(*_proster, "listen", [&](cCritter& critter) {
        const pop::ControlsScope ownKeys(_world.controller, critter._pcontrols);
        critter.feellistener(dt);
    });
}

void cBiota::move(Real dt) {
    runPhase(*_proster, "move", [&](cCritter& critter) {
        if (&critter != _pfocus || &critter == _pplayer) critter.move(dt);
    });
}

void cBiota::update(CPopView* pactiveview, Real dt) {
    runPhase(*_proster, "update or one of its forces", [&](cCritter& critter) {
        const pop::ControlsScope ownKeys(_world.controller, critter._pcontrols);
        critter.update(pactiveview, dt);
    });
}

void cBiota::animate(Real dt) {
    runPhase(*_proster, "animate", [dt](cCritter& critter) {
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
