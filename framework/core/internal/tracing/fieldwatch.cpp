#include "framework/core/internal/tracing/fieldwatch.h"

#include "framework/base/internal/activity.h"
#include "framework/core/internal/fields/critterparts.h"
#include "framework/core/internal/fields/fieldhash.h"
#include "framework/core/internal/fields/fieldrows.h"
#include "framework/core/internal/world.h"

namespace pop {

const std::vector<FieldChange>& FieldWatch::changesOf(int id) const {
    static const std::vector<FieldChange> none;
    const auto found = _watched.find(id);
    return found == _watched.end() ? none : found->second.changes;
}

// A game that is being built or destroyed has fields that must not be read.
bool FieldWatch::isSameGame() {
    if (_world != &Context::current()) _world = nullptr;
    return _world != nullptr;
}

/// `cause()` is called only if something has changed, since making the words is slow.
template <class Cause> void FieldWatch::compare(int id, Watched& watched, const Cause& cause) {
    std::size_t index = 0;
    const auto see = [&](const char* name, std::uint64_t hash, const auto& makeText) {
        if (index == watched.fields.size()) watched.fields.push_back({});
        Seen& seen = watched.fields[index++];
        if (seen.name == name && seen.hash == hash) return;
        if (seen.name == name) watched.changes.push_back({name, cause(), seen.text, makeText()});
        seen = {name, hash, makeText()};
    };
    const auto seeListed = [&](CObject& object) {
        for (const ListedField& field : _list.of(object))
            see(field.name->name.c_str(), hashOf(field), [&] { return summaryOf(field); });
    };
    if (id == gameId) return seeListed(_world->gameObject);
    if (!watched.critter) return;
    for (const auto& [name, value] :
         {std::pair("health", watched.critter->health()), {"score", watched.critter->score()}})
        see(name, value, [number = value] { return std::to_string(number); });
    forEachPart(*watched.critter, seeListed);
    watched.fields.resize(index);
}

void FieldWatch::beginTick() {
    _world = World::current();
    if (!_world) return;
    std::erase_if(_watched,
                  [](const auto& entry) { return entry.first != gameId && !entry.second.critter; });
    _watched.try_emplace(gameId);
    for (cCritter* critter : _world->biota) _watched[critter->id()].critter = critter;
    for (auto& [id, watched] : _watched) watched.changes.clear();
    compareAll("an edit");
}

void FieldWatch::compareSome(const char* fallback) {
    if (!isSameGame()) return;
    const auto cause = [&] {
        return activity.method.owner || activity.critter ? activity.callbackName() : fallback;
    };
    if (_watched.size() <= mostWatchedClosely + 1) {
        for (auto& [id, watched] : _watched) compare(id, watched, cause);
        return;
    }
    for (const int id : {gameId, favouriteId, activity.critterId, _partnerId})
        if (const auto found = _watched.find(id); found != _watched.end())
            compare(id, found->second, cause);
}

void FieldWatch::compareOne(int id, const std::string& cause) {
    if (const auto found = _watched.find(id); found != _watched.end() && isSameGame())
        compare(id, found->second, [&] { return cause; });
}

void FieldWatch::compareAll(const std::string& cause) {
    if (!isSameGame()) return;
    for (auto& [id, watched] : _watched) compare(id, watched, [&] { return cause; });
}

} // namespace pop
