// Reading a CSV file so that single cells can be changed, and writing a cell.
#pragma once

#include <string>
#include <vector>

namespace pop {

struct CsvCell {
    std::string text;  ///< less its quotes, and any spaces at its ends
    std::size_t start; ///< in the file
    std::size_t end;
};
using CsvRow = std::vector<CsvCell>;

/// Rows may end in any of the three ways. A quote that is never closed is an InputError.
std::vector<CsvRow> parseCsv(const std::string& text, char separator);

/// In quotes. A spreadsheet would run a cell that starts like a formula, so that gets an
/// apostrophe.
std::string csvText(const std::string& text);

} // namespace pop
