#include "tests/support/support.h"

#include <sstream>

namespace {

/// A block of code in the manual names its file in a comment on its first line.
void writeCodeBlocksOf(const std::string& page, const test::Scratch& scratch) {
    std::istringstream lines(test::sourceFile(page));
    for (std::string fence; std::getline(lines, fence);) {
        if (!fence.starts_with("```")) continue;
        std::string code;
        for (std::string line; std::getline(lines, line) && line != "```";) code += line + '\n';
        const bool named = code.starts_with("// ") || code.starts_with("# ");
        CPPUNIT_ASSERT_MESSAGE(page + " has code that no test compiles",
                               named || fence != "```cpp");
        const std::size_t nameStart = code.find(' ') + 1;
        if (named) scratch.write(code.substr(nameStart, code.find('\n') - nameStart), code);
    }
}

} // namespace

POP_TEST(Manual, itsCodeBuildsAndRunsAgainstAnInstalledPopkit) {
    const test::Scratch scratch;
    writeCodeBlocksOf("README.md", scratch);
    for (const auto& page : std::filesystem::directory_iterator(POPKIT_SOURCE "/docs"))
        if (page.path().extension() == ".md")
            writeCodeBlocksOf("docs/" + page.path().filename().string(), scratch);
    scratch.write("book.cpp", test::sourceFile("tests/project/book.cpp.txt"));
    scratch.write("CMakeLists.txt",
                  scratch.read("CMakeLists.txt") +
                      "foreach(name stroll raft)\n"
                      "  add_executable(${name} ${name}.cpp)\n"
                      "  target_link_libraries(${name} PRIVATE Popkit::popkit)\n"
                      "endforeach()\n"
                      "add_executable(book book.cpp)\n"
                      "target_link_libraries(book PRIVATE Popkit::book)\n"
                      "target_compile_options(book PRIVATE -Wall -Wextra -Werror)\n");
    const test::Outcome outcome = scratch.shell(R"(set -e
        cmake --install "$BUILD" --prefix installed >&2
        mv installed moved
        cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved" >&2
        cmake --build build >&2
        moved/bin/pop --list
        build/dash_test
    build/stroll --headless --script keys.txt
    build/raft --headless --script keys.txt
        build/book --headless --ticks 30 --state -
        build/hover --headless --script keys.txt --state -)");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    CHECK_CONTAINS(outcome.out, "spacewar\n");
    CHECK_CONTAINS(outcome.out, "2 passed, 0 failed");
    CHECK_CONTAINS(outcome.out, "\"class\": \"cCritterDrip\"");
    CHECK_CONTAINS(outcome.out, "\"listener\": \"cListenerHover\"");
}
