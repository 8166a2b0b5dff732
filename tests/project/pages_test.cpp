// The manual's links, and the course's chapters. The scripts that read them are in tests/manual.
#ifndef _WIN32
#include "tests/support/support.h"

namespace {

void checkThatItSays(const std::string& commands, const std::string& words, int status = 0) {
    const test::Outcome outcome =
        test::Scratch().shell("set -e; PATH=\"$SOURCE/tests/manual:$PATH\"\n" + commands);
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.out + outcome.errors, status, outcome.status);
    CHECK_CONTAINS(outcome.out + outcome.errors, words);
}

} // namespace

POP_TEST(Manual, hasNoDeadLinkInTheCheckout) {
    checkThatItSays(R"(links.py "$SOURCE" '*.md')", " links are dead.");
}

POP_TEST(Manual, aLinkToNoFileOrNoHeadingOrOutsideIsFound) {
    checkThatItSays(R"sh(mkdir top && touch outside.md
        printf '# A `b`, c\n[1](a.md#a-b-c) [2](b.md) [3](#d) [4](../outside.md) <img src="e.png">' >top/a.md
        links.py top '*.md')sh",
                    "a.md: b.md\na.md: #d\na.md: ../outside.md\na.md: e.png\n4 of 5 links", 1);
}

POP_TEST(Consumer, anInstallHasTheManualTheReferenceAndTheSamplesWithNoDeadLink) {
    checkThatItSays(R"(cmake --install "$BUILD" --prefix p >/dev/null; cd p/share/popkit
        links.py . '*.md'
        links.py reference '*.html'
        ls docs/course/12-shipping.md games/racer/car.cpp
        cat reference/classcCritter.html)",
                    "setListenerAcceleration");
}

POP_TEST(Course, usesNothingBeforeItIsTaught) {
    checkThatItSays(R"(taught.py "$SOURCE")", "In 12 weeks, nothing is used before it is taught.");
}

POP_TEST(Course, aNameFromALaterWeekIsFound) {
    checkThatItSays(R"(for part in docs framework games listeners; do cp -R "$SOURCE/$part" .; done
        echo 'void save(cCritter* pball, CArchive& ar) { pball->Serialize(ar); }' \
            >>games/assignments/putt/solution/putting.cpp
        taught.py .)",
                    "week 1: games/assignments/putt uses CArchive, Serialize\n", 1);
}

// They are two tests so that they can run at once.
POP_TEST(Consumer, eachStepAndAnswerOfChaptersOneToSixWorks) {
    checkThatItSays(R"(follow.py "$POP" project "$SOURCE"/docs/course/0[1-6]*.md)",
                    "06-touching.md: ");
}

POP_TEST(Consumer, eachStepAndAnswerOfChaptersSevenToTwelveWorks) {
    if (!test::canReadStacks()) test::setVariable("NO_LIBBACKTRACE", "1");
    checkThatItSays(
        R"(cd "$SOURCE/docs/course"; follow.py "$POP" "$OLDPWD/project" 0[7-9]*.md 1*.md)",
        "12-shipping.md: ");
}

POP_TEST(Consumer, aStepThatDoesNotCompileIsFound) {
    checkThatItSays(
        R"(sed 's/^+\(.*\)setFixedflag/+\1setFixed/' "$SOURCE/docs/course/01-critters.md" >page.md
        follow.py "$POP" project page.md)",
        "no member named", 1);
}
#endif
