#include "framework/core/internal/critterlist/crowding.h"

#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/core/critter.h"

#include <bit>
#include <fmt/format.h>
#include <typeindex>
#include <unordered_map>

namespace pop {

static std::string describeCrowd(const CritterList& list, const std::string& problem) {
    // An ordered map would not do: MinGW sorts the classes that are local to a file inconsistently.
    std::unordered_map<std::type_index, int> countByClass;
    const cCritter* commonest = nullptr;
    int total = 0;
    for (int slot = 0; slot < list.slotCount(); ++slot) {
        const cCritter* critter = list.at(slot);
        if (!critter) continue;
        ++total;
        const int count = ++countByClass[typeid(*critter)];
        if (!commonest || count > countByClass[typeid(*commonest)]) commonest = critter;
    }
    return fmt::format("The game has {} critters, most of them of class {}, and {}. Look for code "
                       "that makes critters in every tick, or in every collision.",
                       total, className(*commonest), problem);
}

void failCrowded(const CritterList& list, const std::string& problem) {
    fail(describeCrowd(list, problem));
}

// Steady spawning takes twice as long for each doubling as for the last, and so never counts.
void GrowthWatch::note(const CritterList& list, bool tickIsSlow) {
    const auto count = static_cast<unsigned>(list.critterCount());
    const int bits = static_cast<int>(std::bit_width(count));
    if (++_ticksSinceDoubling > _lastInterval * 3 / 2) _steadyDoublings = 0;
    // A count that wavers round a power of two has doubled only once, so a small fall is ignored.
    if (bits < _bits - 1) {
        _bits = bits;
        _steadyDoublings = 0;
    }
    if (bits <= _bits) return;
    _bits = bits;
    _lastInterval = std::exchange(_ticksSinceDoubling, 0);
    ++_steadyDoublings;
    if (!isRunningAway() || count < 256) return;
    const std::string problem = fmt::format(
        "this is runaway spawning: their number doubles every {} tick(s)", _lastInterval);
    if (tickIsSlow) failCrowded(list, problem);
    warnOnce("runaway spawning", describeCrowd(list, problem));
}

} // namespace pop
