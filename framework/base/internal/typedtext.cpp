#include "framework/base/internal/typedtext.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"

#include <algorithm>
#include <array>
#include <climits>
#include <fmt/format.h>

namespace pop {

namespace {

void appendUtf8(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<unsigned, 4> leads = {0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[following] | code >> (6 * following));
    for (int index = following - 1; index >= 0; --index)
        text += static_cast<char>(0x80U | (code >> (6 * index) & 63U));
}

/// Half of a surrogate pair that lacks its other half becomes a '?'.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t index) -> char32_t {
        if (index + 1 >= bytes.size()) return 0;
        const unsigned first = static_cast<unsigned char>(bytes[index]);
        const unsigned second = static_cast<unsigned char>(bytes[index + 1]);
        return bigEndian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        char32_t code = unitAt(index);
        if ((code & 0xFC00U) == 0xD800 && (unitAt(index + 2) & 0xFC00U) == 0xDC00) {
            index += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unitAt(index) & 0x3FFU));
        }
        appendUtf8(text, code >= 0xD800 && code <= 0xDFFF ? U'?' : code);
    }
    return text;
}

struct Replacement {
    std::string_view typed;
    std::string_view plain;
};

constexpr std::array<Replacement, 11> replacements = {{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\t", " "},
    {"\x1A", ""},          // DOS's end of file
    {"\xEF\xBB\xBF", ""},  // byte-order mark
    {"\xE2\x80\x8B", ""},  // zero-width space
    {"\xC2\xA0", " "},     // no-break space
    {"\xE2\x80\xAF", " "}, // narrow no-break space
    {"\xE3\x80\x80", " "}, // ideographic space
    {"\xE2\x88\x92", "-"}, // minus sign
    {"\xE2\x80\x93", "-"}, // en dash
}};

std::string takeLine(std::string_view& rest, const std::string& literalWord) {
    std::string line;
    bool isLiteral = false;
    for (bool inComment = false; !rest.empty();) {
        if (rest.front() == '\0') throw InputError("this is not text. Save the file as UTF-8.");
        const auto* match =
            std::find_if(replacements.begin(), replacements.end(),
                         [&](const auto& each) { return rest.starts_with(each.typed); });
        const Replacement next = match != replacements.end()
                                     ? *match
                                     : Replacement{rest.substr(0, 1), rest.substr(0, 1)};
        rest.remove_prefix(next.typed.size());
        if (next.plain == "\n") break;
        inComment = inComment || (next.plain == "#" && !isLiteral);
        if (!inComment) line += isLiteral ? next.typed : next.plain;
        if (next.plain == " " && !inComment && !literalWord.empty())
            isLiteral = isLiteral || CString(line).TrimLeft().CompareNoCase(literalWord + " ") == 0;
        if (line.size() > limits::lineBytes)
            throw InputError(fmt::format("the line is over {} letters long.", limits::lineBytes));
    }
    return line;
}

/// Counts insertions, deletions, changes, and swaps of neighbours.
int editDistance(const std::string& from, const std::string& to) {
    std::vector<std::vector<int>> cost(from.size() + 1, std::vector<int>(to.size() + 1));
    for (std::size_t row = 0; row <= from.size(); ++row) {
        for (std::size_t column = 0; column <= to.size(); ++column) {
            int& best = cost[row][column];
            best = static_cast<int>(row + column);
            if (row == 0 || column == 0) continue;
            best =
                std::min({cost[row - 1][column] + 1, cost[row][column - 1] + 1,
                          cost[row - 1][column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1)});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
                from[row - 2] == to[column - 1])
                best = std::min(best, cost[row - 2][column - 2] + 1);
        }
    }
    return cost.back().back();
}

} // namespace

std::string asUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, true);
    return std::string(bytes);
}

void forEachTypedLine(std::string_view bytes, const std::string& name,
                      const std::function<void(const std::string&)>& read,
                      const std::string& literalWord) {
    const std::string text = asUtf8(bytes);
    int number = 0;
    try {
        for (std::string_view rest = text; !rest.empty();) {
            ++number;
            read(takeLine(rest, literalWord));
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
    }
}

std::string inQuotes(const std::string& word) {
    constexpr std::size_t longestShown = 40;
    std::size_t length = std::min(word.size(), longestShown);
    // The cut must not fall inside a UTF-8 character, whose later bytes begin with the bits 10.
    while (length > 0 && (static_cast<unsigned char>(word[length]) & 0xC0U) == 0x80) --length;
    std::string shown = word.substr(0, length);
    for (char& letter : shown)
        if (static_cast<unsigned char>(letter) < ' ') letter = '?';
    return '"' + shown + (word.size() > longestShown ? "...\"" : "\"");
}

std::string nearestWord(const std::string& word, const std::vector<std::string>& choices) {
    constexpr int longestCompared = 40;
    const std::string typed = CString(word).Left(longestCompared).MakeLower().str();
    std::string nearest;
    int fewestEdits = INT_MAX;
    for (const std::string& choice : choices) {
        const int edits = editDistance(typed, CString(choice).MakeLower().str());
        if (edits >= fewestEdits) continue;
        fewestEdits = edits;
        nearest = choice;
    }
    return nearest;
}

bool isNearWord(const std::string& word, const std::string& choice) {
    const int mostEdits = std::max(static_cast<int>(choice.size()) / 4, 1);
    return word.size() <= choice.size() + mostEdits &&
           editDistance(CString(word).MakeLower().str(), CString(choice).MakeLower().str()) <=
               mostEdits;
}

} // namespace pop
