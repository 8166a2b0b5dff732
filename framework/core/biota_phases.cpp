// The phases of a step, each run over all of a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/critterlist/neighbourcache.h"
#include "framework/core/internal/critterlist/prefetchedloop.h"
#include "framework/core/internal/quickturns.h"
#include "framework/core/internal/tracing/tracer.h"
#include "framework/core/internal/world.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/matrixscope.h"
#include "framework/input/internal/controlsscope.h"

using pop::CritterAccess;
using pop::CritterChecks;
using pop::QuickTurns;
using pop::Reads;

namespace {

struct Turn {
    const char* phase;
    const char* method;
    const char* culprit; ///< of a NaN
    const char* cause;   ///< of any motion, for the inspector
};

constexpr const char* outsideAnyTurn = "its constructor or the game's own code";

using SlotIterator = std::vector<int>::const_iterator;

/// Gives quick turns until a critter needs a full one. It is a function of its own so that the
/// compiler can keep all that it needs in registers.
template <Reads Part, class Quick>
[[gnu::noinline]] SlotIterator takeQuickTurns(const pop::CritterList& list, SlotIterator next,
                                              SlotIterator end, bool deep, Quick quickTurn) {
    return pop::visitPrefetched<Part>(list, next, end, [=](cCritter& critter, int slot) {
        return quickTurn(critter, slot, deep);
    });
}

/// Each critter gets `quickTurn(critter, slot, deep)`, and if that returns false, `call(critter)`.
/// The inspector's tracer is shown every call, so while that is watching no turn is quick.
template <Reads Part, class Quick, class Call>
void runPhase(pop::CritterList& list, pop::NeighbourCache& neighbours, const cRealBox& border,
              const Turn& turn, Quick quickTurn, Call call) {
    pop::enterPhase(turn.phase);
    pop::activity.method.name = turn.method;
    pop::Tracer* const tracer = pop::Tracer::current;
    const pop::CritterList::Walk walk(list);
    const pop::NeighbourCache::Phase phase(neighbours);
    const auto end = walk.slots().end();
    for (auto next = walk.slots().begin(); next != end; ++next) {
        if (!tracer) {
            const auto first = next;
            next = takeQuickTurns<Part>(list, first, end, !border.isFlat(), quickTurn);
            neighbours.noteMoves({&*first, static_cast<std::size_t>(next - first)});
            if (next == end) break;
        }
        const int slot = *next;
        if (!list.isMember(slot)) continue;
        cCritter& critter = *list.at(slot);
        pop::activity.critterId = critter.id();
        pop::activity.critter = &typeid(critter);
        if (tracer) [[unlikely]]
            tracer->beginTurn(critter);
        call(critter);
        pop::markCallbackEdge();
        if (!list.at(slot)) continue;
        CritterChecks::checkFinite(critter, turn.culprit);
        neighbours.noteMove(slot);
        if (tracer) [[unlikely]]
            tracer->note(critter, turn.cause);
    }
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
        *_pcritters, *_pneighbours, _border, {"listen", "feellistener", "listen", "its listener"},
        [&](cCritter& critter, int slot, bool /*deep*/) {
            if (!QuickTurns::listen(critter)) return false;
            CritterChecks::checkFinite(critter, outsideAnyTurn);
            _pcritters->markDeaf(slot);
            return true;
        },
        [&](cCritter& critter) {
            CritterChecks::checkFinite(critter, outsideAnyTurn);
            withOwnKeys(_world.controller, critter, [&] { critter.feellistener(dt); });
        });
}

void cBiota::move(Real dt) {
    const auto isHeld = [&](const cCritter& critter) {
        return &critter == _pfocus && &critter != _pplayer;
    };
    runPhase<Reads::motion>(
        *_pcritters, *_pneighbours, _border, {"move", "move", "move", "the edge"},
        [&, dt](cCritter& critter, int /*slot*/, bool deep) {
            return dt >= QuickTurns::shortestMove && !isHeld(critter) &&
                   QuickTurns::move(critter, dt, deep);
        },
        [&](cCritter& critter) {
            CritterChecks::checkFinite(critter, outsideAnyTurn);
            if (!isHeld(critter)) critter.move(dt);
        });
}

void cBiota::update(CPopView* pactiveview, Real dt) {
    runPhase<Reads::forces>(
        *_pcritters, *_pneighbours, _border,
        {"update", "update", "update or one of its forces", "its update"},
        [](cCritter& critter, int /*slot*/, bool deep) {
            return QuickTurns::update(critter, deep);
        },
        [&](cCritter& critter) {
            withOwnKeys(_world.controller, critter, [&] { critter.update(pactiveview, dt); });
        });
}

void cBiota::animate(Real dt) {
    runPhase<Reads::attitude>(
        *_pcritters, *_pneighbours, _border, {"animate", "animate", "animate", "its animate"},
        [dt](cCritter& critter, int /*slot*/, bool /*deep*/) {
            CritterChecks::checkFinite(critter, "the code that made or last moved it");
            return QuickTurns::animate(critter, dt);
        },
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
    pop::forEachPrefetched<Reads::attitude>(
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
