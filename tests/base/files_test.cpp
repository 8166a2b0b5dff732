// Writing files where users really put them.
#include "framework/base/internal/files.h"
#include "tests/support/support.h"

POP_TEST(Writing, aFileThatIsReplacedKeepsItsMode) {
    CHECK_EQUAL(
        "600\n",
        test::Scratch()
            .shell(
                R"(echo old >s && chmod 600 s && "$POP" --headless --save s && grep -q POPKIT s && stat -c %a s)")
            .out);
}

POP_TEST(Writing, standardOutputIsAddedToEvenIfItIsAFile) {
    const test::Scratch scratch;
    scratch.write("log", "earlier\n");
    scratch.shell(
        R"("$POP" --headless --state /dev/stdout >>log; "$POP" --headless --record /dev/fd/3 3>>log)");
    CHECK(scratch.read("log").starts_with("earlier\n{"));
    CHECK_CONTAINS(scratch.read("log"), "}\nPOPKITRP");
}

POP_TEST(Writing, aLimitOnFileSizeGetsASentenceAndLosesNothing) {
    const test::Scratch scratch;
    scratch.write("s", "old");
    for (const std::string flag : {"--save s", "--ticks 500 --record r"}) {
        const test::Outcome outcome =
            scratch.shell("ulimit -f 4; env --default-signal=XFSZ \"$POP\" --headless " + flag);
        CHECK_CONTAINS(outcome.errors, ": File too large");
        CHECK_EQUAL(2, outcome.status);
    }
    CHECK_EQUAL("old", scratch.read("s"));
}

POP_TEST(Files, aNameInAnyScriptIsTheNameThatOtherProgramsSee) {
    const test::Scratch scratch;
    pop::writeFile(scratch.path("") + "Курс é 🎲", "x");
    const std::filesystem::directory_iterator only(scratch.path(""));
    CHECK(only->path().filename().u16string() == u"Курс é 🎲");
}
