// `pop assignment` and `pop lesson`.
#ifndef _WIN32
#include "framework/base/internal/files.h"
#include "tests/support/support.h"

#include <regex>

POP_TEST(Assignments, areListedAndBadUsageIsRefused) {
    const test::Scratch scratch;
    CHECK_EQUAL("chase\ndash\npatrol\n", scratch.pop("assignment list").out);
    for (const auto& [arguments, words] : {std::pair("assignment", "Usage"),
                                           {"assignment start dash", "Usage"},
                                           {"assignment check dahs", "one of: chase, dash, patrol"},
                                           {"lesson 13", "They go from 1 to 12"}}) {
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
        unzip -Z1 h.zip && unzip -p h.zip '*.cpp')")
            .out;
    for (const char* part :
         {"brake/brief.md", "brake/Makefile", "brake/main.cpp", "actsOnlyOnSpace"})
        CHECK_CONTAINS(all, part);
    for (const char* secret : {"velocity() / 2", "wrong", "worksInAnyDirection", "{-1, 2}", "gem"})
        CPPUNIT_ASSERT_MESSAGE(secret, all.find(secret) == std::string::npos);
}

POP_TEST(Consumer, eachShippedAssignmentPassesItsCheckWithNoWarning) {
    for (const std::string name : {"dash", "patrol", "chase"}) {
        const test::Outcome outcome = test::Scratch().pop("assignment check " + name);
        CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.out + outcome.errors, 0, outcome.status);
        CHECK_CONTAINS(outcome.out,
                       "ok     solution: 10 of 10\nok     starter: 0 of 10\nok     wrong/");
        CHECK(outcome.out.find("warning") == std::string::npos);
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

POP_TEST(Consumer, aStartedAssignmentPlaysAndShowsOnlyTheBriefsPoints) {
    const test::Scratch scratch;
    const std::string out = scratch
                                .shell(R"("$POP" assignment start dash d && cd d
        make test; cp "$SOURCE"/games/assignments/dash/solution/* . && make test
        echo 'hold Right 60' >keys; make run ARGS='--headless --script keys --state -'
        echo 'int early = (std::abort(), 0);' >>dashlistener.cpp; make tests; build/tests --gradescope r.json; cat r.json)")
                                .out;
    for (const char* part : {"Score: 0 of 10", "Score: 10 of 10", "\"listener\": \"cListenerDash\"",
                             "{\"score\": 0, \"output\""})
        CHECK_CONTAINS(out, part);
}

POP_TEST(Consumer, anInstallPlaysALessonAndHoldsAllThatItsManualLinksTo) {
    const test::Scratch scratch;
    const test::Outcome outcome = scratch.shell(R"(set -e; cmake --install "$BUILD" --prefix p >&2
        XDG_CACHE_HOME=$PWD/cache p/bin/pop lesson 2 --headless --ticks 1 --state -
        p/bin/pop lesson 12 mine && p/bin/pop assignment list && cat mine/lesson_test.cpp)");
    for (const char* part : {"cListenerFlap", "patrol\n", "// Lesson 12."})
        CHECK_CONTAINS(outcome.out, part);

    const std::regex link(R"(\]\(([^)#:]+)[)#])");
    int links = 0;
    for (const auto& page :
         std::filesystem::recursive_directory_iterator(scratch.path("p/share/popkit"))) {
        const std::string text =
            page.path().extension() == ".md" ? pop::readFile(page.path().string(), 1) : "";
        for (std::sregex_iterator found(text.begin(), text.end(), link);
             found != std::sregex_iterator(); ++found, ++links)
            CPPUNIT_ASSERT_MESSAGE(page.path().string() + ": " + found->str(),
                                   exists(page.path().parent_path() / (*found)[1].str()));
    }
    CHECK(links > 100);
}
#endif
