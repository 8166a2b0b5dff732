// pop new DIR --from NAME. `make projects` builds every such project; these tests build one.
#ifndef _WIN32
#include "tests/support/support.h"

#include "framework/course/internal/origins.h"
#include "games/samples.h"

#include <fmt/format.h>
#include <sstream>

namespace {

void checkIncludesAreInProject(const pop::FileSet& project) {
    for (const auto& [name, bytes] : project) {
        if (!name.ends_with(".cpp") && !name.ends_with(".h")) continue;
        std::istringstream lines(bytes);
        for (std::string line; std::getline(lines, line);)
            if (line.starts_with("#include \""))
                CPPUNIT_ASSERT_MESSAGE(fmt::format("{}: {}", name, line),
                                       project.contains(line.substr(10, line.find('"', 10) - 10)));
    }
}

} // namespace

POP_TEST(NewProject, oneFromASampleHasItsSourcesAssetsAndTitleAndNothingOfTheGems) {
    for (const pop::GameEntry& sample : sampleGames()) {
        const pop::FileSet project = pop::projectFrom(sample.name, sampleGames());
        checkIncludesAreInProject(project);
        const std::string folder = std::string(POPKIT_SOURCE) + "/games/" + sample.name;
        for (const auto& [name, bytes] : pop::readFolder(folder + "/assets"))
            CHECK(project.at("assets/" + name) == bytes);
        CHECK_CONTAINS(project.at("README.md"), sample.summary);
        CHECK_CONTAINS(project.at("README.md"), "`make run`");
        CHECK(project.at("CMakeLists.txt").find("My game") == std::string::npos);
        CHECK(project.contains("assets/icon.png") && !project.contains("thrustlistener.h"));
    }
}

POP_TEST(NewProject, eachStartersOwnTestsPassWithTheAssetsOfItsProject) {
    const std::vector<std::string> starters = pop::starterNames();
    CHECK(!starters.empty());
    for (const std::string& name : starters) {
        checkIncludesAreInProject(pop::projectFrom(name, {}));
        const test::Outcome outcome = test::Scratch().shell("name=" + name + R"(
            "$POP" new --from $name game 2>/dev/null && cd game && test -f Makefile &&
                cp "$BUILD/bin/${name}_tests" . && ./${name}_tests 2>&1)");
        CHECK_CONTAINS(outcome.out, " passed, 0 failed");
        CHECK(outcome.status == 0 && outcome.out.find("warning") == std::string::npos);
    }
}

POP_TEST(NewProject, anUnknownNameGetsTheRealOnesAndWritesNothing) {
    const test::Scratch scratch;
    for (const char* name : {"zelda", "common", "../games/starter"}) {
        const test::Outcome outcome = scratch.pop(std::string("new mine --from=") + name);
        CHECK_EQUAL(2, outcome.status);
        CHECK_CONTAINS(outcome.errors, "starter.\nThe samples are: ");
        CHECK_CONTAINS(outcome.errors, "racer, ");
    }
    for (const char* arguments : {"new mine --from", "new --from racer", "new mine racer"})
        CHECK_CONTAINS(scratch.pop(arguments).errors, "Usage: pop new DIR [--from NAME]");
    CHECK(!std::filesystem::exists(scratch.path("mine")));
}

// This sample borrows files from two other folders.
POP_TEST(Consumer, aProjectFromASampleBuildsAndPassesItsTests) {
    const test::Outcome outcome = test::Scratch().shell(R"(set -e
        "$POP" new . --from SolarSystem
        cmake -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
            -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
        cmake --build build
        build/tests
        build/game --headless --ticks 9 --state -)");
    CHECK_CONTAINS(outcome.out, "2 passed, 0 failed");
    CHECK_CONTAINS(outcome.out, "cGameSpacewarSun");
}
#endif
