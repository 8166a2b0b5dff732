// Going back from a checkpoint, and knowing when one cannot be trusted.
#include "tests/support/support.h"

#include "framework/session/session.h"
#include "tests/games/lightsamples.h"

namespace {

/// A session as a window has it, with the hash that it had at each place.
struct PlayedRun : pop::Session {
    PlayedRun(const pop::GameFactory& makeGame, std::size_t ticks)
        : pop::Session({.seed = 5}, {{"game", makeGame}}) {
        constexpr std::array keys = {VK_RETURN, VK_UP, VK_SPACE, VK_RIGHT};
        for (; hashes.push_back(doc().hash()), place() < ticks; tick()) {
            const int key = keys[place() / 9 % keys.size()];
            place() % 9 < 8 ? queue().down(key) : queue().up(key);
        }
    }

    /// Returns the ticks that it took.
    int goTo(std::size_t target) {
        int ticks = 0;
        for (seek(target); advanceSeek();) ++ticks;
        CHECK_EQUAL("", fault().value_or(Fault{}).message);
        CHECK(place() == target && doc().hash() == hashes.at(target));
        return ticks;
    }

    std::vector<std::uint64_t> hashes;
};

class cGameListsItsCount : public cGame {
public:
    void adjustGameParameters() override { ++_count; }
    int _count = 0;
    POP_FIELDS(cGameListsItsCount, cGame, _count)
};

/// No hash covers what it leaves out, and nothing on the screen follows from it.
class cGameForgetsAField : public cGameListsItsCount {
public:
    void adjustGameParameters() override { ++_unlisted; }
    int _unlisted = 0;
    POP_FIELDS(cGameForgetsAField, cGameListsItsCount)
};

class cGameWithNoMacros : public cGameListsItsCount {};

class cGameWithABadSerialize : public cGameListsItsCount {
public:
    void Serialize(CArchive& /*ar*/) override { CPPUNIT_FAIL("Nobody asked for a save."); }
    POP_FIELDS(cGameWithABadSerialize, cGameListsItsCount)
};

/// Its constructor resets a static, so it repeats itself from the seed, but not from a save.
class cGameWithAStatic : public cGame {
public:
    cGameWithAStatic() { steps = 0; }
    void adjustGameParameters() override { pplayer()->moveTo(cVector(0.01f * ++steps, 0)); }
    static inline int steps = 0;
    POP_FIELDS(cGameWithAStatic, cGame)
};

class cGameSubscribesLate : public cGame {
public:
    void adjustGameParameters() override {
        if (age() > 0.5f && events().subscriptionCount() == 0)
            events().subscribe(pop::INPUT, [] {}).release();
    }
    POP_FIELDS(cGameSubscribesLate, cGame)
};

class cGameWithAHandlerThatCounts : public cGame {
public:
    cGameWithAHandlerThatCounts() {
        events()
            .subscribe(pop::PHYSICS_PROCESS, [count = 0]() mutable { return ++count; })
            .release();
    }
    POP_FIELDS(cGameWithAHandlerThatCounts, cGame)
};

class cGameKeepsARecord : public cGame {
public:
    void adjustGameParameters() override {
        if (age() > 0.5f) return;
        setStored("best", stored("best") + 1);
        setStoredText("name", "Amélie");
    }
    POP_FIELDS(cGameKeepsARecord, cGame)
};

class cCritterCounter : public cCritter {
public:
    explicit cCritterCounter(cGame* pgame = nullptr) : cCritter(pgame) {}
    int _count = 0;
    POP_FIELDS(cCritterCounter, cCritter, _count)
};

} // namespace

POP_TEST(Checkpoints, aSeekEitherWayPlaysAtMostASecond) {
    PlayedRun run(pop::makeGame<cGameListsItsCount>, 1000);
    for (const std::size_t place : {999, 960, 961, 500, 1000, 61, 900, 0})
        CHECK(run.goTo(place) <= 60);
    CHECK_EQUAL(40, run.goTo(700));
    CHECK_EQUAL(60, run.goTo(600));
}

POP_TEST(Checkpoints, everySampleStepsBackFromOneUnlessItHasItsOwnSerialize) {
    std::string fromTheSeed;
    for (const pop::GameEntry& game : test::lightSamples())
        if (PlayedRun(game.make, 130).goTo(129) != 9) fromTheSeed += game.name + " ";
    CHECK_EQUAL("stub ", fromTheSeed);
}

POP_TEST(Checkpoints, aGameThatASaveMayNotHoldGoesBackToTheSeed) {
    for (const pop::GameFactory& makeGame : std::initializer_list<pop::GameFactory>{
             pop::makeGame<cGameWithNoMacros>, pop::makeGame<cGameWithABadSerialize>,
             pop::makeGame<cGameWithAStatic>, pop::makeGame<cGameSubscribesLate>,
             pop::makeGame<cGameWithAHandlerThatCounts>}) {
        const pop::LogCapture log;
        CHECK(PlayedRun(makeGame, 200).goTo(190) >= 190);
        CHECK_EQUAL("", log.text());
    }
    PlayedRun run(pop::makeGame<cGameForgetsAField>, 200);
    const auto unlisted = [&] {
        return dynamic_cast<cGameForgetsAField&>(*run.doc().pgame())._unlisted;
    };
    const int atTheEnd = unlisted();
    CHECK_EQUAL(190, run.goTo(190));
    CHECK_EQUAL(atTheEnd - 10, unlisted());
}

POP_TEST(Checkpoints, holdTheStoredValuesOfTheirMoment) {
    const test::Scratch home;
    test::setVariable("XDG_DATA_HOME", home.path("data"));
    int best = 0;
    for (int launch = 0; launch < 2; ++launch) {
        PlayedRun run(pop::makeGame<cGameKeepsARecord>, 130);
        CHECK(run.doc().pgame()->stored("best") > best);
        best = run.doc().pgame()->stored("best");
        CHECK_EQUAL(5, run.goTo(125));
        CHECK_EQUAL(best, run.doc().pgame()->stored("best"));
        CHECK_EQUAL("Amélie", run.doc().pgame()->storedText("name").str());
    }
}

POP_TEST(Checkpoints, aBranchDropsThoseOfTheOldFuture) {
    PlayedRun run(pop::makeGame<cGameListsItsCount>, 300);
    run.goTo(100);
    run.hashes.resize(100);
    run.queue().down(VK_LEFT);
    for (; run.hashes.push_back(run.doc().hash()), run.place() < 300;) run.tick();
    CHECK_EQUAL(10, run.goTo(250));
}

POP_TEST(Checkpoints, inLittleMemoryTheyAreThinnedMostFarFromThePresent) {
    CPopDoc doc(pop::makeGame<cGameListsItsCount>);
    pop::Checkpoints first;
    first.note(doc, 60);
    pop::Checkpoints few(12 * first.bytes());
    constexpr std::size_t end = 6000;
    for (std::size_t place = 0; place <= end; ++place) {
        few.note(doc, place);
        CHECK(few.bytes() <= 12 * first.bytes());
    }
    CHECK(few.lastBefore(end + 1) == end && few.lastBefore(end) == end - 60);
    for (std::size_t place = 0; place < end; ++place)
        CHECK(place - few.lastBefore(place) <= 2 * (end - place) + 60);

    pop::Checkpoints none(3 * first.bytes());
    none.note(doc, 60);
    CHECK(none.bytes() == 0);
}

POP_TEST(Fingerprint, ofATickCoversAShareOfACrowdAndEveryCritterInTurn) {
    pop::Play<test::Arena> play;
    std::vector<cCritterCounter*> crowd(1000);
    for (cCritterCounter*& pcritter : crowd) pcritter = new cCritterCounter(&play.game());
    play.game().processServiceRequests();
    std::map<std::size_t, int> timesSeen;
    for (int tick = 0; tick < 4; ++tick, play.tick()) {
        for (const std::size_t index : {0, 249, 250, 600, 999}) {
            const pop::Fingerprint ofTick = pop::Fingerprint::ofTick(play.doc());
            const pop::Fingerprint whole = pop::Fingerprint::of(play.doc());
            ++crowd[index]->_count;
            timesSeen[index] += pop::Fingerprint::ofTick(play.doc()).matches(ofTick) ? 0 : 1;
            CHECK(!pop::Fingerprint::of(play.doc()).matches(whole));
        }
    }
    for (const auto& [index, times] : timesSeen) CHECK_EQUAL(1, times);
}
