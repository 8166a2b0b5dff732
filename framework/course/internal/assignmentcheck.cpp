// Checking that an assignment's tests tell right answers from wrong ones.
#include "framework/app/internal/tooloptions.h"
#include "framework/course/internal/marking/marker.h"
#include "framework/course/internal/subcommands.h"

#include <fmt/format.h>
#include <set>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// An answer in `right` or `wrong` needs only the files in which it differs from the solution.
std::vector<SentFile> overSolution(const Assignment& assignment, const fs::path& answer) {
    std::vector<SentFile> files = filesAt(answer);
    std::set<std::string> replaced;
    for (SentFile& file : files) {
        file.attempt = "later than the solution";
        replaced.insert(fileNameOf(file.path));
    }
    for (const SentFile& file : filesInFolder(assignment.folder / "solution"))
        if (!replaced.contains(fileNameOf(file.path))) files.push_back(file);
    return files;
}

/// The starter and each answer in `right` and `wrong`, by names such as "wrong/teleport".
std::map<std::string, Answer> answersToTry(const Assignment& assignment, const fs::path& scratch) {
    std::map<std::string, Answer> answerByName;
    answerByName["starter"] =
        findAnswer(assignment, filesInFolder(assignment.folder / "starter"), scratch);
    for (const std::string kind : {"right/", "wrong/"}) {
        if (!fs::is_directory(assignment.folder / kind)) continue;
        for (const fs::directory_entry& entry : fs::directory_iterator(assignment.folder / kind))
            if (const std::string name = entry.path().filename().string();
                !isClutter(name) &&
                (entry.is_directory() || isSourceName(name) || isArchiveName(name)))
                answerByName[kind + name] =
                    findAnswer(assignment, overSolution(assignment, entry.path()), scratch);
    }
    return answerByName;
}

/// Prints the answer's line of the report. Returns whether it got the kind of mark that it should.
bool reportOn(const std::string& name, const Outcome& outcome, double points) {
    const bool isRight = name.starts_with("right/");
    const bool isAsExpected = (scoreOf(outcome.tests) == points) == isRight;
    const char* advice = isRight ? ". Mend the answer, or a test that asks for more than the brief."
                                 : ". Add a test that it fails.";
    fmt::print("{} {}: {:g} of {:g}{}\n", isAsExpected ? "ok    " : "FAILED", name,
               scoreOf(outcome.tests), points, isAsExpected ? "" : advice);
    if (outcome.status != "marked")
        fmt::print("warning: {} {}, so it shows nothing about the tests.\n{}", name, outcome.status,
                   outcome.detail);
    else if (isRight)
        for (const TestResult& test : outcome.tests)
            if (!test.passed) fmt::print("{}", describe(test));
    return isAsExpected;
}

/// The brief is for people, so what is amiss in it is only a warning.
void compareWithBrief(const Assignment& assignment, const TestResults& scheme) {
    for (const TestResult& test : scheme) {
        const std::optional<Assignment::Requirement> requirement =
            assignment.requirementOf(test.name);
        if (!requirement)
            fmt::print(
                "warning: brief.md does not name `{}`, so feedback cannot quote its requirement.\n",
                test.name);
        else if (requirement->points.value_or(test.points) != test.points)
            fmt::print("warning: {} is worth {:g}, and brief.md says {:g}.\n", test.name,
                       test.points, requirement->points.value_or(0));
    }
}

} // namespace

bool checkAssignment(const Assignment& assignment) {
    const TemporaryFolder scratch;
    const GradeOptions defaults;
    const Toolchain toolchain;
    const Bench bench{assignment, toolchain, scratch.path, defaults.limits, false};
    const Marker marker(bench, scratch.path / "records", defaults.jobs);
    const double points = pointsOf(marker.scheme());
    fmt::print("ok     solution: {0:g} of {0:g}\n", points);
    compareWithBrief(assignment, marker.scheme());

    const std::map<std::string, Answer> answerByName = answersToTry(assignment, scratch.path);
    std::vector<const Answer*> answers;
    answers.reserve(answerByName.size());
    for (const auto& [name, answer] : answerByName) answers.push_back(&answer);
    std::vector<Outcome> outcomes(answers.size());
    marker.markAll(answers, [&](std::size_t index, const Outcome& outcome, const fs::path&) {
        outcomes[index] = outcome;
    });

    bool allIsWell = true;
    auto outcome = outcomes.begin();
    for (const auto& [name, answer] : answerByName)
        allIsWell = reportOn(name, *outcome++, points) && allIsWell;
    return allIsWell;
}

} // namespace pop
