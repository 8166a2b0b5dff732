// What can be done with a run that is over: see its crash, resume it, film it and make it a test.
#include "tests/support/support.h"

#include "framework/session/recorder.h"
#include "framework/session/session.h"

#include <csignal>

namespace {

const std::string inWindow = R"(SDL_VIDEODRIVER=offscreen "$POP" )";

std::ptrdiff_t filesIn(const std::string& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

} // namespace

POP_TEST(PastRuns, resumeGoesOnFromTheLastWindow) {
    const test::Scratch scratch;
    CHECK_CONTAINS(scratch.pop("--resume --headless").errors, "no run to resume");
    scratch.write("keys", "hold Left+Space 12");
    const std::string game = "spacewar --seed 4 --size 200x150 --script keys ";
    CHECK_EQUAL(0, scratch.shell(inWindow + game + "--ticks 14").status);
    CHECK_EQUAL(scratch.pop(game + "--headless --ticks 20 --state -").out,
                scratch.pop("--resume --headless --ticks 6 --state -").out);
    CHECK_CONTAINS(scratch.pop("worms --resume --headless").errors, "no run of worms");
}

POP_TEST(PastRuns, onlyTheLatestAreKeptAndAFolderThatCannotBeWrittenIsAWarning) {
    const test::Scratch scratch;
    scratch.write("state/popkit/pop/mine.replay", "");
    for (int run = 10; run < 25; ++run)
        scratch.write("state/popkit/pop/000000000000000" + std::to_string(run) + "-stub.replay",
                      "");
    CHECK_EQUAL(0, scratch.shell(inWindow + "stub --size 64x64 --ticks 1").status);
    CHECK_EQUAL(pop::Recorder::mostKeptRuns + 1, filesIn(scratch.path("state/popkit/pop")));
    CHECK(std::filesystem::exists(scratch.path("state/popkit/pop/mine.replay")));

    const test::Outcome outcome = scratch.shell("XDG_STATE_HOME=state/popkit/pop/mine.replay " +
                                                inWindow + "stub --size 64x64 --ticks 1");
    CHECK_EQUAL(0, outcome.status);
    CHECK_CONTAINS(outcome.errors, "is not kept");
}

POP_TEST(PastRuns, twoProjectsKeepTheirOwnRunsAndValuesAndStillFindTheOldOnes) {
    const test::Scratch scratch;
    const test::Outcome names = scratch.shell(R"sh(for folder in a/game b/game; do
        "$POP" new $folder && sed -n 's/.*POPKIT_PROJECT="\(.*\)".*/\1/p' $folder/popkit.cmake; done)sh");
    const std::string first = names.out.substr(0, 8);
    const std::string second = names.out.substr(9, 8);
    CHECK(first != second);

    const std::vector<pop::GameEntry> games = {{"gems", pop::makeGame<pop::EmptyGame>}};
    const auto replaceBest = [&](const char* project, int best) {
        pop::projectName = project;
        pop::Session session({.program = "twoprojects"}, games);
        const int before = session.doc().pgame()->stored("best");
        session.doc().pgame()->setStored("best", best);
        session.finish();
        return before;
    };
    replaceBest(nullptr, 5);
    CHECK_EQUAL(5, replaceBest(first.c_str(), 7));
    pop::projectName = second.c_str();
    CHECK_FAILS(pop::Session({.program = "twoprojects", .resume = true}, games),
                "no run to resume");
    CHECK_EQUAL(5, replaceBest(second.c_str(), 9));
    CHECK_EQUAL(7, replaceBest(first.c_str(), 8));
    CHECK_EQUAL(5, replaceBest(nullptr, 5));
}

POP_TEST(PastRuns, framesAreOneForEachTick) {
    const test::Scratch scratch;
    scratch.pop("stub --headless --size 64x48 --ticks 4 --record r --screenshot last.png");
    CHECK_EQUAL(0, scratch.pop("--replay r --frames film/one").status);
    CHECK_EQUAL(4, filesIn(scratch.path("film/one")));
    CHECK(scratch.read("film/one/000004.png") == scratch.read("last.png") &&
          scratch.read("film/one/000001.png") != scratch.read("last.png"));
    CHECK(scratch.pop("--frames film").status == 2 &&
          scratch.pop("--replay r --frames r").status == 2);
}

POP_TEST(Consumer, aStudentsCrashIsReplayedAndTheirPlayBecomesATest) {
    const test::Scratch scratch;
    CHECK_EQUAL(0, scratch.pop("new .").status);
    CString listener = scratch.read("thrustlistener.cpp");
    CHECK_EQUAL(
        1, listener.Replace(
               "pcontroller();\n",
               "pcontroller();\n    if (pcontroller->keyon(VK_X)) pcritter->ptarget()->die();\n"));
    scratch.write("thrustlistener.cpp", listener.str());
    scratch.write("fatal", "hold Right 6\ntap X");
    scratch.write("keys", "hold Right 20\npointer 9 9\nhold Up+Left 10\nwait 5");
    CHECK_EQUAL(0, scratch.shell("make").status);

    const test::Outcome crash =
        scratch.shell("ulimit -c 0; SDL_VIDEODRIVER=offscreen build/game --script fatal");
    const std::string place = "tick 7, in cListenerThrust::listen, for cCritter 2.";
    CHECK_EQUAL(128 + SIGSEGV, crash.status);
    CHECK_CONTAINS(crash.errors, place);
    CHECK_CONTAINS(crash.errors, "/popkit/game-");
    const std::size_t command = crash.errors.find("build/game --replay");
    const test::Outcome again = scratch.shell(
        "ulimit -c 0; " + crash.errors.substr(command, crash.errors.find('\n', command) - command) +
        " --headless");
    CHECK_EQUAL(128 + SIGSEGV, again.status);
    CHECK_CONTAINS(again.errors, place);

    CHECK_CONTAINS(scratch
                       .shell("build/game --headless --script keys --record r && build/game "
                              "--replay r --to-test run_test.cpp && make test ONLY=Played")
                       .out,
                   "1 passed, 0 failed");
    CHECK_CONTAINS(scratch.read("run_test.cpp"), "hold Right 20\n");
    CHECK_CONTAINS(scratch.shell("build/game --replay r --to-test run_test.cpp").errors,
                   "is there already");
    CHECK_EQUAL(4, listener.Replace("_thrust", "0.5f * _thrust"));
    scratch.write("thrustlistener.cpp", listener.str());
    CHECK_CONTAINS(scratch.shell("make test ONLY=Played").out, "0 passed, 1 failed");
    const test::Outcome resumed = scratch.shell("build/game --resume --headless --state -");
    CHECK_CONTAINS(resumed.out, "\"tick\": 6,");
}
