#include "framework/media/text/direction.h"

#include "framework/media/text/letters.h"

#include <algorithm>
#include <numeric>

namespace pop {

namespace {

enum class Direction : std::uint8_t { neutral, leftToRight, rightToLeft, number };
using Directions = std::vector<Direction>;

Direction directionOf(char32_t letter) {
    constexpr char32_t leftToRightMark = 0x200E;
    constexpr char32_t rightToLeftMark = 0x200F;
    if (isDigitInAnyScript(letter)) return Direction::number;
    if (letter == leftToRightMark) return Direction::leftToRight;
    if (letter == rightToLeftMark) return Direction::rightToLeft;
    const std::uint32_t script = scriptOf(letter);
    if (script == 0) return Direction::neutral;
    return isRightToLeftScript(script) ? Direction::rightToLeft : Direction::leftToRight;
}

/// Accents go with their letters, and the signs in "1,250", "3:05" or "50%" with their numbers.
Directions directionsOf(std::u32string_view text) {
    Directions directions(text.size());
    std::transform(text.begin(), text.end(), directions.begin(), directionOf);
    const auto isDigitAt = [&](std::size_t index) {
        return index < text.size() && isDigitInAnyScript(text[index]);
    };
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto isOneOf = [&](std::u32string_view signs) {
            return signs.find(text[index]) != std::u32string_view::npos;
        };
        const int digitsBeside = isDigitAt(index - 1) + isDigitAt(index + 1);
        if ((digitsBeside == 2 && isOneOf(U".,:/+-")) || (digitsBeside > 0 && isOneOf(U"%$€£#°")))
            directions[index] = Direction::number;
        else if (index > 0 && directions[index] == Direction::neutral &&
                 clingsToPrevious(text[index]))
            directions[index] = directions[index - 1];
    }
    return directions;
}

/// For its neighbours, a number that is left in right-to-left text counts as that text.
Direction sideOf(Direction direction) {
    return direction == Direction::number ? Direction::rightToLeft : direction;
}

/// Both of a pair of brackets go the same way: the paragraph's, unless what is inside them and what
/// is before them both go the other way.
void settleBrackets(std::u32string_view text, Directions& directions, Direction base) {
    struct Open {
        std::size_t index;
        Direction before;
        Direction inside;
    };
    std::vector<Open> open;
    Direction latest = base;
    const auto noteInside = [&](Direction side) {
        if (!open.empty() && side != Direction::neutral && open.back().inside != base)
            open.back().inside = side;
    };
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (directions[index] != Direction::neutral) {
            noteInside(latest = sideOf(directions[index]));
        } else if (text[index] == '(' || text[index] == '[') {
            open.push_back({index, latest, Direction::neutral});
        } else if ((text[index] == ')' || text[index] == ']') && !open.empty()) {
            const Open pair = open.back();
            open.pop_back();
            noteInside(pair.inside);
            if (pair.inside == Direction::neutral) continue;
            latest = pair.inside == pair.before ? pair.inside : base;
            directions[pair.index] = directions[index] = latest;
        }
    }
}

/// Spaces and punctuation between two letters of one direction take it. Others take the base.
void settleNeutrals(Directions& directions, Direction base) {
    const auto isSettled = [](Direction each) { return each != Direction::neutral; };
    for (auto first = directions.begin(); first != directions.end();) {
        const auto last = std::find_if(first, directions.end(), isSettled);
        const Direction before = first == directions.begin() ? base : sideOf(first[-1]);
        const Direction after = last == directions.end() ? base : sideOf(*last);
        std::fill(first, last, before == after ? before : base);
        first = std::find(last, directions.end(), Direction::neutral);
    }
}

} // namespace

std::vector<int> directionLevels(std::u32string_view text) {
    Directions directions = directionsOf(text);
    const auto isStrong = [](Direction each) {
        return each == Direction::leftToRight || each == Direction::rightToLeft;
    };
    const auto firstStrong = std::find_if(directions.begin(), directions.end(), isStrong);
    const Direction base = firstStrong == directions.end() ? Direction::leftToRight : *firstStrong;

    Direction latest = base;
    for (Direction& each : directions) {
        if (isStrong(each)) latest = each;
        if (each == Direction::number && latest == Direction::leftToRight) each = latest;
    }
    settleBrackets(text, directions, base);
    settleNeutrals(directions, base);

    std::vector<int> levels(text.size());
    std::transform(directions.begin(), directions.end(), levels.begin(), [base](Direction each) {
        return each == Direction::rightToLeft ? 1 : each == base ? 0 : 2;
    });
    return levels;
}

std::vector<std::size_t> leftToRightOrder(const std::vector<int>& levels) {
    std::vector<std::size_t> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int level : {2, 1}) {
        const auto isNested = [&](std::size_t run) { return levels[run] >= level; };
        for (auto last = order.begin(); last != order.end();) {
            const auto first = std::find_if(last, order.end(), isNested);
            last = std::find_if_not(first, order.end(), isNested);
            std::reverse(first, last);
        }
    }
    return order;
}

} // namespace pop
