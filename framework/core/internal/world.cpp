#include "framework/core/internal/world.h"

#include "framework/core/internal/critteraccess.h"

#include <algorithm>
#include <cstdlib>

namespace pop {

World::World(cGame& owner) : game(owner) {
    if (!pendingSeed) return;
    cRandomizer::pinstance()->setSeed(*pendingSeed);
    std::srand(*pendingSeed);
    pendingSeed.reset();
}

World::~World() = default;

void World::admit(cCritter& critter, bool immediately) {
    const bool newcomer = CritterAccess::slot(critter) < 0;
    biota.Add(&critter, immediately);
    if (newcomer) CritterAccess::fitInto(critter, *this);
}

void World::Serialize(CArchive& ar) {
    ar.transfer(_lastId, paused, runspeed, music);
    if (ar.IsStoring()) return;
    particles = {};
    sounds.clear();
}

void World::playSound(const std::string& name) {
    // Two of one sound in a tick would only be one that is twice as loud.
    if (std::find(sounds.begin(), sounds.end(), name) == sounds.end()) sounds.push_back(name);
}

} // namespace pop
