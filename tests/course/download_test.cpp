// From a course site's download to its gradebook, with real builds.
#ifndef _WIN32
#include "framework/course/internal/marking/room.h"
#include "framework/course/internal/results/csv.h"
#include "tests/course/mockclass.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using test::Pupil;

namespace {

void checkGradesCsv(const std::string& csv, const std::vector<Pupil>& pupils,
                    const std::string& site) {
    const std::vector<pop::CsvRow> rows = pop::parseCsv(csv, ',');
    CHECK_EQUAL(pupils.size() + 1, rows.size());
    CHECK_CONTAINS(csv, "\",id,late,check\r\n");
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const pop::CsvRow& cells = rows[row];
        const std::string& id = cells.at(10).text;
        const std::size_t index = std::stoul(id.substr(id.size() - 3));
        const Pupil& pupil = pupils.at(index);
        const std::string who = site + ", " + pupil.name + ": ";
        CHECK_EQUAL(who + pupil.mark,
                    who + cells[1].text + "," + cells[2].text + "," + cells[3].text);
        CHECK_EQUAL(site == "canvas" && index == 1 ? "yes" : "", cells.at(11).text);
        CPPUNIT_ASSERT_MESSAGE(who + cells.at(12).text,
                               cells.at(12).text.empty() != pupil.isChecked);
    }
}

void writeFolders(const test::Scratch& scratch, const std::vector<Pupil>& pupils) {
    for (const Pupil& pupil : pupils)
        for (const auto& [path, bytes] : pupil.files)
            scratch.write("class/" + pupil.name + "/" + path, bytes);
}

/// Each is right, and no two are quite the same.
std::vector<Pupil> numberedPupils(int count) {
    std::vector<Pupil> pupils;
    pupils.reserve(count);
    for (int number = 0; number < count; ++number)
        pupils.push_back({"pupil" + std::to_string(number),
                          test::withHeader(test::dashWith(
                              "const bool", "/* " + std::to_string(number) + " */ const bool"))});
    return pupils;
}

} // namespace

POP_TEST(Consumer, anAwkwardClassIsMarkedAlikeFromCanvasMoodleAndBlackboard) {
    const test::Scratch scratch;
    const std::vector<Pupil> pupils = test::awkwardClass();
    for (const std::string site : {"canvas", "blackboard", "moodle"}) {
        test::writeDownload(scratch, site, pupils);
        scratch.write("export.csv", test::gradebookOf(site, pupils, false));
        const test::Outcome outcome = scratch.pop(
            fmt::format("grade dash {}.zip --gradebook export.csv --timeout 1 --memory 300", site));
        CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
        checkGradesCsv(scratch.read("grades/grades.csv"), pupils, site);
        CHECK_EQUAL(test::gradebookOf(site, pupils, true), scratch.read("grades/gradebook.csv"));
        CHECK_CONTAINS(outcome.errors, "no submission, and left as they were: Absent");
    }
    if (test::canReadStacks())
        CHECK_CONTAINS(scratch.read("grades/Crash.txt"),
                       "at dashlistener.cpp:8, in cListenerDash::listen");
    for (const auto& [pupil, words] :
         {std::pair("Crash", "It used a null pointer."),
          {"Repeats", "The brief says: dash only once while Space is held"},
          {"Hang", "Look for a loop that never ends"},
          {"Greed", "ran out of memory"},
          {"Printer", "It printed so much"},
          {"Semicolon", "\ndashlistener.cpp:8:"},
          {"No Header", "dashlistener.h, from the starter"},
          {"Renamed", "hw2.cpp, as dashlistener.cpp"},
          {"Whole Project", "p.zip/game.cpp: the answer does not need it"},
          {"Beside Starter", "p.zip/starter/dashlistener.cpp: it is the starter's, unchanged"},
          {"Old Copy",
           "dashlistener.cpp was marked, as the newer, and not dashlistener - Copy.cpp"}})
        CHECK_CONTAINS(scratch.read(std::string("grades/") + pupil + ".txt"), words);
    // A precompiled header that went unused would be complained of here, and double the time.
    CHECK(scratch.read("grades/Semicolon.txt").find("pch") == std::string::npos);
    CHECK_CONTAINS(scratch.read("grades/grades.csv"), "\n\"'=Utf Sixteen\",10,");
    CHECK_EQUAL(
        scratch.read("grades/Crash.txt"),
        scratch.shell("unzip -p grades/feedback.zip 'Crash_4017_assignsubmission_file_*'").out);

    const std::string report = scratch.read("grades/report.html");
    for (const char* part :
         {"Zoë &#60;b&#62;O&#39;Neil", "&#60;script&#62;", "data:image/png;base64,iVBORw0KGgo"})
        CHECK_CONTAINS(report, part);
    CHECK(report.find("<script") == std::string::npos && report.find("<b>O") == std::string::npos);
}

POP_TEST(Consumer, aSubmissionThatDeletesAndOverwritesHarmsNobody) {
    const test::Scratch scratch;
    std::vector<Pupil> pupils = numberedPupils(2);
    const std::string vandalism = pop::canContain()
                                      ? "rm -rf ../build ../../* '" + scratch.path("class") +
                                            "'; echo x >'" + scratch.path("notes") + "'"
                                      : "rm -rf ../build ../../*";
    pupils.push_back({"a vandal", test::withHeader(test::dashThatOnSpace("std::system(\"" +
                                                                         vandalism + "\");"))});
    writeFolders(scratch, pupils);
    scratch.write("notes", "mine");
    CHECK_EQUAL(0, scratch.pop("grade dash class").status);
    CHECK(scratch.read("notes") == "mine" && !scratch.read("class/pupil1/dashlistener.h").empty());
    for (const char* name : {"pupil0", "pupil1"})
        CHECK_CONTAINS(scratch.read("grades/grades.csv"), std::string(name) + "\",10,10,marked");

    // Where bubblewrap does not work, one line says so, and the rooms still keep them apart.
    pupils.back().files = test::withHeader(
        test::dashThatOnSpace("std::system(\"rm -rf ../build ../../*; echo x >~/notes\");"));
    writeFolders(scratch, pupils);
    scratch.write("bin/bwrap", "#!/bin/sh\nexit 1\n");
    const test::Outcome outcome =
        scratch.shell(R"(chmod +x bin/bwrap; export XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache}
        HOME=$PWD PATH="$PWD/bin:$PATH" "$POP" grade dash class --out bare)");
    CHECK_CONTAINS(outcome.errors, "warning: bubblewrap does not work here");
    CHECK_CONTAINS(scratch.read("bare/grades.csv"), "pupil0\",10,10,marked");
    CHECK_EQUAL("mine", scratch.read("notes"));
}

POP_TEST(Consumer, aKilledGraderLosesNothingAndARerunBuildsOnlyWhatHasChanged) {
    const test::Scratch scratch;
    writeFolders(scratch, numberedPupils(4));
    scratch.shell(R"(mkdir tmp; TMPDIR=$PWD/tmp "$POP" grade dash class --jobs 1 2>log & grader=$!
        until grep -q '^\[2/4' log || ! kill -0 $grader; do sleep 0.05; done; kill -KILL $grader; wait)");
    const std::size_t marked = pop::parseCsv(scratch.read("grades/grades.csv"), ',').size() - 1;
    CHECK(marked >= 2 && marked < 4);
    const std::string again = R"(TMPDIR=$PWD/tmp "$POP" grade dash class 2>&1; ls tmp)";
    const std::string out = scratch.shell(again).out;
    CHECK_CONTAINS(out, std::to_string(4 - marked) + " of the 4 had to be built");
    CHECK(out.find("popkit-grade") == std::string::npos);
    scratch.write("class/pupil1/dashlistener.cpp",
                  test::dashWith("keyonplainsingle", "keyonplain"));
    CHECK_CONTAINS(scratch.shell(again).out, "1 of the 4 had to be built");
    CHECK_CONTAINS(scratch.read("grades/grades.csv"), "pupil1\",9,10,marked");
    CHECK_CONTAINS(scratch.read("grades/grades.csv"), "pupil3\",10,10,marked");
}

POP_TEST(Consumer, aCompilerThatBreaksStopsTheRunAndGivesNobodyAZero) {
    const test::Scratch scratch;
    writeFolders(scratch, numberedPupils(1));
    scratch.write("compiler",
                  "#!/bin/sh\n[ \"$1\" != --version ] && [ -f '" + scratch.path("broken") +
                      "' ] && { echo 'x.cpp:1:1: error: broken'; exit 1; }\nexec c++ \"$@\"\n");
    const std::string command =
        R"(chmod +x compiler; PATH="$PWD:$PATH" XDG_CACHE_HOME=$PWD/cache CXX=compiler "$POP" grade dash class)";
    CHECK_EQUAL(0, scratch.shell(command).status);
    writeFolders(scratch, numberedPupils(3));
    scratch.write("broken", "");
    const test::Outcome outcome = scratch.shell(command);
    CHECK_EQUAL(1, outcome.status);
    CHECK_CONTAINS(outcome.errors, "The trouble is this machine's");
    CHECK_EQUAL(2, pop::parseCsv(scratch.read("grades/grades.csv"), ',').size());
    CHECK_CONTAINS(scratch.shell("rm broken; " + command).errors, "2 of the 3 had to be built");
    CHECK_CONTAINS(scratch.shell("CXX=false \"$POP\" grade dash class").errors,
                   "the compiler does not run");
}

POP_TEST(Consumer, gradescopeAlwaysGetsAReportAndNothingOfAHiddenTest) {
    const test::Scratch scratch;
    const auto reportFor = [&](const std::string& source) {
        scratch.write("sent/brakelistener.cpp", source);
        CHECK_EQUAL(
            0, scratch.pop("grade \"$SOURCE/games/skeleton\" sent --gradescope r.json").status);
        return nlohmann::json::parse(scratch.read("r.json"));
    };
    const nlohmann::json wrong =
        reportFor(test::sourceFile("games/skeleton/wrong/sideways/brakelistener.cpp"));
    CHECK(wrong["tests"][1]["score"] == 2 && !wrong["tests"][1].contains("visibility"));
    CHECK(wrong["tests"][2]["score"] == 0 && wrong["tests"][2]["visibility"] == "after_published");
    CHECK_EQUAL("The brief says: do so whichever way the critter is going\nThis test is hidden.\n",
                wrong["tests"][2]["output"].get<std::string>());
    const nlohmann::json broken = reportFor("not C++");
    CHECK(broken["tests"].size() == 3 && broken["tests"][1]["score"] == 0 &&
          broken["tests"][1]["max_score"] == 2);
    CHECK_CONTAINS(broken["output"].get<std::string>(), "brakelistener.cpp:1:");
}
#endif
