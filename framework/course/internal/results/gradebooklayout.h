// Recognising each course site's exported gradebook, and the column that a mark goes in.
#pragma once

#include "framework/course/internal/finding/roster.h"
#include "framework/course/internal/results/csv.h"

#include <optional>

namespace pop {

struct GradebookLayout {
    CourseSite site;
    std::size_t header; ///< its row; a spreadsheet's user may have put a title above it
    std::size_t idColumn;
};

/// Nothing if the rows are not one of the three sites'.
std::optional<GradebookLayout> layoutOf(const std::vector<CsvRow>& rows);

/// It is the column that `wanted` names, if that is not empty; or else the only one for marks; or
/// else the one that has the assignment's title. Any doubt is an InputError that lists the choices.
std::size_t markColumnOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout,
                         const std::string& wanted, const std::string& title);

/// What the column's marks are out of, if the gradebook says.
std::optional<double> fullMarksOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout,
                                  std::size_t column);

/// The same for any way in which a spreadsheet may have saved the id. It is empty in a row that is
/// no student's.
std::string comparableId(CourseSite site, const std::string& id);

/// The column that has a student's name, for messages.
std::size_t nameColumnOf(const std::vector<CsvRow>& rows, const GradebookLayout& layout);

/// Empty if the row is too short.
std::string textAt(const CsvRow& row, std::size_t column);

} // namespace pop
