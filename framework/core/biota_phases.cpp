// The phases of a step, each run over all of a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/critterlist/neighbourcache.h"
#include "framework/core/internal/critterlist/prefetchedloop.h"
#include "framework/core/internal/tracing/tracer.h"
#include "framework/core/internal/world.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/matrixscope.h"
#include "framework/input/internal/controlsscope.h"

using pop::CritterAccess;
using pop::CritterChecks;
using pop::Reads;

namespace {

struct Turn {
    const char* phase;
    const char* method;
    const char* culprit; ///< of a NaN
    const char* cause;   ///< of any motion, for the inspector
};

template <Reads Part, class Call>
void runPhase(pop::CritterList& list, pop::NeighbourCache& neighbours, const Turn& turn,
              Call call) {
    pop::enterPhase(turn.phase);
    pop::activity.method.name = turn.method;
    pop::Tracer* const tracer = pop::Tracer::current;
    const pop::CritterList::Walk walk(list);
    const pop::NeighbourCache::Phase phase(neighbours);
    pop::forEachPrefetched<Part>(list, walk.slots(), [&](cCritter& critter, int slot) {
        pop::activity.critterId = critter.id();
        pop::activity.critter = &typeid(critter);
        if (tracer) [[unlikely]]
            tracer->beginTurn(critter);
        call(critter);
        pop::markCallbackEdge();
        if (!list.at(slot)) return;
        CritterChecks::checkFinite(critter, turn.culprit);
        neighbours.noteMove(slot);
        if (tracer) [[unlikely]]
            tracer->note(critter, turn.cause);
    });
}

/// While the call runs, the controller answers through the critter's own controls.
template <class Call>
void withOwnKeys(cController& controller, const cCritter& critter, Call call) {
    if (!critter.pcontrols() && !pop::ControlsScope::anyOn(controller)) [[likely]]
        return call();
    const pop::ControlsScope ownKeys(controller, CritterAccess::controls(critter));
    call();
}

} // namespace

void cBiota::beginTick() {
    pop::forEachPrefetched<Reads::pose>(
        *_pcritters, _pcritters->order(),
        [](cCritter& critter, int) { CritterAccess::beginTick(critter); });
}

void cBiota::feellistener(Real dt) {
    runPhase<Reads::listener>(
        *_pcritters, *_pneighbours, {"listen", "feellistener", "listen", "its listener"},
        [&](cCritter& critter) {
            CritterChecks::checkFinite(critter, "its constructor or the game's own code");
            withOwnKeys(_world.controller, critter, [&] { critter.feellistener(dt); });
        });
}

void cBiota::move(Real dt) {
    runPhase<Reads::motion>(*_pcritters, *_pneighbours, {"move", "move", "move", "the edge"},
                            [&](cCritter& critter) {
                                if (&critter != _pfocus || &critter == _pplayer) critter.move(dt);
                            });
}

void cBiota::update(CPopView* pactiveview, Real dt) {
    runPhase<Reads::forces>(
        *_pcritters, *_pneighbours,
        {"update", "update", "update or one of its forces", "its update"}, [&](cCritter& critter) {
            withOwnKeys(_world.controller, critter, [&] { critter.update(pactiveview, dt); });
        });
}

void cBiota::animate(Real dt) {
    runPhase<Reads::motion>(*_pcritters, *_pneighbours,
                            {"animate", "animate", "animate", "its animate"},
                            [dt](cCritter& critter) {
                                CritterAccess::noticeJump(critter, dt);
                                critter.animate(dt);
                                CritterChecks::checkTick(critter);
                            });
}

void cBiota::draw(cGraphics* pgraphics, int drawflags) {
    const std::vector<pop::Shape>& shapes =
        pop::GraphicsAccess::listOf(pop::required(pgraphics, "cBiota::draw")).world.shapes;
    const std::size_t firstOfAll = shapes.size();
    const pop::CritterList::Walk walk(*_pcritters);
    const pop::NeighbourCache::Phase phase(*_pneighbours);
    pop::forEachPrefetched<Reads::motion>(
        *_pcritters, pop::Backward(walk.slots()), [&](cCritter& critter, int) {
            if (!critter.visible()) return;
            const pop::MatrixScope restoring(*pgraphics, critter, "draw");
            const int outerId = std::exchange(pop::activity.critterId, critter.id());
            const std::type_info* outerType =
                std::exchange(pop::activity.critter, &typeid(critter));
            const std::size_t firstShape = shapes.size();
            const cSprite* psprite = CritterAccess::sprite(critter);
            const int layer = psprite ? psprite->layer() : 0;
            const bool focused = &critter == _pfocus;
            if (focused) critter.drawHighlight(pgraphics, cSprite::HIGHLIGHTRATIO);
            critter.draw(pgraphics, drawflags | (focused ? DF_FOCUS : 0));
            // What a critter draws beside its sprite, such as a health bar, is on the same layer.
            if (layer != 0) pop::GraphicsAccess::giveLayer(*pgraphics, firstShape, layer);
            pop::activity.critterId = outerId;
            pop::activity.critter = outerType;
        });
    _world.particles.draw(*pgraphics);
    pop::GraphicsAccess::sortByLayer(*pgraphics, firstOfAll);
}
