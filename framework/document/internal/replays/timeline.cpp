#include "framework/document/internal/replays/timeline.h"

#include "framework/document/internal/replays/replayformat.h"

namespace pop {

void noteHeldKeys(const Input& input, std::set<std::uint8_t>& held) {
    for (const KeyEvent& event : input.keys) {
        if (event.down)
            held.insert(event.code);
        else
            held.erase(event.code);
    }
}

Input Timeline::inputAt(std::size_t place) const {
    std::string_view bytes = std::string_view(_bytes).substr(_moments.at(place).offset);
    return replayformat::decodeInput(bytes, {});
}

std::optional<std::uint64_t> Timeline::hashAt(std::size_t place) const {
    return place < size() ? _moments[place].hashBefore : _lastHash;
}

std::set<std::uint8_t> Timeline::keysHeldAt(std::size_t place) const {
    std::set<std::uint8_t> held;
    for (std::size_t earlier = 0; earlier < place; ++earlier) noteHeldKeys(inputAt(earlier), held);
    return held;
}

void Timeline::add(const Input& input, std::uint64_t hashBefore) {
    _moments.push_back({hashBefore, _bytes.size()});
    replayformat::encodeInput(_bytes, input, {});
    _lastHash.reset();
}

void Timeline::cutAt(std::size_t place) {
    if (place >= size()) return;
    _lastHash = _moments[place].hashBefore;
    _bytes.resize(_moments[place].offset);
    _moments.resize(place);
}

} // namespace pop
