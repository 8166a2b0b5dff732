#include "tests/support/support.h"

#include "framework/document/internal/saves/storedfile.h"
#include "framework/session/userfolders.h"

namespace {

/// Counts its runs, and starts its player that far along.
class cGameTally : public pop::EmptyGame {
    DECLARE_SERIAL(cGameTally)
public:
    cGameTally() { pplayer()->moveTo(cVector(stored("runs"), 0)); }
    void start() override {
        cGame::start();
        setStored("runs", stored("runs") + 1);
    }
};
IMPLEMENT_SERIAL(cGameTally, cGame, 0)

int runTally(std::vector<const char*> flags) {
    flags.insert(flags.begin(), {"tally", "--headless"});
    return pop::run(static_cast<int>(flags.size()), flags.data(),
                    {{"game", pop::makeGame<cGameTally>}});
}

int storedRuns() {
    return pop::StoredFile((pop::dataFolder() / "tally/game.json").string()).values().at("runs");
}

} // namespace

POP_TEST(Stored, persistsBetweenRunsAndAReplayUsesWhatItWasRecordedWith) {
    const test::Scratch scratch;
    const std::string recording = scratch.path("r");
    const pop::LogCapture log;
    CHECK(runTally({}) == 0 && runTally({"--ticks", "3", "--record", recording.c_str()}) == 0 &&
          runTally({}) == 0);
    CHECK_EQUAL(3, storedRuns());
    CHECK_EQUAL(0, runTally({"--replay", recording.c_str()}));
    CHECK_CONTAINS(log.text(), "verified");
    CHECK_EQUAL(1, pop::Play<cGameTally>().game().stored("runs"));
    CHECK_EQUAL(3, storedRuns());
}

POP_TEST(Stored, aSaveHoldsThemButNeverTakesBackANewerOne) {
    const test::Scratch scratch;
    pop::Play<cGameTally> play;
    play.game().setStored("best", 10);
    play.save(scratch.path("s"));
    play.game().setStored("best", 50);
    play.load(scratch.path("s"));
    CHECK_EQUAL(50, play.game().stored("best"));
    pop::Play<cGameTally> fresh;
    CHECK_EQUAL(-1, fresh.game().stored("best", -1));
    fresh.load(scratch.path("s"));
    CHECK_EQUAL(10, fresh.game().stored("best"));
}

POP_TEST(Stored, twoCopiesOfAGameKeepEachOthersValues) {
    const test::Scratch scratch;
    scratch.write("f", test::sourceFile("tests/document/version1.stored.json"));
    pop::StoredFile first(scratch.path("f"));
    pop::StoredFile second(scratch.path("f"));
    first.update({{"best", 5000}, {"best lap", -7}});
    second.update({{"best", 4200}, {"best lap", 9}});
    CHECK((pop::StoredFile(scratch.path("f")).values() ==
           pop::StoredFile::Values{{"best", 5000}, {"best lap", 9}}));
}

POP_TEST(Stored, aDamagedOrNewerFileIsLeftAlone) {
    const test::Scratch scratch;
    for (const char* text :
         {"{\"values\": {\"a\"", "[]", R"({"values": {"a": 1e40}})",
          R"({"values": {}, "texts": {"a": 1}})", R"({"values": {}, "texts": "a"})",
          R"({"version": 3, "values": {}})"}) {
        const pop::LogCapture log;
        scratch.write("f", text);
        pop::StoredFile(scratch.path("f")).update({{"b", 1}});
        CHECK_CONTAINS(log.text(), "It is left as it is");
        CHECK_EQUAL(text, scratch.read("f"));
    }
}

POP_TEST(Stored, textStaysTextBesideANumberOfTheSameName) {
    const test::Scratch scratch;
    const std::string kept = test::sourceFile("tests/document/version2.stored.json");
    const pop::StoredFile::Texts texts = {{"High scores", "1200 Amélie\n900 得分\n"},
                                          {"best", "007"}};
    scratch.write("f", kept);
    pop::StoredFile first(scratch.path("f"));
    CHECK(first.texts() == texts && first.values().at("best") == 4200);

    pop::StoredFile(scratch.path("f")).update({}, {{"name", "Zoë"}});
    first.update({{"best", 5000}}, texts);
    const pop::StoredFile::Contents news = first.takeNews();
    CHECK((news.values.empty() && news.texts == pop::StoredFile::Texts{{"name", "Zoë"}}));

    pop::StoredFile fresh(scratch.path("g"));
    fresh.update({{"best", 4200}});
    CHECK_CONTAINS(scratch.read("g"), "\"version\": 1");
    fresh.update({{"best", 4200}}, texts);
    CHECK_EQUAL(kept, scratch.read("g"));
}

POP_TEST(Stored, anotherCopysTextArrivesAsACommand) {
    pop::Play<cGameTally> play;
    CHECK_EQUAL("nobody", play.game().storedText("a b", "nobody").str());
    play.commandNow({pop::Command::Kind::storedText, 3, 0, "a b c"});
    CHECK_EQUAL(" c", play.game().storedText("a b").str());
    CHECK_FAILS(play.commandNow({pop::Command::Kind::storedText, 9, 0, "a"}),
                "start with its name");
}
