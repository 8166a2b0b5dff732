#include "framework/ui/inspector/numberhistory.h"

#include "framework/core/internal/tracing/tracer.h"

namespace pop {

void NumberHistory::sample(cGame& game, int favouriteId) {
    // What is not sampled again is dropped, so that no plot has a gap in it.
    std::map<Key, Samples> earlier = std::exchange(_samples, {});
    const auto add = [&](FieldSection& section) {
        for (FieldRow& row : section.rows) {
            if (row.numbers.empty()) continue;
            const Key key(section.id, section.part, row.label);
            Samples& samples = _samples[key] = std::move(earlier[key]);
            if (!samples.empty() && samples.back().size() != row.numbers.size()) samples.clear();
            samples.push_back(std::move(row.numbers));
            if (samples.size() > Tracer::ticksRemembered) samples.pop_front();
        }
    };
    for (FieldSection& section : sectionsOf(game)) add(section);

    const cBiota& biota = *game.pbiota();
    std::set<cCritter*> critters = {biota.findById(favouriteId)};
    if (static_cast<std::size_t>(biota.GetSize()) <= FieldWatch::mostWatchedClosely)
        critters.insert(biota.begin(), biota.end());
    for (cCritter* critter : critters)
        if (critter)
            for (FieldSection& section : sectionsOf(*critter)) add(section);
}

const NumberHistory::Samples* NumberHistory::find(const Key& key) const {
    const auto found = _samples.find(key);
    return found == _samples.end() ? nullptr : &found->second;
}

} // namespace pop
