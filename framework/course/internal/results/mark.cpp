#include "framework/course/internal/results/mark.h"

#include "framework/base/error.h"
#include "framework/course/internal/results/csv.h"

#include <algorithm>
#include <fmt/ranges.h>
#include <set>

namespace pop {

namespace {

std::string filesReport(const Mark& mark) {
    constexpr std::size_t mostLeftOut = 40; // a whole project may have thousands
    const std::vector<std::string>& sparesUsed = mark.result().sparesUsed;
    std::vector<std::string> used;
    std::vector<std::string> leftOut;
    for (const Answer::Note& note : mark.answer.notes) {
        const bool isIdleSpare =
            mark.answer.spares.contains(note.builtAs) &&
            (isHeaderName(note.builtAs)
                 ? sparesUsed.empty()
                 : std::count(sparesUsed.begin(), sparesUsed.end(), note.builtAs) == 0);
        if (note.builtAs.empty() || isIdleSpare)
            leftOut.push_back(note.path + ": " +
                              (isIdleSpare ? "the answer does not need it, or it does not compile"
                                           : note.reason));
        else
            used.push_back(note.path.ends_with(note.builtAs) ? note.path
                                                             : note.path + ", as " + note.builtAs);
    }
    for (const auto& [name, text] : mark.answer.supplied)
        if (mark.answer.found && std::none_of(mark.answer.notes.begin(), mark.answer.notes.end(),
                                              [&, &wanted = name](const Answer::Note& note) {
                                                  return note.builtAs == wanted;
                                              }))
            used.push_back(name + ", from the starter");
    if (const std::size_t count = leftOut.size(); count > mostLeftOut) {
        leftOut.resize(mostLeftOut);
        leftOut.push_back(fmt::format("and {} more", count - mostLeftOut));
    }
    return (used.empty() ? "" : fmt::format("Files used:\n    {}\n", fmt::join(used, "\n    "))) +
           (leftOut.empty()
                ? ""
                : fmt::format("Files left out:\n    {}\n", fmt::join(leftOut, "\n    ")));
}

} // namespace

const Outcome& Mark::result() const {
    if (!outcome) throw Error(student.name + " has not been marked.");
    return *outcome;
}

void Mark::settle(const Outcome& its) {
    outcome = its;
    doubts = answer.doubts;
    doubts.insert(doubts.end(), its.doubts.begin(), its.doubts.end());
    if (!answer.found && !student.files.empty())
        doubts.emplace_back("Something was handed in, but no answer was found in it.");
    if (its.status != "did not compile") return;
    // If the marker had to guess, the guess may be what does not compile.
    for (const auto& [name, text] : answer.supplied) {
        const auto isIt = [&, &wanted = name](const Answer::Note& note) {
            return note.builtAs == wanted;
        };
        if (std::none_of(answer.notes.begin(), answer.notes.end(), isIt))
            doubts.push_back(name +
                             " was not handed in, and with the starter's it does not compile.");
    }
    for (const auto& [name, text] : answer.sources)
        if (text.find('\0') != std::string::npos)
            doubts.push_back(name + " is not plain text, or is in UTF-16 with no byte-order mark.");
    if (its.detail.find("No such file") != std::string::npos ||
        its.detail.find("file not found") != std::string::npos)
        doubts.emplace_back("It includes a file that was not found.");
}

Outcome missingOutcome(const Assignment& assignment, const TestResults& scheme) {
    std::vector<std::string> names;
    for (const auto& [name, text] : assignment.wanted) names.push_back(name);
    Outcome outcome{
        "missing",
        fmt::format("None of the assignment's files was found: {}.", fmt::join(names, ", ")),
        scheme};
    for (TestResult& test : outcome.tests)
        test = {.name = test.name, .points = test.points, .hidden = test.hidden};
    return outcome;
}

void nameFeedbackFiles(std::vector<Mark>& marks) {
    constexpr std::size_t longest = 150; // bytes
    std::set<std::string> taken;
    for (Mark& mark : marks) {
        std::string stem = plainText(mark.student.name.substr(0, longest));
        std::replace_if(
            stem.begin(), stem.end(),
            [](char letter) { return letter == '/' || letter == '\\' || letter == '\n'; }, '_');
        mark.fileStem = stem.empty() || stem.starts_with('.') ? "_" + stem : stem;
        for (int count = 2; !taken.insert(lowerCase(mark.fileStem)).second; ++count)
            mark.fileStem = fmt::format("{} ({})", stem, count);
    }
}

TestResults testsForStudent(const Assignment& assignment, const Mark& mark) {
    TestResults tests = mark.result().tests;
    for (TestResult& test : tests) {
        if (test.hidden) test.message = "This test is hidden.\n";
        if (test.passed || mark.result().status != "marked") test.message.clear();
        const std::optional<Assignment::Requirement> requirement =
            assignment.requirementOf(test.name);
        if (requirement && !test.passed)
            test.message.insert(0, "The brief says: " + requirement->words + "\n");
    }
    return tests;
}

std::string remarksForStudent(const Mark& mark) {
    const Outcome& outcome = mark.result();
    std::string text;
    for (const std::string& doubt : mark.doubts) text += "Note: " + doubt + "\n";
    if (!text.empty()) text += '\n';
    if (outcome.status != "marked")
        text += "Status: " + outcome.status + ".\n\n" + outcome.detail + "\n\n";
    return text + filesReport(mark);
}

std::string feedbackFor(const Assignment& assignment, const Mark& mark) {
    const Outcome& outcome = mark.result();
    std::string text = fmt::format("{}: {:g} of {:g}\n\n", mark.student.name, mark.score(),
                                   pointsOf(outcome.tests));
    if (outcome.status == "marked") {
        for (const TestResult& test : testsForStudent(assignment, mark)) text += describe(test);
        text += '\n';
    }
    return plainText(text + remarksForStudent(mark));
}

std::string gradesCsv(const std::vector<Mark>& marks, const TestResults& scheme) {
    const auto textOrNothing = [](const std::string& text) {
        return text.empty() ? "" : csvText(text);
    };
    std::string csv = "student,score,max_score,status";
    for (const TestResult& test : scheme) csv += "," + csvText(test.name);
    csv += ",id,late,check\r\n";
    for (const Mark& mark : marks) {
        if (!mark.outcome) continue;
        csv += fmt::format("{},{:g},{:g},{}", csvText(mark.student.name), mark.score(),
                           pointsOf(scheme), mark.outcome->status);
        for (const TestResult& test : mark.outcome->tests)
            csv += fmt::format(",{:g}", test.score());
        csv += fmt::format(",{},{},{}\r\n", textOrNothing(mark.student.id),
                           mark.student.late ? "yes" : "",
                           textOrNothing(fmt::format("{}", fmt::join(mark.doubts, " "))));
    }
    return csv;
}

} // namespace pop
