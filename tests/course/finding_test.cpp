// Reading a download, finding each answer in it, and comparing the answers. Nothing is built.
#ifndef _WIN32
#include "framework/course/internal/results/likeness.h"
#include "framework/course/internal/sourcetext.h"
#include "tests/course/mockclass.h"

#include <fmt/format.h>

namespace {

/// Such as "Jane Doe|4000|late|a.cpp b.h; ".
std::string rosterOf(const std::vector<std::string>& paths) {
    const test::Scratch scratch;
    for (const std::string& path : paths) scratch.write("class/" + path, "");
    std::string text;
    for (const pop::Student& student :
         pop::readRoster(scratch.path("class"), scratch.path(""), scratch.path("class/grades"))
             .students) {
        text += fmt::format("{}|{}|{}|", student.name, student.id, student.late ? "late" : "");
        for (const pop::SentFile& file : student.files) text += file.path + " ";
        text += "; ";
    }
    return text;
}

pop::Answer answerIn(const test::Scratch& scratch, const std::string& folder) {
    std::filesystem::create_directories(scratch.path("unpacked"));
    return pop::findAnswer(pop::Assignment("dash"), pop::filesInFolder(scratch.path(folder)),
                           scratch.path("unpacked"));
}

const char* const ownWay = R"(#include "dashlistener.h"
IMPLEMENT_SERIAL(cListenerDash, cListener, 0)
void cListenerDash::listen(Real dt, cCritter* pcritter) {
    cController* c = pcritter->pgame()->pcontroller();
    pcritter->setMaxspeed(20);
    if (dashTimer > 0) {
        dashTimer--;
        if (dashTimer == 0) { restTimer = RESTTICKS; }
        pcritter->setVelocity(cVector(dir * DASHSPEED, 0, 0));
        return;
    }
    if (restTimer > 0) { restTimer--; }
    else if (c->keyonsingle(VK_SPACE)) {
        dashTimer = DASHTICKS - 1;
        pcritter->setVelocity(cVector(dir * DASHSPEED, 0, 0));
        return;
    }
    if (c->keyon(VK_LEFT)) { dir = -1; pcritter->setVelocity(cVector(-WALKSPEED, 0, 0)); }
    else if (c->keyon(VK_RIGHT)) { dir = 1; pcritter->setVelocity(cVector(WALKSPEED, 0, 0)); }
    else { pcritter->setVelocity(cVector(0, 0, 0)); }
}
void cListenerDash::Serialize(CArchive& ar) { ar.transfer(dashTimer, restTimer, dir); })";

} // namespace

POP_TEST(Roster, readsEachFormOfEachSitesNames) {
    CHECK_EQUAL("77|77|late|c.cpp ; doe_jr|12345|late|text.html a_1_2.cpp ; roe2|9||b-1.h ; ",
                rosterOf({"doe_jr_LATE_12345_67890_a_1_2.cpp", "doe_jr_12345_text.html",
                          "roe2_9_8_b-1.h", "_LATE_77_1_c.cpp"}));
    CHECK_EQUAL("anon_x7Yq|x7Yq|late|a.cpp ; ", rosterOf({"wrapper/LATE_anon_x7Yq_55_a.cpp"}));
    CHECK_EQUAL("Jane Doe|4000||src/a.cpp onlinetext.html ; Jane Doe|4001||b.cpp ; Participant "
                "7|7||c.cpp ; ",
                rosterOf({"Jane Doe_4000_assignsubmission_file_/src/a.cpp",
                          "Jane Doe_4000_assignsubmission_onlinetext/onlinetext.html",
                          "Jane Doe_4001_assignsubmission_file_b.cpp",
                          "Participant_7_assignsubmission_file/c.cpp"}));
    CHECK_EQUAL("j_doe|j_doe||a.cpp a.cpp ; roe|roe||b_c.h ; ",
                rosterOf({"HW_1_j_doe_attempt_2026-09-14-10-22-31_a.cpp",
                          "HW_1_j_doe_attempt_2026-09-15-10-22-31_a.cpp",
                          "HW_1_roe_attempt_2026-09-14-10-22-31_b_c.h",
                          "HW_1_roe_attempt_2026-09-14-10-22-31.txt"}));
    CHECK_EQUAL("ann|||a.cpp ; bob|||bob.tar.gz ; cy_2026_01_hw|||cy_2026_01_hw.zip ; ",
                rosterOf({"ann/a.cpp", "bob.tar.gz", "cy_2026_01_hw.zip", "grades/ann.txt",
                          "__MACOSX/ann/._a.cpp"}));
}

POP_TEST(Finding, takesTheNewerOfTwoAnswersWithItsOwnHeaderAndSaysSo) {
    const test::Scratch scratch;
    for (const std::string folder : {"s/a/", "s/b/"}) {
        scratch.write(folder + "dashlistener.cpp",
                      test::dashWith("const bool", "/*" + folder + "*/ const bool"));
        scratch.write(folder + "dashlistener.h",
                      test::dashFile("solution/dashlistener.h") + "//" + folder);
    }
    scratch.shell("touch -t 202001010000 s/a/dashlistener.cpp s/b/dashlistener.h");
    const pop::Answer answer = answerIn(scratch, "s");
    for (const char* name : {"dashlistener.cpp", "dashlistener.h"})
        CHECK_CONTAINS(answer.sources.at(name), "s/b/");
    CHECK_CONTAINS(answer.doubts.at(0),
                   "b/dashlistener.cpp was marked, as the newer, and not a/dashlistener.cpp");
}

POP_TEST(Finding, followsIncludesAndDoesNotTakeAUserOfTheClassForTheAnswer) {
    const test::Scratch scratch;
    scratch.write(
        "s/src/Dash Listener (2).cpp.txt",
        test::dashWith("\"dashlistener.h\"", "<DASHLISTENER.H>\n# include \"..\\lib\\My Util.h\""));
    scratch.write("s/lib/my util.h", "#include \"my util.h\"\n#include \"critter.h\"\n");
    scratch.write(
        "s/src/game.cpp",
        "void cGame::f() { cListenerDash::listen(); } // void cListenerDash::listen() {}");
    const pop::Answer answer = answerIn(scratch, "s");
    CHECK_CONTAINS(answer.sources.at("dashlistener.cpp"),
                   "#include \"dashlistener.h\"\n# include \"my_util.h\"\n");
    CHECK_EQUAL("#include \"my_util.h\"\n#include \"critter.h\"\n", answer.sources.at("my_util.h"));
    CHECK(answer.doubts.empty() && answer.spares.contains("game.cpp") &&
          answer.supplied.contains("dashlistener.h"));
}

POP_TEST(Finding, anArchiveStaysInItsFolderAndWithinItsLimits) {
    const test::Scratch scratch;
    scratch.write("s/.keep", "");
    pop::writeZip(scratch.path("s/climbs.zip"),
                  {{"../../dashlistener.cpp", "mine"}, {scratch.path("absolute.h"), ""}});
    CHECK_EQUAL("mine\n", answerIn(scratch, "s").sources.at("dashlistener.cpp"));
    CHECK(!std::filesystem::exists(scratch.path("absolute.h")) &&
          !std::filesystem::exists(scratch.path("../dashlistener.cpp")));

    scratch.write("deep/0.zip", scratch.read("s/climbs.zip"));
    for (int depth = 1; depth <= 4; ++depth) {
        CHECK(answerIn(scratch, "deep").found);
        pop::writeZip(scratch.path("deep/0.zip"), {{"0.zip", scratch.read("deep/0.zip")}});
    }
    CHECK_CONTAINS(answerIn(scratch, "deep").doubts.at(0), "it is within too many others");

    for (pop::UnpackingLimits limits : {pop::UnpackingLimits{1, 9, 9}, {9, 3, 9}, {9, 9, 3}})
        CHECK_FAILS(
            pop::filesInArchive(scratch.path("s/climbs.zip"), scratch.path("unpacked"), limits),
            "it holds too m");
    scratch.shell("mkdir linked && ln -s ../s/climbs.zip linked/dashlistener.cpp && zip -qy "
                  "linked/l.zip linked/dashlistener.cpp");
    CHECK(!answerIn(scratch, "linked").found);
}

POP_TEST(Finding, suppliesTheHeaderOfTheHandoutThatTheAnswerWasWrittenFor) {
    const test::Scratch scratch;
    for (const auto& [source, header] :
         {std::pair(test::releasedDash(".cpp"), "earlier/dashlistener.h"),
          {test::dashFile("solution/dashlistener.cpp"), "starter/dashlistener.h"}}) {
        scratch.write("s/dashlistener.cpp", source);
        CHECK_EQUAL(test::dashFile(header), answerIn(scratch, "s").supplied.at("dashlistener.h"));
    }
    for (const char* stage : {"starter", "earlier"}) {
        scratch.write("s/dashlistener.cpp",
                      test::dashFile(stage + std::string("/dashlistener.cpp")));
        CHECK_CONTAINS(answerIn(scratch, "s").doubts.at(0), "Only the starter's own files");
    }
}

POP_TEST(Likeness, aRenamedCopyIsAtTheTopAndIndependentAnswersAreNotListed) {
    CString copy = ownWay;
    for (const auto& [from, to] : {std::pair("dashTimer", "a"),
                                   {"restTimer", "wait_left"},
                                   {"dir", "way"},
                                   {"c->", "keys->"},
                                   {"* c ", "* keys "},
                                   {") {", ") // mine\n{"},
                                   {"    ", "\t"}})
        copy.Replace(from, to);
    const test::Scratch scratch;
    std::vector<pop::Mark> marks;
    for (const std::string& source :
         {test::dashFile("solution/dashlistener.cpp"), std::string(ownWay), copy.str(),
          test::dashFile("starter/dashlistener.cpp") + "//",
          test::dashFile("starter/dashlistener.cpp") + "//"}) {
        scratch.write("s/dashlistener.cpp", source);
        marks.push_back({{}, answerIn(scratch, "s")});
    }
    const auto pairs =
        pop::findAlikePairs(pop::Assignment("dash"), marks, scratch.path("")).value();
    CHECK_EQUAL(1, pairs.size());
    CHECK(pairs[0].first + pairs[0].second == 3 && pairs[0].percent > 90);
}

POP_TEST(HiddenTests, areCutOutOfTheirFileWithTheirComments) {
    const std::string shown = "#include <x>\nPOP_TEST(A, b) { f(\"POP_HIDDEN()\"); }";
    const std::string hidden = "\n\n// secret\nPOP_TEST(A, c) {\n POP_HIDDEN(); if (x) { f(\"}\", "
                               "'}', R\"(})\", 1'000); } // }\n}";
    CHECK_EQUAL(shown + "\n", pop::withoutHiddenTests(shown + hidden + hidden + "\n"));
    CHECK_EQUAL("", pop::withoutHiddenTests("int secret = 7;" + hidden));
    CHECK_EQUAL("", pop::withoutHiddenTests(shown + "\nvoid Fixture::test() { POP_HIDDEN(); }"));
}
#endif
