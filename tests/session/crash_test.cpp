// What a crash says of its cause and its place. The program is crashing.cpp.
#ifndef _WIN32
#include "tests/support/support.h"

#include "framework/base/internal/sanitizer.h"

#include <csignal>
#include <regex>

using test::canReadStacks;

namespace {

/// Gives Popkit's report, without what a sanitizer adds. A sanitizer also picks the exit status.
std::string reportOfCrash(const std::string& crash, int signal,
                          const std::string& preparation = R"(cp "$BUILD/bin/crashing" game)") {
    const test::Outcome outcome = test::Scratch().shell(
        preparation + "; ulimit -c 0; CRASH=" + crash + " ./game --headless --ticks 1");
    if (!pop::runsUnderSanitizer()) CHECK_EQUAL(128 + signal, outcome.status);
    CHECK(outcome.status != 0);
    const std::size_t end = outcome.errors.find("It was in tick 1, in cCritterReckless::update");
    CPPUNIT_ASSERT_MESSAGE(outcome.errors, end != std::string::npos);
    return outcome.errors.substr(0, end);
}

/// Such as "crashing.cpp:12", for the line that ends with the comment.
std::string placeOfComment(const std::string& comment) {
    const std::string source = test::sourceFile("tests/session/crashing.cpp");
    const std::string before = source.substr(0, source.find("// " + comment + "\n"));
    return "crashing.cpp:" + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
}

} // namespace

POP_TEST(Crash, aNullPointerIsNamedWithOnlyTheStudentsLines) {
    std::string expected = "The game has crashed, with a segmentation fault.\n"
                           "It used a null pointer. Give the pointer an object, or test it first, "
                           "as in `if (ptarget()) ...`.\n";
    if (canReadStacks())
        expected += "  at " + placeOfComment("reads through null") +
                    ", in cCritterReckless::useNull\n  called from " +
                    placeOfComment("calls useNull") +
                    ", in cCritterReckless::update\n  called from " +
                    placeOfComment("runs the game") + ", in main\n";
    CHECK_EQUAL(expected, reportOfCrash("null", SIGSEGV));
}

#if defined(__x86_64__) || defined(__i386__) // An ARM processor gives 0, and goes on.
POP_TEST(Crash, aDivisionByZeroIsNamed) {
    const std::string report = reportOfCrash("divide", SIGFPE);
    CHECK_CONTAINS(report, "It divided an integer by zero. Test the number after the /");
    if (canReadStacks()) CHECK_CONTAINS(report, "  at " + placeOfComment("divides") + ",");
}
#endif

POP_TEST(Crash, endlessRecursionIsNamedAndItsRepeatsAreCounted) {
    const std::string report = reportOfCrash("recurse", SIGSEGV);
    CHECK_CONTAINS(report, "It ran out of stack, which means endless recursion");
    if (!canReadStacks()) return;
    for (const std::string name : {"ping", "pong"}) {
        const std::regex repeated(placeOfComment("calls " + name) +
                                  R"(, in cCritterReckless::p.ng \(\d{4,} times\))");
        CPPUNIT_ASSERT_MESSAGE(report, std::regex_search(report, repeated));
    }
    CHECK_CONTAINS(report, "called from " + placeOfComment("starts the recursion") + ",");
    CHECK(std::count(report.begin(), report.end(), '\n') <= 8);
}

POP_TEST(Crash, aWildPointerIsNotTakenForANullOne) {
    CHECK_CONTAINS(reportOfCrash("wild", SIGSEGV), "It used memory that is not its own.");
}

POP_TEST(Crash, aStackThatCannotBeReadDoesNotCutTheReportShort) {
    // The first ends the walk along the stack early, and the second crashes it.
    for (const char* crash : {"jump", "leap"}) {
        const std::string report = reportOfCrash(crash, SIGSEGV);
        CHECK_CONTAINS(report, "It used a null pointer.");
        CHECK(report.find("add -g") == std::string::npos);
    }
}

POP_TEST(Crash, anAbortIsPlacedInTheStudentsCodeAndNotInTheCLibrary) {
    const std::string report = reportOfCrash("abort", SIGABRT);
    if (canReadStacks())
        CHECK_CONTAINS(report, "an abort.\n  at " + placeOfComment("aborts") + ",");
}

POP_TEST(Crash, withNoDebugInformationItSaysHowToGetSome) {
    const std::string report =
        reportOfCrash("null", SIGSEGV, R"(strip -S -o game "$BUILD/bin/crashing")");
    CHECK_CONTAINS(report, "It used a null pointer.");
    if (canReadStacks()) CHECK_CONTAINS(report, "add -g to the compiler's flags.");
}

POP_TEST(Crash, aTestThatCrashesIsGivenItsLine) {
    if (pop::runsUnderSanitizer() || !canReadStacks()) return; // a sanitizer gives its own stack
    const std::string out =
        test::Scratch().shell(R"("$BUILD/bin/accidents" --no-evidence crash)").out;
    CHECK_CONTAINS(out, "It crashed with a segmentation fault.\n");
    CHECK_CONTAINS(out, "  at accidents.cpp:13, in ");
    CHECK_CONTAINS(out, "  called from accidents.cpp:45, in ");
}

POP_TEST(Consumer, aCrashInAProjectOfAnInstalledPopkitIsGivenTheStudentsLine) {
    const test::Outcome outcome = test::Scratch().shell(R"(set -e
        cmake --install "$BUILD" --prefix installed >/dev/null && mv installed moved
        moved/bin/pop new listeners && cd listeners
        sed -i '6s/.*/    _thrust = pcritter->ptarget()->maxspeed();/' thrustlistener.cpp
        make && ulimit -c 0 && build/game --headless --ticks 1)");
    CHECK_EQUAL(128 + SIGSEGV, outcome.status);
    CHECK_CONTAINS(outcome.errors, "It used a null pointer.");
    if (canReadStacks())
        CHECK_CONTAINS(outcome.errors,
                       "...`.\n  at thrustlistener.cpp:6, in cListenerThrust::listen\n"
                       "  called from main.cpp:4, in main\nIt was in tick 1");
}
#endif
