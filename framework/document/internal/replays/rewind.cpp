#include "framework/document/internal/replays/rewind.h"

#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/document/internal/inspection/json.h"
#include "framework/document/internal/inspection/state.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// Such as ", in the velocity of cCritterBat 4". It is empty if the states do not show it.
std::string firstDifference(const ExactJson& first, const ExactJson& second) {
    const ExactJson& these = first["critters"];
    const ExactJson& those = second["critters"];
    for (std::size_t index = 0; index < std::min(these.size(), those.size()); ++index) {
        const ExactJson& critter = these[index];
        // A wrong velocity makes a wrong position, so it is looked at first.
        std::vector<std::string> keys = {"id", "velocity"};
        for (const auto& entry : critter.items()) keys.push_back(entry.key());
        for (const std::string& key : keys)
            if (critter[key] != those[index].value(key, ExactJson()))
                return fmt::format(", in the {} of {} {}", key, critter["class"].get<std::string>(),
                                   critter["id"].get<int>());
    }
    if (these.size() != those.size()) return ", in the number of critters";
    return first["score"] != second["score"] ? ", in the score" : "";
}

} // namespace

Rewind::Rewind(GameFactory makeGame, const Timeline& timeline, Checkpoints& checkpoints,
               std::size_t target, Tracer* tracer)
    : _makeGame(std::move(makeGame)), _timeline(timeline), _checkpoints(checkpoints),
      _target(target), _tracer(tracer) {}

void Rewind::start() {
    _doc.reset();
    _first = _checkpoints.lastBefore(_target);
    // In a small game it costs next to nothing to start earlier, and fill the inspector's plots.
    constexpr std::size_t smallBytes = 250'000;
    if (_tracer && _first > 0 && _checkpoints.at(_first).bytes() < smallBytes)
        _first = _checkpoints.lastBefore(_target - std::min(_target, Tracer::ticksRemembered));
    if (_first > 0) _doc = _checkpoints.restore(_first, _timeline.launch());
    if (!_doc) {
        if (std::exchange(_first, 0) > 0) _checkpoints.distrust();
        _doc = std::make_unique<CPopDoc>(_makeGame, _timeline.launch());
    }
    _place = _first;
}

bool Rewind::matchesTimeline() const {
    const Fingerprint* recorded = _timeline.fingerprintAt(_place);
    return !recorded || Fingerprint::taken(*_doc, recorded->isOfTick).matches(*recorded);
}

void Rewind::failDiverged(const std::string& where) const {
    throw Error(
        fmt::format("The game does not repeat itself, so it cannot be rewound. It first differs at "
                    "tick {}{}. {}",
                    _doc->tickCount(), where, usualCausesOfDivergence));
}

bool Rewind::advance() {
    const LogCapture warningsSeenBefore;
    if (!_doc) start();
    if (_strayState.empty() && !matchesTimeline()) {
        _checkpoints.distrust();
        if (_first > 0) {
            if (_tracer) _tracer->forget();
            start();
            return true;
        }
        if (const std::string field = firstDifferingField(*_doc, *_timeline.fingerprintAt(_place));
            !field.empty())
            failDiverged(", in " + field);
        // Of the rest, only a hash is kept. To see what varies, one try is compared with another.
        _strayState = stateAsJson(*_doc);
        _target = _place;
        start();
    }
    if (_place == _target) {
        if (!_strayState.empty())
            failDiverged(firstDifference(parseJson(_strayState), parseJson(stateAsJson(*_doc))));
        return false;
    }

    _checkpoints.note(*_doc, _place);
    const Input input = _timeline.inputAt(_place++);
    _doc->makeCurrent();
    const Tracer::Scope traced(
        _target - _place < Tracer::ticksRemembered && !input.timeless ? _tracer : nullptr);
    _doc->tick(input);
    _doc->takeSounds();
    return true;
}

} // namespace pop
