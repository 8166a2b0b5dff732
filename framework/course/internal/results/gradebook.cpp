#include "framework/course/internal/results/gradebook.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/course/internal/sourcetext.h"

#include <algorithm>
#include <cmath>
#include <fmt/ranges.h>

namespace pop {

Gradebook::Gradebook(const std::string& path, const std::string& column, const std::string& title,
                     const Roster& roster) {
    const std::string bytes = readFile(path, limits::gradebookMegabytes);
    try {
        parse(bytes);
        if (roster.site != CourseSite::other && roster.site != _layout.site)
            throw InputError(fmt::format("it is from {}, and the submissions are from {}",
                                         nameOf(_layout.site), nameOf(roster.site)));
        _column = markColumnOf(_rows, _layout, column, title);
        if (_column == _layout.idColumn) throw InputError("that column holds the students' ids");
        _fullMarks = fullMarksOf(_rows, _layout, _column);
        match(roster);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} cannot be filled in: {}.", path, error.what()));
    }
}

void Gradebook::parse(const std::string& bytes) {
    _utf16 = utf16EncodingOf(bytes);
    _text = _utf16 ? recoded(bytes, _utf16, "UTF-8") : bytes;
    if (_text.find('\0') != std::string::npos) throw InputError("it is not text. Save it as CSV");
    for (const char separator : {',', ';', '\t'}) {
        _separator = separator;
        _rows = parseCsv(_text, separator);
        const std::optional<GradebookLayout> layout = layoutOf(_rows);
        if (!layout) continue;
        _layout = *layout;
        if (_layout.header + 1 == _rows.size()) throw InputError("it has no students");
        return;
    }
    throw InputError(
        "it does not have the headings of a Canvas gradebook, a Moodle grading worksheet "
        "or a Blackboard download");
}

void Gradebook::match(const Roster& roster) {
    std::map<std::string, std::size_t> studentById;
    for (std::size_t index = 0; index < roster.students.size(); ++index) {
        const Student& student = roster.students[index];
        const std::string id =
            comparableId(_layout.site, student.id.empty() ? student.name : student.id);
        if (!studentById.emplace(id, index).second && !id.empty())
            throw InputError("two submissions have the id " + id);
    }
    const std::size_t width = _rows[_layout.header].size();
    for (std::size_t index = _layout.header + 1; index < _rows.size(); ++index) {
        const CsvRow& row = _rows[index];
        const std::string id = textAt(row, _layout.idColumn);
        const std::string key = comparableId(_layout.site, id);
        if (key.empty() || id == _rows[_layout.header][_layout.idColumn].text) continue;
        if (row.size() > width && !row.back().text.empty())
            throw InputError(
                fmt::format("row {} has more cells than there are headings", index + 1));
        if (const auto found = studentById.find(key); found != studentById.end())
            _studentByRow[index] = found->second;
        else
            _onlyInGradebook.push_back(
                fmt::format("{} ({})", textAt(row, nameColumnOf(_rows, _layout)), id));
    }
    if (_studentByRow.empty())
        throw InputError(
            "none of its students is among the submissions. It may be another course's, or "
            "the download may be anonymous");
    for (std::size_t index = 0; index < roster.students.size(); ++index)
        if (!lists(index)) _onlyInDownload.push_back(roster.students[index].name);
}

bool Gradebook::lists(std::size_t student) const {
    return std::any_of(_studentByRow.begin(), _studentByRow.end(),
                       [&](const auto& entry) { return entry.second == student; });
}

std::string Gradebook::filledIn(const std::vector<double>& scores, double points) const {
    // A gradebook has a decimal comma if its own numbers do.
    const auto hasComma = [](const CsvCell& cell) {
        return cell.text.ends_with(",00") &&
               cell.text.find_first_not_of("0123456789,") == std::string::npos;
    };
    const auto hasPoint = [](const CsvCell& cell) { return cell.text.ends_with(".00"); };
    const auto anyCell = [&](const auto& test) {
        return std::any_of(_rows.begin(), _rows.end(), [&](const CsvRow& row) {
            return std::any_of(row.begin(), row.end(), test);
        });
    };
    const bool decimalComma = anyCell(hasComma) || (_separator == ';' && !anyCell(hasPoint));

    std::string text;
    std::size_t copied = 0;
    for (const auto& [index, student] : _studentByRow) {
        const CsvRow& row = _rows[index];
        const double mark =
            _fullMarks && points > 0 ? scores[student] * *_fullMarks / points : scores[student];
        std::string cell = fmt::format("{}", std::round(mark * 100) / 100);
        if (decimalComma) std::replace(cell.begin(), cell.end(), '.', ',');
        const bool isShort =
            _column >= row.size(); // a spreadsheet may drop the empty cells at the end
        const std::size_t start = isShort ? row.back().end : row[_column].start;
        if (cell.find(_separator) != std::string::npos || _text.compare(start, 1, "\"") == 0)
            cell = fmt::format("\"{}\"", cell);
        text.append(_text, copied, start - copied);
        text.append(isShort ? _column + 1 - row.size() : 0, _separator);
        text += cell;
        copied = isShort ? start : row[_column].end;
    }
    text += _text.substr(copied);
    return _utf16 ? recoded(text, "UTF-8", _utf16) : text;
}

std::vector<std::string> Gradebook::remarks(double points) const {
    std::vector<std::string> remarks = {
        fmt::format("The gradebook's column is \"{}\".", _rows[_layout.header][_column].text)};
    if (_fullMarks && *_fullMarks != points)
        remarks.push_back(
            fmt::format("It is out of {:g} and the tests are out of {:g}, so its marks are scaled.",
                        *_fullMarks, points));
    const auto replaced =
        std::count_if(_studentByRow.begin(), _studentByRow.end(), [&](const auto& entry) {
            return textAt(_rows[entry.first], _column).find_first_of("0123456789") !=
                   std::string::npos;
        });
    if (replaced > 0)
        remarks.push_back(fmt::format("It had {} mark(s) already, which are replaced.", replaced));
    if (!_onlyInGradebook.empty())
        remarks.push_back(
            fmt::format("In the gradebook with no submission, and left as they were: {}.",
                        fmt::join(_onlyInGradebook, "; ")));
    if (!_onlyInDownload.empty())
        remarks.push_back(
            fmt::format("Marked, but not in the gradebook: {}.", fmt::join(_onlyInDownload, "; ")));
    return remarks;
}

} // namespace pop
