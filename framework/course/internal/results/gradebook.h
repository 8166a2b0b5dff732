// Filling in the gradebook that an instructor has exported, and changing nothing else in it.
#pragma once

#include "framework/course/internal/results/gradebooklayout.h"

namespace pop {

class Gradebook {
public:
    /// It checks all that it can, so that no time goes on marking for a gradebook that is wrong.
    /// `column` may be empty. `title` is the assignment's.
    Gradebook(const std::string& path, const std::string& column, const std::string& title,
              const Roster& roster);

    /// The file's bytes, with the marks. The scores are in the roster's order, and out of `points`.
    std::string filledIn(const std::vector<double>& scores, double points) const;
    /// Sentences for the instructor: the column, any scaling, and who is on only one side.
    std::vector<std::string> remarks(double points) const;
    bool lists(std::size_t student) const;

private:
    void parse(const std::string& bytes);
    void match(const Roster& roster);

    const char* _utf16 = nullptr; ///< the file's encoding, if it is one of those
    std::string _text;
    char _separator = ',';
    std::vector<CsvRow> _rows;
    GradebookLayout _layout{};
    std::size_t _column = 0;
    std::optional<double> _fullMarks;
    std::map<std::size_t, std::size_t> _studentByRow;
    std::vector<std::string> _onlyInGradebook;
    std::vector<std::string> _onlyInDownload;
};

} // namespace pop
