// The manual's code, and the starter project, built as their readers would build them.
#include "tests/support/support.h"

#include <algorithm>
#include <sstream>

namespace {

/// A block of code in the manual names its file in a comment on its first line. This returns the
/// names.
std::vector<std::string> writeCodeBlocksOf(const std::string& page, const test::Scratch& scratch) {
    std::vector<std::string> names;
    std::istringstream lines(test::sourceFile(page));
    for (std::string fence; std::getline(lines, fence);) {
        if (!fence.starts_with("```")) continue;
        std::string code;
        for (std::string line; std::getline(lines, line) && line != "```";) code += line + '\n';
        const bool named = code.starts_with("// ") || code.starts_with("# ");
        CPPUNIT_ASSERT_MESSAGE(page + " has code that no test compiles",
                               fence != "```diff" && (named || fence != "```cpp"));
        if (!named) continue;
        const std::size_t nameStart = code.find(' ') + 1;
        names.push_back(code.substr(nameStart, code.find('\n') - nameStart));
        scratch.write(names.back(), code);
    }
    return names;
}

/// One program with all these files in it, since most of a file's time goes on the headers and the
/// linker. Its first argument says whose main to run, as in `examples raft.cpp --headless`.
std::string programOfExamples(const std::vector<std::string>& names, const test::Scratch& scratch) {
    std::ostringstream includes;
    std::ostringstream calls;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& name = names[index];
        includes << "#define main main" << index << "\n#include \"" << name << "\"\n#undef main\n";
        if (scratch.read(name).find("int main(") != std::string::npos)
            calls << "if (name == \"" << name << "\") return main" << index
                  << "(argc - 1, argv + 1);\n";
    }
    return includes.str() +
           "int main(int argc, char** argv) {\nconst std::string name = argv[1];\n" + calls.str() +
           "return 1;\n}\n";
}

std::string outputOf(const test::Scratch& scratch, const std::string& commands) {
    const test::Outcome outcome = scratch.shell("set -e\n" + commands);
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.out + outcome.errors, 0, outcome.status);
    CPPUNIT_ASSERT_MESSAGE(outcome.out + outcome.errors,
                           (outcome.out + outcome.errors).find("warning:") == std::string::npos);
    return outcome.out;
}

const std::string installAndMove =
    "cmake --install \"$BUILD\" --prefix installed >/dev/null\nmv installed moved\n";

} // namespace

POP_TEST(Consumer, theManualsCodeBuildsAndRunsAgainstAnInstalledPopkit) {
    const test::Scratch scratch;
    std::vector<std::string> names = writeCodeBlocksOf("README.md", scratch);
    for (const auto& page : std::filesystem::directory_iterator(POPKIT_SOURCE "/docs")) {
        if (page.path().extension() != ".md" || page.path().stem() == "tutorial") continue;
        for (const std::string& name :
             writeCodeBlocksOf("docs/" + page.path().filename().string(), scratch)) {
            CPPUNIT_ASSERT_MESSAGE("two pages have " + name,
                                   std::find(names.begin(), names.end(), name) == names.end());
            names.push_back(name);
        }
    }
    // The manual's own CMakeLists.txt builds some of them.
    const std::string rules = scratch.read("CMakeLists.txt");
    std::erase_if(names, [&](const std::string& name) {
        return !name.ends_with(".cpp") || rules.find(" " + name) != std::string::npos;
    });
    scratch.write("examples.cpp", programOfExamples(names, scratch));
    scratch.write("book.cpp", test::sourceFile("tests/project/book.cpp.txt"));
    scratch.write("CMakeLists.txt", rules + R"(
        foreach(name examples book)
            add_executable(${name} ${name}.cpp)
            target_link_libraries(${name} PRIVATE Popkit::book)
            target_compile_options(${name} PRIVATE -Wall -Wextra -Werror)
        endforeach()
        target_link_libraries(examples PRIVATE Popkit::test))");
    const std::string out = outputOf(scratch, installAndMove + R"(
        cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved" >&2
        cmake --build build >&2
        build/dash_test
        build/book --headless --ticks 30 --state -
        build/hover --headless --script keys.txt --state -
        cp -R "$SOURCE/games/platformer/assets" . && cp "$SOURCE/games/caverns/assets/moss.ogg" assets
        for game in stroll raft ledges tag runner chimes cheatsheet; do
            build/examples $game.cpp --headless --script keys.txt --state -
        done)");
    for (const char* part :
         {"2 passed, 0 failed", "cCritterDrip", "cListenerHover", "pop::CameraEye", "pop::Mover",
          "pop::ListenerPlatformer", "_scores", "cCritterRunner", "cCritterChime", "cCritterThing"})
        CHECK_CONTAINS(out, part);
}

POP_TEST(Consumer, aNewProjectFromAnInstallPassesAndBecomesTheTutorialsGame) {
    const test::Scratch scratch;
    const std::string out = outputOf(scratch, installAndMove + R"(
        moved/bin/pop new "my game"
        make -C "my game" test
        mkdir elsewhere && cp -R "my game/build/game" "my game/assets" elsewhere
        cd / && "$OLDPWD/elsewhere/game" --headless --ticks 60 --state -)");
    CHECK_CONTAINS(out, "4 passed, 0 failed");
    CHECK_CONTAINS(out, "cListenerThrust");

    CHECK_CONTAINS(
        outputOf(
            scratch,
            R"("$SOURCE/tests/manual/follow.py" moved/bin/pop "my game" "$SOURCE/docs/tutorial.md")"),
        "steps work");
    CHECK_CONTAINS(outputOf(scratch, "make -C 'my game' debug ONLY=Mine POPKIT=\"$BUILD\""),
                   "2 passed, 0 failed");
}

// This one compiles all of Popkit again, so it has its own target, `make fetched`.
POP_TEST(GitConsumer, aNewProjectFetchesPopkitFromGitAndGetsNoneOfOursButTheLibraries) {
    const test::Scratch scratch;
    const std::string out = outputOf(scratch, R"(
        mkdir origin && cd "$SOURCE" && cp -R CMakeLists.txt framework listeners games tests "$OLDPWD/origin" && cd "$OLDPWD"
        git -C origin init -q -b main && git -C origin add . && git -C origin -c user.name=test -c user.email=test commit -qm copy
        "$POP" new "my game" && cd "my game"
        sed -i 's/ -Wall -Wextra//' CMakeLists.txt && sed -i 's/-O1/-O0/' Makefile
        make test POPKIT="file://$OLDPWD/origin" | tail -n 1
        build/game --headless --ticks 9 --state -
        ninja -C build -t targets all | grep -E 'popkit_(tests|games)|lesson' || echo none of ours
        grep '"command".*thrustlistener' build/compile_commands.json | grep -e -Wextra || echo no flags of ours)");
    for (const char* part :
         {"4 passed, 0 failed", "cListenerThrust", "none of ours", "no flags of ours"})
        CHECK_CONTAINS(out, part);
}

POP_TEST(Consumer, aGameMadeBeforeMainLinksOnlyTheEngineAndNeedsNoCppUnit) {
    const test::Scratch scratch;
    scratch.write("pkg-config", R"(#!/bin/sh
        case "$*" in *cppunit*) exit 1 ;; esac
        exec pkg-config "$@")");
    scratch.write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Early CXX)
        find_package(Popkit REQUIRED)
        add_executable(early early.cpp)
        target_link_libraries(early PRIVATE Popkit::engine))");
    scratch.write("early.cpp", R"(
        #include <popkit.h>
        struct cGameEarly : cGame { cGameEarly() { cCritter::STARTHEALTH = 7; } };
        auto early = std::make_unique<cGameEarly>();
        int main() {
            early.reset();
            std::printf("health %d\n", cCritter::STARTHEALTH);
        })");
    const std::string out = outputOf(scratch, R"(
        chmod +x pkg-config
        hidden="-DPKG_CONFIG_EXECUTABLE=$PWD/pkg-config"
        cmake -B build -G Ninja "$hidden" -DCMAKE_PREFIX_PATH="$BUILD" >&2 && cmake --build build >&2
        build/early
        cmake -S "$SOURCE" -B whole -G Ninja "$hidden" -DPOPKIT_LIBRARIES=system >&2
        grep -lE 'lcppunit|libcppunit' build/build.ninja whole/build.ninja || echo no CppUnit)");
    CHECK_EQUAL("health 1\nno CppUnit\n", out);
}

POP_TEST(NewProject, neverOverwritesAFile) {
    const test::Scratch scratch;
    scratch.write("mine/game.cpp", "my work");
    const test::Outcome outcome = scratch.pop("new mine");
    CHECK(outcome.status == 2 && scratch.read("mine/game.cpp") == "my work" &&
          !std::filesystem::exists(scratch.path("mine/Makefile")));
    CHECK_CONTAINS(outcome.errors, "game.cpp is there already");
    CHECK(scratch.pop("new").status == 2 && scratch.pop("new mine/game.cpp").status == 2);
    CHECK_EQUAL(
        0,
        scratch
            .shell(R"("$POP" new fresh && diff -r -x popkit.cmake fresh "$SOURCE/games/starter")")
            .status);
}
