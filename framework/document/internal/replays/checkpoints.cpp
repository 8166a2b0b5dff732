#include "framework/document/internal/replays/checkpoints.h"

#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/replays/unlistedbytes.h"
#include "framework/document/internal/saves/save.h"

#include <limits>

namespace pop {

std::size_t Checkpoints::Checkpoint::bytes() const {
    return sizeof(Checkpoint) + archive.capacity() + sizeof(Particle) * particles.count();
}

void Checkpoints::note(CPopDoc& doc, std::size_t place) {
    if (!_trusted || place == 0 || place % spacing != 0 || _byPlace.contains(place)) return;
    const World& world = World::of(*doc.pgame());
    for (const auto& handler : *world.events._list)
        if (handler->mayRemember) return; // No save holds that.
    const std::optional<std::uint64_t> unlisted = hashOfUnlistedBytes(doc);
    if (!unlisted) return; // What cannot be saved may have gone by the next time.
    CArchive ar;
    try {
        const LogCapture nobodyAskedForThisSave;
        doc.Serialize(ar);
    } catch (const Error&) {
        return;
    }
    if (ar.bytes().size() > _mostBytes / 4) return distrust(); // Too few would fit to be of use.
    const Checkpoint& added =
        _byPlace[place] = {std::move(ar).bytes(), *unlisted,    world.events.subscriptionCount(),
                           world.particles,       world.stored, world.storedTexts};
    _bytes += added.bytes();
    while (_bytes > _mostBytes) dropLeastUseful(place);
}

// That is the one whose loss leaves the shortest gap, for its distance from the present.
void Checkpoints::dropLeastUseful(std::size_t present) {
    auto least = _byPlace.begin();
    double leastUse = std::numeric_limits<double>::infinity();
    std::size_t previous = 0;
    for (auto each = _byPlace.begin(); each != _byPlace.end(); previous = (each++)->first) {
        const auto next = std::next(each);
        const std::size_t place = each->first;
        const std::size_t gap = (next == _byPlace.end() ? place + spacing : next->first) - previous;
        const std::size_t distance = std::max(place, present) - std::min(place, present);
        const double use = static_cast<double>(gap) / static_cast<double>(distance + 1);
        if (use >= leastUse) continue;
        leastUse = use;
        least = each;
    }
    _bytes -= least->second.bytes();
    _byPlace.erase(least);
}

void Checkpoints::cutAt(std::size_t place) {
    for (auto each = _byPlace.upper_bound(place); each != _byPlace.end();
         each = _byPlace.erase(each))
        _bytes -= each->second.bytes();
}

void Checkpoints::distrust() {
    _trusted = false;
    cutAt(0);
}

std::size_t Checkpoints::lastBefore(std::size_t place) const {
    const auto next = _byPlace.lower_bound(place);
    return next == _byPlace.begin() ? 0 : std::prev(next)->first;
}

std::unique_ptr<CPopDoc> Checkpoints::restore(std::size_t place, Launch launch) const {
    const Checkpoint& checkpoint = at(place);
    launch.save = frameSave(launch.name, checkpoint.archive, {});
    launch.view.reset(); // The save has the views as they were by then.
    try {
        auto doc = std::make_unique<CPopDoc>(nullptr, launch);
        World& world = World::of(*doc->pgame());
        world.particles = checkpoint.particles;
        world.stored = checkpoint.stored;
        world.storedTexts = checkpoint.storedTexts;
        if (world.events.subscriptionCount() != checkpoint.handlers) return nullptr;
        return hashOfUnlistedBytes(*doc) == checkpoint.unlistedBytes ? std::move(doc) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace pop
