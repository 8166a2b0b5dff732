// Changing bytes at random mostly breaks an archive's framing. This changes what it says instead.
#include "framework/base/internal/bytes.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <climits>

namespace fuzz {
namespace {

enum ValueKind : char { wholeKind, realKind, textKind, objectKind, endKind };
constexpr std::size_t valueBytes = 9;

std::uint64_t wordAt(std::span<const char> bytes, std::size_t place) {
    std::string_view word(&bytes[place + 1], valueBytes - 1);
    return pop::takeBytes<std::uint64_t>(word);
}

void setWord(std::span<char> bytes, std::size_t place, std::uint64_t value) {
    std::string word;
    pop::putBytes(word, value);
    word.copy(&bytes[place + 1], word.size());
}

std::vector<std::size_t> placesOfValues(std::span<const char> bytes, std::size_t start) {
    std::vector<std::size_t> places;
    for (std::size_t place = start; place + valueBytes <= bytes.size();) {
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

std::string withWholeWords(std::string_view archive) {
    std::string whole;
    while (!archive.empty()) {
        const auto first = pop::takeBytes<std::uint8_t>(archive);
        const auto kind = static_cast<char>(first % 16);
        std::string word(pop::takeSpan(archive, first / 16 - 1));
        word.resize(valueBytes - 1);
        if (kind == realKind) std::reverse(word.begin(), word.end());
        const std::size_t place = whole.size();
        whole += kind + word;
        if (kind == textKind) whole += pop::takeSpan(archive, wordAt(whole, place));
    }
    return whole;
}

void spoilValues(std::span<char> bytes, cRandomizer& dice) {
    const std::size_t start = std::string_view(bytes.data(), bytes.size()).find(recordBreak);
    if (start == std::string_view::npos) return;
    const std::vector<std::size_t> places = placesOfValues(bytes, start);
    // A wrong real number is seldom refused, so many can be tried at once.
    const bool onlyReals = dice.randomBOOL(0.4f);
    for (int left = onlyReals ? 40 : 3; left > 0 && !places.empty(); --left) {
        const std::size_t place = places[dice.random(places.size())];
        if (onlyReals && bytes[place] != realKind) continue;
        setWord(bytes, place, awkwardWord(bytes[place], wordAt(bytes, place), dice));
    }
}

std::vector<std::string> withEachExtreme(const std::string& stored) {
    const std::string archive = withWholeWords(stored);
    std::vector<std::string> spoiled;
    for (const std::size_t place : placesOfValues(archive, 0)) {
        if (archive[place] != wholeKind) continue;
        for (const std::int64_t extreme : {-1, INT_MIN, INT_MAX})
            setWord(spoiled.emplace_back(archive), place, extreme);
    }
    return spoiled;
}

} // namespace fuzz
