#include "framework/core/internal/critterlist/crowding.h"

#include "framework/base/error.h"
#include "framework/core/critter.h"

#include <fmt/core.h>
#include <map>
#include <typeindex>

void pop::failCrowded(const CritterList& list, const std::string& problem) {
    std::map<std::type_index, int> countByClass;
    const cCritter* commonest = nullptr;
    int total = 0;
    for (int slot = 0; slot < list.slotCount(); ++slot) {
        const cCritter* critter = list.at(slot);
        if (!critter) continue;
        ++total;
        const int count = ++countByClass[typeid(*critter)];
        if (!commonest || count > countByClass[typeid(*commonest)]) commonest = critter;
    }
    fail(fmt::format("The game has {} critters, most of them of class {}, and {}. Look for code "
                     "that makes critters in every tick, or in every collision.",
                     total, className(*commonest), problem));
}
