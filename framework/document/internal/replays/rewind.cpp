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
    for (std::size_t index = 0; index < std::min(these.size(), those.size()); ++index)
        for (const char* field :
             {"id", "class", "listener", "velocity", "position", "radius", "health"})
            if (these[index][field] != those[index][field])
                return fmt::format(", in the {} of {} {}", field,
                                   these[index]["class"].get<std::string>(),
                                   these[index]["id"].get<int>());
    if (these.size() != those.size()) return ", in the number of critters";
    return first["score"] != second["score"] ? ", in the score" : "";
}

} // namespace

Rewind::Rewind(GameFactory makeGame, const Timeline& timeline, std::size_t target, Tracer* tracer)
    : _makeGame(std::move(makeGame)), _timeline(timeline), _target(target), _tracer(tracer) {}

void Rewind::start() {
    _doc.reset();
    _doc = std::make_unique<CPopDoc>(_makeGame, _timeline.launch());
    _place = 0;
}

void Rewind::failDiverged() const {
    throw Error(fmt::format(
        "The game does not repeat itself, so it cannot be rewound. It first differs at "
        "tick {}{}. {}",
        _doc->tickCount(), firstDifference(parseJson(_strayState), parseJson(stateAsJson(*_doc))),
        usualCausesOfDivergence));
}

bool Rewind::advance() {
    const LogCapture warningsSeenBefore;
    if (!_doc) start();
    // Only hashes are kept of the first run. To see what varies, one try is compared with another.
    if (_strayState.empty() && _timeline.hashAt(_place) &&
        _timeline.hashAt(_place) != _doc->hash()) {
        _strayState = stateAsJson(*_doc);
        _target = _place;
        start();
    }
    if (_place == _target) {
        if (!_strayState.empty()) failDiverged();
        return false;
    }

    constexpr std::size_t tracedInputs = 120;
    const Input input = _timeline.inputAt(_place++);
    _doc->makeCurrent();
    const Tracer::Scope traced(_target - _place < tracedInputs && !input.timeless ? _tracer
                                                                                  : nullptr);
    _doc->tick(input);
    _doc->takeSounds();
    return true;
}

} // namespace pop
