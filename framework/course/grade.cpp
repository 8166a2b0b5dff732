#include "framework/course/grade.h"

#include "framework/app/internal/tooloptions.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/course/internal/marking/marker.h"
#include "framework/course/internal/results/gradebook.h"
#include "framework/course/internal/results/report.h"

#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

/// A run that was killed could not delete its temporary folder, so the next one does.
void replaceLastRunsFolder(const fs::path& records, const fs::path& scratch) {
    const std::string note = (records / "temporary-folder.txt").string();
    const fs::path last = fs::exists(note) ? readFile(note, 1) : "";
    if (std::error_code ignored; last.parent_path() == scratch.parent_path() &&
                                 last.filename().string().starts_with(TemporaryFolder::namePrefix))
        fs::remove_all(last, ignored);
    writeFile(note, scratch.string());
}

/// `report` is given each as soon as it has its outcome. Returns how many had to be built.
std::size_t markEach(std::vector<Mark>& marks, const Assignment& assignment, const Marker& marker,
                     const std::function<void(Mark&)>& report) {
    std::vector<Mark*> answered;
    std::vector<const Answer*> answers;
    for (Mark& mark : marks) {
        if (mark.answer.found) {
            answered.push_back(&mark);
            answers.push_back(&mark.answer);
        } else {
            mark.settle(missingOutcome(assignment, marker.scheme()));
            report(mark);
        }
    }
    return marker.markAll(answers,
                          [&](std::size_t index, const Outcome& outcome, const fs::path& picture) {
                              answered[index]->picture = picture;
                              answered[index]->settle(outcome);
                              report(*answered[index]);
                          });
}

void writeFeedback(const fs::path& out, const Assignment& assignment, const Mark& mark) {
    writeFolder(out, {{mark.fileStem + ".txt", feedbackFor(assignment, mark)}});
    fs::remove(out / (mark.fileStem + ".png"));
    if (fs::exists(mark.picture)) fs::copy_file(mark.picture, out / (mark.fileStem + ".png"));
}

void writeClassResults(const fs::path& out, const ClassResults& results) {
    writeFile((out / "report.html").string(), reportHtml(results));
    FileSet feedback;
    for (const Mark& mark : results.marks)
        feedback[mark.student.returnAs.empty() ? mark.fileStem + ".txt"
                                               : plainText(mark.student.returnAs)] =
            feedbackFor(results.assignment, mark);
    writeZip((out / "feedback.zip").string(), feedback);
    for (const std::string& remark : results.remarks) log(plainText(remark));
    const auto doubted = std::count_if(results.marks.begin(), results.marks.end(),
                                       [](const Mark& mark) { return !mark.doubts.empty(); });
    log(fmt::format("The marks are in {}, and each student's feedback is beside it. {} Open {}.",
                    (out / "grades.csv").string(),
                    doubted == 0 ? "None is in doubt."
                                 : fmt::format("{} should be checked.", doubted),
                    (out / "report.html").string()));
}

void gradeClass(const GradeOptions& options, const Assignment& assignment,
                const fs::path& scratch) {
    const fs::path out = options.out;
    const Roster roster = readRoster(options.submissions, scratch, out);
    std::optional<Gradebook> gradebook;
    if (!options.gradebook.empty())
        gradebook.emplace(options.gradebook, options.column, assignment.title, roster);
    const fs::path records = out / ".records";
    fs::create_directories(records);
    checkWritable((out / "grades.csv").string());
    const system::FileLock oneRunAtATime(records / "lock");
    replaceLastRunsFolder(records, scratch);

    std::vector<Mark> marks;
    marks.reserve(roster.students.size());
    for (const Student& student : roster.students)
        marks.push_back({student, findAnswer(assignment, student.files, scratch)});
    nameFeedbackFiles(marks);
    const Toolchain toolchain;
    const Bench bench{assignment, toolchain, scratch, options.limits, true};
    const Marker marker(bench, records, options.jobs);
    const double points = pointsOf(marker.scheme());
    std::size_t done = 0;
    const std::size_t built = markEach(marks, assignment, marker, [&](Mark& mark) {
        writeFeedback(out, assignment, mark);
        if (gradebook && !gradebook->lists(&mark - marks.data()))
            mark.doubts.emplace_back("They are not in the gradebook.");
        writeFile((out / "grades.csv").string(), gradesCsv(marks, marker.scheme()));
        log(fmt::format("[{}/{}] {}: {:g} of {:g}{}{}", ++done, marks.size(),
                        plainText(mark.student.name), mark.score(), points,
                        mark.result().status == "marked" ? "" : ", " + mark.result().status,
                        mark.doubts.empty() ? "" : " (check)"));
    });
    log(fmt::format("{} of the {} had to be built.", built, marks.size()));

    ClassResults results{assignment, marker.scheme(),
                         marks,      roster.site,
                         {},         findAlikePairs(assignment, marks, scratch)};
    if (gradebook) {
        std::vector<double> scores(marks.size());
        std::transform(marks.begin(), marks.end(), scores.begin(),
                       [](const Mark& mark) { return mark.score(); });
        writeFile((out / "gradebook.csv").string(), gradebook->filledIn(scores, points));
        results.remarks = gradebook->remarks(points);
    }
    for (const std::string& stray : roster.strays)
        results.remarks.push_back(stray +
                                  " is in no student's folder or archive, so it is not marked.");
    writeClassResults(out, results);
}

void gradeOneForGradescope(const GradeOptions& options, const Assignment& assignment,
                           const fs::path& scratch) {
    const Student student{.name = "", .files = filesAt(options.submissions)};
    std::vector<Mark> marks = {{student, findAnswer(assignment, student.files, scratch)}};
    const Toolchain toolchain;
    const Bench bench{assignment, toolchain, scratch, options.limits, false};
    markEach(marks, assignment, Marker(bench, fs::path(options.out) / ".records", 1),
             [&](const Mark& mark) {
                 writeFile(options.gradescope, gradescopeReport(testsForStudent(assignment, mark),
                                                                remarksForStudent(mark)));
             });
}

} // namespace

int grade(int argc, const char* const* argv) {
    return exitStatusOf([&] {
        const std::optional<GradeOptions> options = parseGradeOptions(argc, argv);
        if (!options) return 0;
        const Assignment assignment(options->assignment);
        const TemporaryFolder scratch;
        (options->gradescope.empty() ? gradeClass : gradeOneForGradescope)(*options, assignment,
                                                                           scratch.path);
        return 0;
    });
}

} // namespace pop
