// `pop assignment` and `pop lesson`.
#ifndef _WIN32
#include "tests/support/support.h"

#include <sstream>

namespace {

std::vector<std::string> shippedNames() {
    std::istringstream lines(test::Scratch().pop("assignment list").out);
    std::vector<std::string> names;
    for (std::string name; lines >> name;) names.push_back(name);
    CHECK_EQUAL(12, names.size());
    return names;
}

} // namespace

POP_TEST(Assignments, areListedAndBadUsageIsRefused) {
    const test::Scratch scratch;
    CHECK_EQUAL(
        "bricks\nchase\ncourier\ndash\nduel\nlander\npatrol\nputt\nsentry\nsumo\nswarm\nwaves\n",
        scratch.pop("assignment list").out);
    for (const auto& [arguments, words] :
         {std::pair("assignment", "Usage"),
          {"assignment start dash", "Usage"},
          {"assignment check dahs", "one of: bricks, chase, "},
          {"lesson 16", "They go from 1 to 15"},
          {"lesson forces", "named: critter, listener, force, "}}) {
        const test::Outcome outcome = scratch.pop(arguments);
        CHECK_EQUAL(2, outcome.status);
        CHECK_CONTAINS(outcome.errors, words);
    }
}

POP_TEST(Assignments, aHandoutHasNoSolutionWrongAnswerOrHiddenTest) {
    const test::Scratch scratch;
    const std::string all =
        scratch
            .shell(R"("$POP" assignment new brake && "$POP" assignment handout brake h.zip &&
        unzip -Z1 h.zip && unzip -p h.zip '*.cpp' '*/brief.md')")
            .out;
    for (const char* part : {"brake/brief.md", "brake/Makefile", "brake/main.cpp",
                             "actsOnlyOnSpace", "first 3 points"})
        CHECK_CONTAINS(all, part);
    for (const char* secret : {"velocity() / 2", "wrong", "(Brake, worksInAnyDirection", "{-1, 2}",
                               "gem", "instructor", "own notes"})
        CPPUNIT_ASSERT_MESSAGE(secret, all.find(secret) == std::string::npos);
}

POP_TEST(Assignments, aProjectHasNoAssetThatOnlyHiddenTestsName) {
    const test::Scratch scratch;
    const test::Outcome outcome = scratch.shell(R"(set -e; "$POP" assignment new a; cd a/tests
        mkdir assets; for name in both secret unnamed; do echo x >assets/$name.txt; done
        sed -i 's|POP_HIDDEN();|& // both.txt secret.txt|; s|POP_POINTS(2);|& // both.txt|' *.cpp
        cd ../..; "$POP" assignment start a b; ls b/assets)");
    CHECK_EQUAL("both.txt\nunnamed.txt\n", outcome.out);
}

POP_TEST(Consumer, eachShippedAssignmentPassesItsCheckWithNoWarning) {
    for (const std::string& name : shippedNames()) {
        const test::Outcome outcome = test::Scratch().pop("assignment check " + name);
        const std::string report = name + ":\n" + outcome.out + outcome.errors;
        CPPUNIT_ASSERT_EQUAL_MESSAGE(report, 0, outcome.status);
        for (const char* part :
             {"ok     solution: 10 of 10\n", "ok     right/", "starter: 0 of 10\n"})
            CHECK_CONTAINS(report, part);
        CPPUNIT_ASSERT_MESSAGE(report, outcome.out.find("warning") == std::string::npos &&
                                           CString(outcome.out).Replace("ok     wrong/", "") >= 4);
    }
}

POP_TEST(Consumer, eachShippedAssignmentPlaysAndKeepsSomeTestsHidden) {
    // They take turns in one project, so that its precompiled header is made only once.
    const test::Scratch scratch;
    scratch.write("keys", "hold Right 40\ntap Space\nhold W 40\ntap LButton\nwait 3s");
    for (const std::string& name : shippedNames()) {
        const test::Outcome outcome = scratch.shell("name=" + name + R"(; set -e; exec 2>&1
            export LDFLAGS=$("$SOURCE/tests/support/fastlinker.sh")
            "$POP" assignment start $name $name
            if [ -d project ]; then
                rm -rf project/*.cpp project/*.h project/assets $name/popkit.cmake $name/CMakeLists.txt
            else
                cp -R $name project && cmake -S project -B project/build -G Ninja
            fi
            cp -R $name/. "$SOURCE/games/assignments/$name/solution/." project
            make -s -C project test
            project/build/game --headless --script keys --save save
            project/build/game --headless --load save --ticks 60)");
        CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.out, 0, outcome.status);
        CPPUNIT_ASSERT_MESSAGE(outcome.out, outcome.out.find("warning") == std::string::npos);
        CPPUNIT_ASSERT_MESSAGE(outcome.out,
                               outcome.out.find("Score: 7 of 7") != std::string::npos ||
                                   outcome.out.find("Score: 8 of 8") != std::string::npos);
    }
}

POP_TEST(Consumer, aNewAssignmentPassesItsCheckUntilAWrongAnswerGetsEverything) {
    const test::Scratch scratch;
    CHECK_EQUAL("ok     solution: 4 of 4\nok     starter: 0 of 4\nok     wrong/sideways: 3 of 4\n",
                scratch.shell(R"("$POP" assignment new a && "$POP" assignment check a)").out);
    const test::Outcome outcome =
        scratch.shell(R"(sed -i 's/{-1, 2}/{-1, 0}/; s/(-0.5f, 1)/(-0.5f, 0)/' a/tests/*
        "$POP" assignment check a)");
    CHECK_EQUAL(1, outcome.status);
    CHECK_CONTAINS(outcome.out, "FAILED wrong/sideways: 4 of 4");
}

POP_TEST(Consumer, aWrongAnswerMayDifferOnlyInItsHeader) {
    const test::Outcome outcome = test::Scratch().shell(R"(cp -R "$SOURCE/games/assignments/dash" .
        rm -r dash/right dash/wrong/* && mkdir dash/wrong/unlisted
        sed 's/, _ticksleft)/)/' dash/solution/dashlistener.h >dash/wrong/unlisted/dashlistener.h
        "$POP" assignment check dash)");
    CHECK_CONTAINS(outcome.out, "ok     wrong/unlisted: 9 of 10");
}

POP_TEST(Consumer, aCheckFailsIfAnotherRightAnswerLosesPoints) {
    const test::Outcome outcome = test::Scratch().shell(
        R"("$POP" assignment new a && mv a/wrong a/right && "$POP" assignment check a)");
    CHECK_EQUAL(1, outcome.status);
    for (const char* part : {"FAILED right/sideways: 3 of 4", "worksInAnyDirection"})
        CHECK_CONTAINS(outcome.out, part);
}

POP_TEST(Consumer, aStartedAssignmentPlaysAndShowsOnlyTheBriefsPoints) {
    const test::Scratch scratch;
    const std::string out = scratch
                                .shell(R"("$POP" assignment start dash d && cd d
        make test; cp "$SOURCE"/games/assignments/dash/solution/* . && make test
        echo 'hold Right 60' >keys; make run ARGS='--headless --script keys --state -'
        echo 'int early = (std::abort(), 0);' >>dashlistener.cpp; make tests; build/tests --gradescope r.json; cat r.json)")
                                .out;
    for (const char* part : {"Score: 0 of 8", "Score: 8 of 8", "\"listener\": \"cListenerDash\"",
                             "{\"score\": 0, \"output\""})
        CHECK_CONTAINS(out, part);
}

POP_TEST(Consumer, anInstallPlaysALessonAndStartsProjects) {
    const test::Outcome outcome =
        test::Scratch().shell(R"(set -e; cmake --install "$BUILD" --prefix p >/dev/null
        XDG_CACHE_HOME=$PWD/cache p/bin/pop lesson Platformer --headless --ticks 1 --state -
        p/bin/pop lesson 12 mine && cat mine/lesson_test.cpp mine/runner.h
        p/bin/pop assignment start lander l && ls l)");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    for (const char* part :
         {"pop::TileMap", "// Lesson 12.", "class cGameRunner", "lander_test.cpp"})
        CHECK_CONTAINS(outcome.out, part);
}
#endif
