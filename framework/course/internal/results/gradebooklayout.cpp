#include "framework/course/internal/results/gradebooklayout.h"

#include "framework/base/error.h"
#include "framework/base/internal/typedtext.h"

#include <algorithm>
#include <fmt/ranges.h>
#include <regex>
#include <sstream>

namespace pop {

namespace {

/// The parts that a pattern finds in the end of a cell, in lower case. Empty if it finds none.
std::vector<std::string> partsOf(const std::string& cell, const std::regex& pattern) {
    constexpr std::size_t longest = 300; // a regular expression needs stack for each letter
    const std::string text = lowerCase(cell.substr(cell.size() - std::min(cell.size(), longest)));
    std::smatch parts;
    std::regex_match(text, parts, pattern);
    return {parts.begin(), parts.end()};
}

/// An assignment's heading: its name, and for Blackboard its points.
std::vector<std::string> headingParts(CourseSite site, const std::string& heading) {
    static const std::regex canvas(R"((.*?) *\(\d+\))");
    static const std::regex blackboard(R"((.*?) *\[[^:\]]*: *([\d.,]+)[^\]]*\] *\| *\d+)");
    return partsOf(heading, site == CourseSite::canvas ? canvas : blackboard);
}

std::optional<std::size_t> columnNamed(const CsvRow& header, const std::string& name) {
    for (std::size_t column = 0; column < header.size(); ++column)
        if (lowerCase(header[column].text) == name) return column;
    return std::nullopt;
}

/// It may have a decimal comma.
std::optional<double> numberIn(std::string text) {
    std::replace(text.begin(), text.end(), ',', '.');
    std::istringstream words(text);
    double number = 0;
    return words >> number && words.eof() && number > 0 ? std::optional(number) : std::nullopt;
}

/// Moodle's headings are in the site's language. In any language, the grade comes just before the
/// maximum grade, which is the last number that is the same for everyone.
std::vector<std::size_t> moodleColumns(const std::vector<CsvRow>& rows,
                                       const GradebookLayout& layout) {
    if (const auto column = columnNamed(rows[layout.header], "grade")) return {*column};
    for (std::size_t column = rows[layout.header].size() - 1; column > layout.idColumn + 1;
         --column) {
        const std::optional<double> first = numberIn(textAt(rows[layout.header + 1], column));
        const auto agrees = [&](const CsvRow& row) {
            return textAt(row, layout.idColumn).empty() || numberIn(textAt(row, column)) == first;
        };
        if (first && std::all_of(&rows[layout.header + 1], rows.data() + rows.size(), agrees))
            return {column - 1};
    }
    return {};
}

} // namespace

std::string textAt(const CsvRow& row, std::size_t column) {
    return column < row.size() ? row[column].text : "";
}

std::string comparableId(CourseSite site, const std::string& id) {
    static const std::regex number(R"(['="]*0*(\d[\d, ]*)(?:\.0+)?"?)");
    static const std::regex participant(R"(\D*(\d+))");
    const std::vector<std::string> parts =
        partsOf(id, site == CourseSite::moodle ? participant : number);
    if (parts.empty()) return site == CourseSite::moodle ? "" : lowerCase(id);
    std::string digits = parts[1];
    std::erase_if(digits, [](char letter) { return letter == ',' || letter == ' '; });
    return digits;
}

std::optional<GradebookLayout> layoutOf(const std::vector<CsvRow>& rows) {
    static const std::regex participant(R"([^\d,;\t]+\d+)");
    constexpr std::size_t mostTitleRows = 20;
    for (std::size_t index = 0; index < std::min(rows.size(), mostTitleRows); ++index) {
        const CsvRow& row = rows[index];
        if (row.size() < 2) continue;
        const auto isBlackboards = [](const CsvCell& cell) {
            return !headingParts(CourseSite::blackboard, cell.text).empty();
        };
        if (const auto id = columnNamed(row, "id");
            id && (columnNamed(row, "student") || columnNamed(row, "lastname")))
            return GradebookLayout{CourseSite::canvas, index, *id};
        if (const auto id = columnNamed(row, "username");
            id || std::any_of(row.begin(), row.end(), isBlackboards))
            return GradebookLayout{CourseSite::blackboard, index, id.value_or(2)};
        if (const auto id = columnNamed(row, "identifier"))
            return GradebookLayout{CourseSite::moodle, index, *id};
        if (index + 1 < rows.size() && row.size() > 3 && !row[2].text.empty() &&
            !partsOf(rows[index + 1][0].text, participant).empty())
            return GradebookLayout{CourseSite::moodle, index, 0};
    }
    return std::nullopt;
}

std::size_t markColumnOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout,
                         const std::string& wanted, const std::string& title) {
    const CsvRow& header = rows[layout.header];
    const bool isMoodle = layout.site == CourseSite::moodle;
    std::vector<std::size_t> choices =
        isMoodle ? moodleColumns(rows, layout) : std::vector<std::size_t>();
    for (std::size_t column = 0; column < header.size() && !isMoodle; ++column)
        if (!headingParts(layout.site, header[column].text).empty()) choices.push_back(column);
    if (wanted.empty() && choices.size() == 1) return choices.front();
    if (const auto column = columnNamed(header, lowerCase(wanted)); column && !wanted.empty())
        return *column;

    // The title must be the column's whole name, since "Dash essay" is not Dash. What was typed may
    // be a part.
    const std::string name = lowerCase(wanted.empty() ? title : wanted);
    std::vector<std::size_t> whole;
    std::vector<std::size_t> partial;
    std::vector<std::string> headings;
    for (const std::size_t column : choices) {
        const std::vector<std::string> parts = headingParts(layout.site, header[column].text);
        if (!parts.empty() && parts[1] == name) whole.push_back(column);
        if (!wanted.empty() && lowerCase(header[column].text).find(name) != std::string::npos)
            partial.push_back(column);
        headings.push_back(inQuotes(header[column].text));
    }
    if (whole.size() == 1) return whole.front();
    if (whole.empty() && partial.size() == 1) return partial.front();
    if (headings.empty())
        throw InputError("no column is plainly for marks. Name one with --column");
    throw InputError(fmt::format("no single column is named \"{}\". Pick one with --column: {}",
                                 wanted.empty() ? title : wanted, fmt::join(headings, ", ")));
}

std::size_t nameColumnOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout) {
    for (const char* heading : {"student", "full name", "last name"})
        if (const auto column = columnNamed(rows[layout.header], heading)) return *column;
    return layout.idColumn == 0 ? 1 : 0;
}

std::optional<double> fullMarksOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout,
                                  std::size_t column) {
    if (layout.site == CourseSite::blackboard) {
        const std::vector<std::string> parts =
            headingParts(layout.site, rows[layout.header][column].text);
        return parts.empty() ? std::nullopt : numberIn(parts[2]);
    }
    const std::size_t maximum =
        columnNamed(rows[layout.header], "maximum grade").value_or(column + 1);
    for (std::size_t index = layout.header + 1; index < rows.size(); ++index) {
        const bool isStudent = !textAt(rows[index], layout.idColumn).empty();
        if (layout.site == CourseSite::moodle && isStudent)
            return numberIn(textAt(rows[index], maximum));
        // Canvas's row of points is the one above the students that has a number.
        if (const auto points = numberIn(textAt(rows[index], column)); isStudent || points)
            return isStudent ? std::nullopt : points;
    }
    return std::nullopt;
}

} // namespace pop
