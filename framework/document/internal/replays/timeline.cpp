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
    std::string_view bytes = std::string_view(_bytes).substr(_moments.at(place).input);
    return replayformat::decodeInput(bytes, {});
}

const Fingerprint* Timeline::fingerprintAt(std::size_t place) const {
    if (place >= size()) return _last ? &*_last : nullptr;
    const std::size_t first = place - place % stretch;
    if (place + 1 < _momentsDecoded || _momentsDecoded <= first) {
        _decoder = {};
        _momentsDecoded = first;
    }
    while (_momentsDecoded <= place) {
        std::string_view bytes =
            std::string_view(_bytes).substr(_moments[_momentsDecoded++].fingerprint);
        _decoder.decode(bytes, replayformat::file.version);
    }
    return &_decoder.last();
}

std::set<std::uint8_t> Timeline::keysHeldAt(std::size_t place) const {
    if (place == 0) return {};
    const std::size_t index = (place - 1) / stretch;
    std::set<std::uint8_t> held = _keysAtStretch.at(index);
    for (std::size_t earlier = index * stretch; earlier < place; ++earlier)
        noteHeldKeys(inputAt(earlier), held);
    return held;
}

void Timeline::add(const Input& input, const Fingerprint& before) {
    if (size() % stretch == 0) {
        _keysAtStretch.push_back(keysHeldAt(size()));
        _encoder = {};
    }
    const std::size_t start = _bytes.size();
    _encoder.encode(_bytes, before);
    _moments.push_back({start, _bytes.size()});
    replayformat::encodeInput(_bytes, input, {});
    _last.reset();
}

void Timeline::cutAt(std::size_t place) {
    if (place >= size()) return;
    _last = *fingerprintAt(place);
    _bytes.resize(_moments[place].fingerprint);
    _moments.resize(place);
    _keysAtStretch.resize((place + stretch - 1) / stretch);
    _encoder = _decoder = {};
    _momentsDecoded = 0;
}

} // namespace pop
