// One student's mark, and the feedback and the CSV that are made from it.
#pragma once

#include "framework/course/internal/finding/answer.h"
#include "framework/course/internal/finding/roster.h"
#include "framework/course/internal/marking/outcome.h"

namespace pop {

struct Mark {
    Student student;
    Answer answer;
    std::string fileStem = {};           ///< of their feedback; it is safe, and no other student's
    std::optional<Outcome> outcome = {}; ///< nothing until they have been marked
    std::filesystem::path picture = {};
    std::vector<std::string> doubts = {}; ///< why a person should look; the feedback has them too

    /// Takes the outcome, and works out the doubts.
    void settle(const Outcome& its);
    /// It is an error to ask before then.
    const Outcome& result() const;
    double score() const { return scoreOf(result().tests); }
};

/// The outcome for a student in whose files there is no answer.
Outcome missingOutcome(const Assignment& assignment, const TestResults& scheme);
/// Gives each its fileStem.
void nameFeedbackFiles(std::vector<Mark>& marks);

/// The tests as a student may see them: with the brief's words, and nothing of a hidden one.
TestResults testsForStudent(const Assignment& assignment, const Mark& mark);
/// All of the feedback but the tests.
std::string remarksForStudent(const Mark& mark);
std::string feedbackFor(const Assignment& assignment, const Mark& mark);

/// It has a row for each student who has been marked.
std::string gradesCsv(const std::vector<Mark>& marks, const TestResults& scheme);

} // namespace pop
