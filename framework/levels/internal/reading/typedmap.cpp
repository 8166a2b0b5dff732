// A map that is typed as text. Each tile's number is the Unicode number of its character.
#include "framework/base/error.h"
#include "framework/levels/internal/reading/readmap.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

/// Takes one character from the start of UTF-8 text. A stray byte is taken to be Latin-1.
Tile takeCharacter(std::string_view& text) {
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const std::size_t length = byte(0) >= 0xF0 ? 4 : byte(0) >= 0xE0 ? 3 : byte(0) >= 0xC0 ? 2 : 1;
    Tile character = byte(0) & 0x7FU >> length;
    std::size_t taken = 1;
    for (; taken < std::min(length, text.size()) && byte(taken) >> 6U == 2; ++taken)
        character = character << 6U | (byte(taken) & 0x3FU);
    if (length == 1 || taken < length) character = byte(0), taken = 1;
    text.remove_prefix(taken);
    return character;
}

/// Undoes what a word processor does to spaces and hyphens. Blanks at the end are dropped.
std::u32string charactersOf(std::string_view line) {
    constexpr std::u32string_view spaces = U"\u00A0\u202F\u3000", dashes = U"\u2013\u2212",
                                  invisible = U"\u200B\uFEFF\x1A";
    std::u32string row;
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        const auto isIn = [&](std::u32string_view list) {
            return character > '~' || character < ' ' ? list.find(character) != list.npos : false;
        };
        if (!isIn(invisible)) row += isIn(spaces) ? U' ' : isIn(dashes) ? U'-' : character;
    }
    row.erase(row.find_last_not_of(U" \t") + 1);
    return row;
}

std::vector<std::u32string> rowsOfText(const std::string& name, std::string_view text) {
    std::vector<std::u32string> rows;
    std::size_t columns = 0;
    text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
    for (int number = 1; !text.empty(); ++number) {
        const auto refuse = [&](const std::string& sentence) {
            throw InputError(fmt::format("{}:{}: {}", name, number, sentence));
        };
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.empty() && rows.empty()) continue;
        const std::u32string& row = rows.emplace_back(charactersOf(line));
        if (row.find(U'\0') != row.npos) refuse("this is not text. Save the file as UTF-8.");
        if (row.find(U'\t') != row.npos)
            refuse("the line has a tab, whose width depends on the editor. Use spaces or dots.");
        columns = std::max(columns, row.size());
        if (const auto objection = objectionToMapSize(static_cast<std::int64_t>(columns),
                                                      static_cast<std::int64_t>(rows.size())))
            refuse(*objection);
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    if (rows.empty()) throw InputError(name + ":1: the map is empty.");
    return rows;
}

Tile tileOfCharacter(char32_t character) {
    return character == ' ' || character == '.' ? 0 : character;
}

} // namespace

std::optional<Tile> typedTileOf(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const Tile tile = tileOfCharacter(takeCharacter(text));
    return text.empty() ? std::optional(tile) : std::nullopt;
}

MapData readTypedMap(const std::string& name, std::string_view text) {
    const std::vector<std::u32string> rows = rowsOfText(name, text);
    MapData map;
    map.typed = true;
    map.rows = static_cast<int>(rows.size());
    for (const std::u32string& row : rows)
        map.columns = std::max(map.columns, static_cast<int>(row.size()));
    map.tileSets.emplace_back();
    for (const char character : {'#', '/', '\\'}) map.kinds[character].solidity.solid = true;
    map.kinds['-'].solidity.oneWay = true;
    map.kinds['/'].pieces = {{{0, 1}, {1, 1}, {1, 0}}};
    map.kinds['\\'].pieces = {{{0, 0}, {0, 1}, {1, 1}}};

    MapLayer& layer = map.layers.emplace_back();
    layer.tiles.resize(static_cast<std::size_t>(map.columns) * map.rows);
    for (int row = 0; row < map.rows; ++row)
        std::transform(rows[row].begin(), rows[row].end(),
                       layer.tiles.begin() + map.indexOf({0, row}), tileOfCharacter);
    return map;
}

} // namespace pop
