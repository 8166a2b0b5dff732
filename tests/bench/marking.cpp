// How long a class takes to mark.
#include "framework/base/cstring.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/process.h"
#include "framework/course/internal/finding/sentfiles.h"
#include "tests/bench/tables.h"

#include <fmt/format.h>
#include <thread>

namespace bench {

namespace {

/// Of every 100, 60 are right, 30 are wrong, 6 do not compile, 3 crash and 1 hangs in one test.
std::string answerOfPupil(int number, CString source) {
    const int kind = number % 100;
    const std::string before = "const bool dashing";
    if (kind >= 60 && kind < 75) source.Replace("keyonplainsingle", "keyonplain");
    if (kind >= 75 && kind < 90) source.Replace("DASHSPEED * _facing", "DASHSPEED");
    if (kind >= 90 && kind < 96) source.Replace("--_ticksleft;", "--_ticksleft");
    if (kind >= 96 && kind < 99)
        source.Replace(before, "if (_ticksleft > 0) pcritter->ptarget()->die();" + before);
    if (kind == 99)
        source.Replace(before, "for (volatile bool on = pkeys->keyon(VK_Q); on;) {}" + before);
    return source.str() + fmt::format("int pupil = {};\n", number);
}

} // namespace

void marking() {
    constexpr int pupils = 200;
    const pop::TemporaryFolder folder;
    const pop::FileSet solution = pop::readFolder(POPKIT_SOURCE "/games/assignments/dash/solution");
    const auto nameOf = [](int number, const char* file) {
        return fmt::format("pupil_{0}_{0}_dashlistener.{1}", number + 1, file);
    };
    pop::FileSet download;
    for (int number = 0; number < pupils; ++number) {
        download[nameOf(number, "cpp")] = answerOfPupil(number, solution.at("dashlistener.cpp"));
        download[nameOf(number, "h")] =
            solution.at("dashlistener.h") + fmt::format("extern int pupil{};\n", number);
    }
    const auto timeOfRun = [&](const pop::FileSet& files) {
        pop::writeZip((folder.path / "canvas.zip").string(), files);
        const pop::ProcessResult result =
            pop::runProgram({"env", "XDG_CACHE_HOME=" + (folder.path / "cache").string(),
                             POPKIT_PROGRAM, "grade", "dash", "canvas.zip"},
                            {}, folder.path.string());
        if (!result.succeeded()) throw std::runtime_error(result.output);
        return result.seconds;
    };
    const unsigned cores = std::thread::hardware_concurrency();
    fmt::print("\nMarking {} different answers to Dash from one zip, on {} cores\n", pupils, cores);
    const double whole = timeOfRun(download);
    fmt::print("  {:.0f} s for all, with the compiler not yet set up\n", whole);
    download[nameOf(0, "cpp")] = answerOfPupil(60, solution.at("dashlistener.cpp")) + "// again\n";
    fmt::print("  {:.1f} s again, once one answer has changed\n", timeOfRun(download));

    // The peer is what an instructor would otherwise do for each: build the student's own project.
    const std::string project = (folder.path / "project").string();
    pop::runProgram({POPKIT_PROGRAM, "assignment", "start", "dash", project}, {});
    pop::writeFolder(project, solution);
    const double byHand = pop::runProgram({"make", "test"}, {}, project).seconds;
    fmt::print("  {:.1f} s for `make test` in one student's new project, which is {:.0f} times the "
               "cost of one here\n",
               byHand, byHand * pupils / whole);
}

} // namespace bench
