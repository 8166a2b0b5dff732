#include "framework/core/internal/world.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace pop {

namespace {

/// A value that is already here stays, so that opening an old save never loses a high score.
template <class Value> void transferStored(CArchive& ar, std::map<std::string, Value>& values) {
    auto saved = values.begin();
    for (int left = transferCount(ar, values.size()); left > 0; --left) {
        std::pair<std::string, Value> entry;
        if (ar.IsStoring()) entry = *saved++;
        ar.transfer(entry.first, entry.second);
        values.insert(entry);
    }
}

} // namespace

World::World(cGame& owner, CObject& ownerAsObject) : game(owner), gameObject(ownerAsObject) {
    const NextGame* start = std::exchange(pending, nullptr);
    if (!start) return;
    cRandomizer::pinstance()->setSeed(start->seed);
    std::srand(start->seed);
    stored = start->stored;
    storedTexts = start->storedTexts;
}

World::~World() = default;

void World::admit(cCritter& critter, bool immediately) {
    const bool newcomer = CritterAccess::slot(critter) < 0;
    biota.Add(&critter, immediately);
    if (newcomer) CritterAccess::fitInto(critter, *this);
}

void World::expectIdsLeft() const {
    if (_lastId == std::numeric_limits<int>::max())
        fail("The game has made two billion critters, and has no ids left. Start a new game.");
}

int World::takeId() {
    expectIdsLeft();
    return ++_lastId;
}

void World::Serialize(CArchive& ar) {
    ar.transfer(_lastId, paused, runspeed);
    sound.Serialize(ar);
    ar.transfer(cursorPlaced, upIsZ, reportedMoves, riders);
    transferStored(ar, stored);
    if (ar.version() >= 4) {
        transferStored(ar, storedTexts);
        ar.transfer(menus);
    }
    if (ar.IsStoring()) return;
    if (!(runspeed >= 0 && runspeed <= fastestRunspeed))
        throw InputError("its run speed is out of range");
    particles = {};
}

} // namespace pop
