// Checking that an assignment's tests tell its solution from wrong answers.
#include "framework/app/internal/tooloptions.h"
#include "framework/course/internal/marking/marker.h"
#include "framework/course/internal/subcommands.h"

#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// A wrong answer needs only the files in which it differs from the solution.
std::vector<SentFile> overSolution(const Assignment& assignment, const fs::path& wrong) {
    std::vector<SentFile> files = fs::is_directory(wrong)
                                      ? filesInFolder(wrong)
                                      : std::vector<SentFile>{{wrong.filename().string(), wrong}};
    for (SentFile& file : files) file.attempt = "wrong";
    for (const SentFile& file : filesInFolder(assignment.folder / "solution"))
        files.push_back(file);
    return files;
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

    std::map<std::string, Answer> answerByName;
    answerByName["starter"] =
        findAnswer(assignment, filesInFolder(assignment.folder / "starter"), scratch.path);
    if (const fs::path wrong = assignment.folder / "wrong"; fs::is_directory(wrong))
        for (const fs::directory_entry& entry : fs::directory_iterator(wrong))
            if (const std::string name = entry.path().filename().string();
                !isClutter(name) &&
                (entry.is_directory() || isSourceName(name) || isArchiveName(name)))
                answerByName["wrong/" + name] =
                    findAnswer(assignment, overSolution(assignment, entry.path()), scratch.path);
    std::vector<const Answer*> answers;
    answers.reserve(answerByName.size());
    for (const auto& [name, answer] : answerByName) answers.push_back(&answer);
    std::vector<Outcome> outcomes(answers.size());
    marker.markAll(answers, [&](std::size_t index, const Outcome& outcome, const fs::path&) {
        outcomes[index] = outcome;
    });

    bool allIsWell = true;
    auto outcome = outcomes.begin();
    for (const auto& [name, answer] : answerByName) {
        const bool getsEverything = scoreOf(outcome->tests) == points;
        allIsWell = allIsWell && !getsEverything;
        fmt::print("{} {}: {:g} of {:g}{}\n", getsEverything ? "FAILED" : "ok    ", name,
                   scoreOf(outcome->tests), points,
                   getsEverything ? ". Add a test that it fails." : "");
        if (outcome->status != "marked")
            fmt::print("warning: {} {}, so it shows nothing about the tests.\n{}", name,
                       outcome->status, outcome->detail);
        ++outcome;
    }
    return allIsWell;
}

} // namespace pop
