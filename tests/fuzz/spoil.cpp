// Changing bytes at random mostly breaks an archive's framing. This changes what it says instead.
#include "framework/base/internal/bytes.h"
#include "tests/fuzz/targets.h"

#include <climits>

namespace fuzz {
namespace {

enum ValueKind : char { wholeKind, realKind, textKind, objectKind, endKind };
constexpr std::size_t valueBytes = 9;

std::uint64_t wordAt(std::span<const char> bytes, std::size_t place) {
    std::string_view word(&bytes[place + 1], valueBytes - 1);
    return pop::takeBytes<std::uint64_t>(word);
}

std::vector<std::size_t> placesOfValues(std::span<const char> bytes) {
    std::vector<std::size_t> places;
    const std::size_t start = std::string_view(bytes.data(), bytes.size()).find(recordBreak);
    if (start == std::string_view::npos) return places;
    for (std::size_t place = start + recordBreak.size(); place + valueBytes <= bytes.size();) {
        const char kind = bytes[place];
        if (kind == recordBreak.front()) {
            place += recordBreak.size();
            continue;
        }
        if (kind == textKind)
            place += std::min<std::uint64_t>(wordAt(bytes, place), bytes.size());
        else if (kind != endKind)
            places.push_back(place);
        place += valueBytes;
    }
    return places;
}

std::uint64_t awkwardWord(char kind, std::uint64_t present, cRandomizer& dice) {
    constexpr std::array<double, 10> reals = {0,    -1,   1e-30,    1e9,       -1e9,
                                              1e30, 3e38, INFINITY, -INFINITY, NAN};
    constexpr std::array<std::int64_t, 9> wholes = {0, 1, -1, 2, 7, 255, 100000, INT_MAX, INT_MIN};
    if (kind == realKind) return std::bit_cast<std::uint64_t>(reals[dice.random(reals.size())]);
    if (kind == objectKind) return dice.random(dice.randomBOOL() ? 12 : 400);
    return dice.randomBOOL(0.2f) ? present + dice.randomSign() : wholes[dice.random(wholes.size())];
}

} // namespace

void spoilValues(std::span<char> bytes, cRandomizer& dice) {
    const std::vector<std::size_t> places = placesOfValues(bytes);
    // A wrong real number is seldom refused, so many can be tried at once.
    const bool onlyReals = dice.randomBOOL(0.4f);
    for (int left = onlyReals ? 40 : 3; left > 0 && !places.empty(); --left) {
        const std::size_t place = places[dice.random(places.size())];
        if (onlyReals && bytes[place] != realKind) continue;
        std::string word;
        pop::putBytes(word, awkwardWord(bytes[place], wordAt(bytes, place), dice));
        word.copy(&bytes[place + 1], word.size());
    }
}

} // namespace fuzz
