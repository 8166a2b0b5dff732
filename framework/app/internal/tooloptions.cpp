#include "framework/app/internal/tooloptions.h"

#include "framework/app/internal/parseflags.h"
#include "framework/base/internal/files.h"

namespace pop {

std::optional<RunnerOptions> parseRunnerOptions(int argc, const char* const* argv) {
    RunnerOptions options;
    Isolation& isolation = options.isolation;
    isolation.program = argc > 0 ? argv[0] : "";
    CLI::App app(
        "Runs Popkit tests, each in its own process. The exit status is 0 only if all pass.");
    app.add_option("names,--filter", options.filters,
                   "Run only the tests with one of these in their name");
    app.add_option("--skip", options.skipped, "Leave out the tests with this in their name")
        ->allow_extra_args(false);
    app.add_flag("--list", options.list, "Print the tests' names");
    app.add_flag("--quiet", options.quiet, "Say nothing of a test that passes");
    app.add_option("--junit", options.junit, "Write a JUnit XML report to this file");
    app.add_option("--gradescope", options.gradescope,
                   "Write a Gradescope JSON report to this file");
    app.add_option("--timeout", isolation.limits.seconds,
                   "Seconds of processor time for each test; 0 is no limit")
        ->capture_default_str()
        ->check(CLI::Range(0.0, 1e6));
    app.add_option("--memory", isolation.limits.megabytes, "Megabytes for each test; 0 is no limit")
        ->capture_default_str()
        ->check(CLI::Range(0, 1000000));
    app.add_option("-j,--jobs", options.jobs, "How many tests to run at once")
        ->capture_default_str()
        ->check(CLI::Range(1, 256));
    app.add_option("--evidence", isolation.evidenceFolder,
                   "The folder for failed tests' pictures and replays")
        ->capture_default_str();
    app.add_flag_callback(
        "--no-evidence", [&] { isolation.evidenceFolder.clear(); }, "Leave no pictures or replays");
    app.add_flag("--one-process", options.oneProcess,
                 "Run in this process, with no limits, as for a debugger");
    app.add_option("--watch", options.watched,
                   "Run the test of this name, and show its game in a window");

    app.add_option("--child", options.child)->expected(2, 3)->group("");

    if (!parseFlags(app, argc, argv)) return std::nullopt;
    for (const std::string& report : {options.junit, options.gradescope})
        if (!report.empty()) checkWritable(report);
    return options;
}

std::optional<GradeOptions> parseGradeOptions(int argc, const char* const* argv) {
    GradeOptions options;
    CLI::App app("Builds each submission against an assignment's tests, and writes the marks "
                 "and the feedback.",
                 "pop grade");
    app.add_option(
           "assignment", options.assignment,
           "A folder that holds starter, tests and solution, or a shipped assignment's name")
        ->required();
    app.add_option(
           "submissions", options.submissions,
           "A course site's download, or a folder or an archive that holds one for each student")
        ->required()
        ->check(CLI::ExistingPath);
    auto* gradebook = app.add_option("--gradebook", options.gradebook,
                                     "The CSV that the same site exported, to be filled in")
                          ->check(CLI::ExistingFile);
    app.add_option("--column", options.column, "The gradebook's column for these marks")
        ->needs(gradebook);
    app.add_option(
           "--gradescope", options.gradescope,
           "Take all the files as one student's, and write a Gradescope report to this file")
        ->excludes(gradebook);
    app.add_option("-j,--jobs", options.jobs, "How many submissions to mark at once")
        ->capture_default_str()
        ->check(CLI::Range(1, 256));
    app.add_option("--out", options.out, "The folder for the results")->capture_default_str();
    app.add_option("--timeout", options.limits.seconds, "Seconds of processor time for each test")
        ->capture_default_str()
        ->check(CLI::Range(0.01, 1e6));
    app.add_option("--memory", options.limits.megabytes, "Megabytes for each test")
        ->capture_default_str()
        ->check(CLI::Range(1, 1000000));
    if (!parseFlags(app, argc, argv)) return std::nullopt;
    return options;
}

} // namespace pop
