#include "framework/course/internal/results/csv.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/testing/internal/result.h"

#include <algorithm>

namespace pop {

namespace {

/// It leaves `place` at the separator or the line ending that follows the cell.
CsvCell takeCell(const std::string& text, char separator, std::size_t& place) {
    const std::size_t start = place;
    std::string content;
    const std::size_t first = text.find_first_not_of(' ', place);
    if (first != std::string::npos && text[first] == '"') {
        for (place = first + 1;
             text.compare(place, 1, "\"") != 0 || text.compare(place, 2, "\"\"") == 0; ++place) {
            if (place == text.size())
                throw InputError(
                    "the quote on line " +
                    std::to_string(1 + std::count(text.data(), text.data() + start, '\n')) +
                    " is never closed");
            content += text[place];
            if (text[place] == '"') ++place;
        }
        ++place;
    }
    while (place < text.size() && text[place] != separator && text[place] != '\r' &&
           text[place] != '\n')
        content += text[place++];
    CString plain = content;
    plain.Replace("\xC2\xA0", " "); // a no-break space
    return {plain.TrimLeft().TrimRight().str(), start, place};
}

} // namespace

std::vector<CsvRow> parseCsv(const std::string& text, char separator) {
    std::vector<CsvRow> rows;
    for (std::size_t place = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; place < text.size();) {
        CsvRow& row = rows.emplace_back();
        row.push_back(takeCell(text, separator, place));
        while (place < text.size() && text[place] == separator)
            row.push_back(takeCell(text, separator, ++place));
        place += text.compare(place, 2, "\r\n") == 0 ? 2 : 1;
    }
    return rows;
}

std::string csvText(const std::string& text) {
    const std::string plain = plainText(text);
    const std::size_t first = plain.find_first_not_of(" \t\n");
    const bool isFormula = first != std::string::npos &&
                           std::string_view("=+-@").find(plain[first]) != std::string_view::npos;
    std::string cell = isFormula ? "\"'" : "\"";
    for (const char letter : plain) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

} // namespace pop
