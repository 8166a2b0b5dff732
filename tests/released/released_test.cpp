// The two promises: what an earlier release wrote still opens, and what was written for it builds.
#include "tests/support/support.h"

#include "framework/base/internal/files.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/inspection/state.h"
#include "framework/session/session.h"
#include "games/samples.h"

#include <filesystem>
#include <sstream>

namespace {

std::string keptFile(const std::string& name) {
    return POPKIT_SOURCE "/tests/released/version1/" + name;
}

/// Each sample's name, and the hash that its save reached in the release that wrote it.
std::vector<std::pair<std::string, std::string>> keptGames() {
    std::vector<std::pair<std::string, std::string>> games;
    std::istringstream lines(test::sourceFile("tests/released/version1/hashes.txt"));
    for (std::string game, hash; lines >> game >> hash;) games.emplace_back(game, hash);
    CHECK_EQUAL(15, games.size());
    return games;
}

} // namespace

POP_TEST(Released, eachSamplesReplayVerifiesAndEndsInTheStateThatItsSaveHolds) {
    const test::Scratch scratch;
    for (const auto& [game, hash] : keptGames()) {
        const test::Outcome replayed = scratch.pop("--headless --state - --replay " +
                                                   pop::shellWord(keptFile(game + ".replay")));
        CHECK_CONTAINS(game + ": " + replayed.errors, "The replay is verified");
        const test::Outcome loaded = scratch.pop("--headless --state - --load " +
                                                 pop::shellWord(keptFile(game + ".popsave")));
        CHECK_EQUAL("", loaded.errors);
        CHECK_EQUAL(replayed.out, loaded.out);
    }
}

// The release's hash had no listed fields in it, so it is the built-in part of today's. The game is
// played by the release's rules, since later ones have corrected how balls meet walls.
POP_TEST(Released, eachSamplesSavePlaysOnAsItDidThen) {
    for (const auto& [game, hash] : keptGames()) {
        pop::Session session({.headless = true, .ticks = 180, .load = keptFile(game + ".popsave")},
                             sampleGames());
        pop::World::of(*session.doc().pgame()).rules = 1;
        while (session.tick()) {
        }
        CHECK_EQUAL(game + hash, game + pop::hashText(pop::Fingerprint::of(session.doc()).builtIn));
    }
}

POP_TEST(Released, eachLaterVersionsReplayVerifiesAndEndsInTheStateThatItsSaveHolds) {
    const test::Scratch scratch;
    for (const std::string name : {"version2/airhockey", "version3/spacewar", "version4/caverns"}) {
        const std::string kept = pop::shellWord(POPKIT_SOURCE "/tests/released/" + name);
        const test::Outcome replayed =
            scratch.pop("--headless --state - --replay " + kept + ".replay");
        CHECK_CONTAINS(replayed.errors, "The replay is verified");
        CHECK_EQUAL(replayed.out,
                    scratch.pop("--headless --state - --load " + kept + ".popsave").out);
    }
}

POP_TEST(Released, aReplayThatHashesAShareOfACrowdInEachTickVerifies) {
    const test::Scratch scratch;
    const std::string kept = pop::shellWord(POPKIT_SOURCE "/tests/released/version4/flock.replay");
    CHECK_CONTAINS(scratch.pop("--headless --replay " + kept).errors, "The replay is verified");
}

POP_TEST(Released, everyPublicHeaderIsStillThere) {
    std::istringstream lines(test::sourceFile("tests/released/headers.txt"));
    int count = 0;
    for (std::string header; lines >> header; ++count)
        CPPUNIT_ASSERT_MESSAGE(header, std::filesystem::exists(POPKIT_SOURCE "/" + header));
    CHECK(count > 100);
}

POP_TEST(Consumer, theFirstReleasesProjectBuildsUnchangedAndOpensItsFiles) {
    const test::Scratch scratch;
    const test::Outcome outcome = scratch.shell(R"(set -e
        cp -R "$SOURCE/tests/released/project" old
        make -C old test POPKIT="$BUILD"
        old/build/game --headless --replay "$SOURCE/tests/released/version1/project.replay" 2>&1
        old/build/game --headless --load "$SOURCE/tests/released/version1/project.popsave" --state -)");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.out + outcome.errors, 0, outcome.status);
    for (const char* part : {"4 passed, 0 failed", "verified: 190 ticks", "\"tick\": 190"})
        CHECK_CONTAINS(outcome.out, part);
}

POP_TEST(Released, anOldReplayThatDivergesSaysThatAnEarlierVersionRecordedIt) {
    const pop::LogCapture log;
    const std::string path = keptFile("stub.replay");
    const std::array flags = {"game", "--headless", "--replay", path.c_str()};
    CHECK_EQUAL(1, pop::run(flags.size(), flags.data(), {{"stub", pop::makeGame<cGame>}}));
    CHECK_CONTAINS(log.text(), "An earlier version of Popkit recorded it");
}

POP_TEST(Released, aVersion1PlayerOnWasdMakesNoChordsOnceLoaded) {
    CArchive out;
    pop::Controls::wasd().Serialize(out);
    // Version 2 added the last value, which is 0 and so takes one byte.
    CArchive in(out.bytes().substr(0, out.bytes().size() - 1), 1);
    pop::Controls controls;
    controls.Serialize(in);
    CArchive again;
    controls.Serialize(again);
    CHECK(again.bytes() == out.bytes());
}
