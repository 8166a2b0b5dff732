#include "framework/course/grade.h"

#include "framework/app/internal/tooloptions.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/gradingfolder.h"

#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// A spreadsheet would run a cell that starts like a formula, so such a one gets an apostrophe.
std::string csvText(const std::string& text) {
    const std::string plain = plainText(text);
    const std::size_t first = plain.find_first_not_of(" \t\n");
    std::string cell = first != std::string::npos &&
                               std::string_view("=+-@").find(plain[first]) != std::string_view::npos
                           ? "\"'"
                           : "\"";
    for (const char letter : plain) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::vector<fs::path> studentsIn(const fs::path& folder) {
    std::vector<fs::path> students;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with('.') || name == "__MACOSX") continue;
        if (entry.is_directory())
            students.push_back(entry.path());
        else
            log("warning: " + plainText(name) +
                " is not a folder, so it is not marked. Unpack it into one.");
    }
    if (students.empty())
        throw InputError(folder.string() +
                         " has no submissions. Give each student a folder in it.");
    std::sort(students.begin(), students.end());
    return students;
}

/// The names and the points are the solution's, since a submission may crash before it says them.
TestResults markedAgainst(TestResults scheme, const Attempt& attempt) {
    for (TestResult& test : scheme) {
        const auto found =
            std::find_if(attempt.results.begin(), attempt.results.end(),
                         [&](const TestResult& each) { return each.name == test.name; });
        test.passed = found != attempt.results.end() && found->passed;
        test.message = found != attempt.results.end() ? found->message : "";
    }
    return scheme;
}

std::string feedbackFor(const std::string& student, const Attempt& attempt,
                        const TestResults& marks) {
    std::string text =
        fmt::format("{}: {:g} of {:g}\n\n", student, scoreOf(marks), pointsOf(marks));
    if (attempt.status != "marked")
        return plainText(text + "Status: " + attempt.status + ".\n\n" + attempt.detail + "\n");
    for (const TestResult& test : marks) text += describe(test);
    return plainText(text);
}

TestResults markingScheme(const GradingFolder& grading, const GradeOptions& options) {
    constexpr std::size_t mostTests = 1000;
    const Attempt attempt = grading.attempt(0, options.limits, mostTests);
    std::string problems =
        attempt.results.empty() ? attempt.status + ", with no tests\n" + attempt.detail : "";
    for (const TestResult& test : attempt.results)
        if (!test.passed) problems += describe(test);
    if (!problems.empty())
        throw InputError(
            "The assignment's own solution does not get full marks, so nothing was graded:\n" +
            problems);
    return attempt.results;
}

void gradeAll(const GradeOptions& options) {
    if (!fs::is_directory(fs::path(options.assignment) / "solution"))
        throw InputError(
            options.assignment +
            " is not an assignment. It needs the folders starter, tests and solution.");
    std::vector<fs::path> folders = studentsIn(options.submissions);
    fs::create_directories(options.out);
    std::erase_if(folders,
                  [&](const fs::path& folder) { return fs::equivalent(folder, options.out); });
    const std::string csvPath = (fs::path(options.out) / "grades.csv").string();
    checkWritable(csvPath);

    log("Checking the assignment's solution.");
    folders.insert(folders.begin(), fs::path(options.assignment) / "solution");
    const GradingFolder grading(options.assignment, folders);
    const TestResults scheme = markingScheme(grading, options);
    std::string csv = "student,score,max_score,status";
    for (const TestResult& test : scheme) csv += "," + csvText(test.name);
    csv += "\r\n";

    for (std::size_t index = 1; index < folders.size(); ++index) {
        const std::string student = folders[index].filename().string();
        const Attempt attempt = grading.attempt(index, options.limits, scheme.size());
        const TestResults marks = markedAgainst(scheme, attempt);
        csv += fmt::format("{},{:g},{:g},{}", csvText(student), scoreOf(marks), pointsOf(marks),
                           attempt.status);
        for (const TestResult& test : marks) csv += fmt::format(",{:g}", test.score());
        csv += "\r\n";
        writeFile((fs::path(options.out) / (student + ".txt")).string(),
                  feedbackFor(student, attempt, marks));
        log(fmt::format("[{}/{}] {}: {:g} of {:g}{}", index, folders.size() - 1, plainText(student),
                        scoreOf(marks), pointsOf(marks),
                        attempt.status == "marked" ? "" : ", " + attempt.status));
    }
    writeFile(csvPath, csv);
    log("The marks are in " + csvPath + ", and each student's feedback is beside it.");
}

} // namespace

int grade(int argc, const char* const* argv) {
    return exitStatusOf([&] {
        if (const auto options = parseGradeOptions(argc, argv)) gradeAll(*options);
        return 0;
    });
}

} // namespace pop
