#include "tests/support/support.h"

#include "framework/base/internal/registry.h"
#include "framework/session/session.h"
#include "games/spacewar/spacewar.h"
#include "tests/support/menagerie.h"

using test::Scratch;
using Kind = pop::Command::Kind;

namespace {

/// A student's critter, saved in the book's way.
class Duckling : public cCritter {
    DECLARE_SERIAL(Duckling)
public:
    explicit Duckling(cGame* pgame = nullptr) : cCritter(pgame) { setCollideReach(0); }
    void Serialize(CArchive& ar) override {
        cCritter::Serialize(ar);
        if (ar.IsStoring())
            ar << pleader << quacks;
        else
            ar >> pleader >> quacks;
    }
    void fixPointerRefs() override { fixed = true; }

    Duckling* pleader = nullptr;
    CArray<int> quacks;
    bool fixed = false;
};
IMPLEMENT_SERIAL(Duckling, cCritter, 0)

/// It saves no fields of its own, yet keeps a pointer and a member from its constructor.
class Pond : public pop::EmptyGame {
    DECLARE_SERIAL(Pond)
public:
    Duckling* pmother = new Duckling(this);
    Duckling decoy{this};
};
IMPLEMENT_SERIAL(Pond, cGame, 0)

class Lopsided : public cListener {
    DECLARE_SERIAL(Lopsided)
    void Serialize(CArchive& ar) override {
        if (ar.IsStoring()) ar << 1;
    }
};
IMPLEMENT_SERIAL(Lopsided, cListener, 0)

template <class Game> void checkGoesOnAlike(pop::Play<Game>& original, const char* keys) {
    const Scratch scratch;
    original.save(scratch.path("s"));
    pop::Play<Game> loaded(777);
    loaded.load(scratch.path("s"));
    CHECK_EQUAL(original.hash(), loaded.hash());
    original.script(keys);
    loaded.script(keys);
    CHECK_EQUAL(original.hash(), loaded.hash());
}

} // namespace

POP_TEST(Save, spacewarGoesOnAsIfItHadNeverStopped) {
    pop::Play<cGameSpacewar> play(2);
    play.command({Kind::split, 3});
    play.command({Kind::viewMode, static_cast<int>(pop::ViewMode::ride)});
    play.script("down Space\nhold Ctrl+Up 9\nhold Left 200");
    for (int round = 0; round < 8; ++round)
        checkGoesOnAlike(play, "hold Up 15\nhold Left 200\ntap Enter");
    CHECK(play.game().wave() > 1 || play.game().age() < 20);
}

POP_TEST(Save, everyStockCritterSpriteListenerAndForceGoesOnAlike) {
    pop::Play<cGame> play(6);
    test::addMenagerie(play.game());
    const pop::LogCapture quiet;
    for (int round = 0; round < 4; ++round)
        checkGoesOnAlike(play, "hold Up+Left 10\ndown Space\ndown Up\nwait 7");
}

POP_TEST(Save, holdsStaticsIdsAndPendingRequests) {
    const Scratch scratch;
    pop::Play<cGame> play;
    cCritter::SAFEWAIT = 9;
    cCritterArmedPlayer::DAMAGESOUND = "Ding";
    play.game().pbiota()->GetAt(1)->die();
    play.game().pbiota()->GetAt(2)->replicate();
    const int lastId = (new cCritter(&play.game()))->id();
    play.save(scratch.path("s"));

    pop::Play<cGame> loaded;
    loaded.load(scratch.path("s"));
    CHECK(cCritter::SAFEWAIT == 9 && cCritterArmedPlayer::DAMAGESOUND == "Ding");
    CHECK_EQUAL(9, loaded.game().pbiota()->GetSize());
    loaded.tick();
    CHECK_EQUAL(10, loaded.game().pbiota()->GetSize());
    CHECK_EQUAL(lastId + 1, loaded.game().pbiota()->GetAt(8)->id());
}

POP_TEST(Save, pointersKeepTheirObjectsHoweverLongTheChain) {
    const Scratch scratch;
    pop::Play<Pond> play;
    Duckling* last = play.game().pmother;
    last->quacks.Add(3);
    play.game().decoy.setValue(42);
    for (int count = 0; count < 1500; ++count) last = last->pleader = new Duckling(&play.game());
    last->pleader = &play.game().decoy;
    play.save(scratch.path("s"));

    play.load(scratch.path("s"));
    int length = 0;
    for (last = play.game().pmother; last->pleader; last = last->pleader) ++length;
    CHECK(length == 1501 && last == &play.game().decoy && last->value() == 42);
    CHECK(play.game().pmother->quacks[0] == 3 && play.game().pmother->fixed);
}

POP_TEST(Save, aClassThatCannotBeSavedIsNamedAndTheOldFileKept) {
    const Scratch scratch;
    scratch.write("s", "an older save");
    pop::Play<cGame> play;
    new test::Puppet(&play.game());
    CHECK_FAILS(play.save(scratch.path("s")), "test::Puppet cannot be saved");
    CHECK_FAILS(pop::Play<test::Arena>().save(scratch.path("s")), "test::Arena cannot be saved");
    CHECK_EQUAL("an older save", scratch.read("s"));
}

POP_TEST(Save, aBadOneIsRefusedAndTheRunningGameUntouched) {
    const Scratch scratch;
    pop::Play<cGame> source;
    source.game().pplayer()->setListener(new Lopsided);
    source.save(scratch.path("lopsided"));
    const std::string bytes = scratch.read("lopsided");
    scratch.write("short", bytes.substr(0, bytes.size() - 1));
    scratch.write("damaged", std::string(bytes).replace(bytes.size() / 2, 3, "xyz"));
    scratch.write("newer", std::string(bytes).replace(8, 1, "\5"));

    pop::Play<cGame> play(4);
    pop::Play<cGame> twin(4);
    CHECK_FAILS(play.load(scratch.path("lopsided")), "Lopsided::Serialize must read what it wrote");
    CHECK_FAILS(play.load(scratch.path("short")), "short is damaged: it has been cut short");
    CHECK_FAILS(play.load(scratch.path("damaged")), "damaged is damaged: a checksum is wrong");
    CHECK_FAILS(play.load(scratch.path("newer")), "newer is a version 5 save");
    play.tick(30);
    twin.tick(30);
    CHECK_EQUAL(twin.hash(), play.hash());
}

namespace {

class cGameCounted : public cGame {
    DECLARE_SERIAL(cGameCounted)
public:
    cGameCounted() { ++built; }
    static inline int built = 0;
};
IMPLEMENT_SERIAL(cGameCounted, cGame, 0)

} // namespace

POP_TEST(Save, loadingRunsTheGamesConstructorOnceAndKeepsTheView) {
    const Scratch scratch;
    pop::Play<cGameCounted> play;
    play.save(scratch.path("s"));
    const CPopView* view = &play.view();
    cGameCounted::built = 0;
    play.load(scratch.path("s"));
    CHECK_EQUAL(1, cGameCounted::built);
    CHECK(view == &play.view());

    pop::Session session({.program = "counted"}, {{"counted", pop::makeGame<cGameCounted>}});
    cGameCounted::built = 0;
    session.load(scratch.path("s"));
    session.tick();
    CHECK_EQUAL(1, cGameCounted::built);
}

POP_TEST(Save, aVersion1FileStillOpens) {
    pop::Play<cGameSpacewar> play;
    play.load(POPKIT_SOURCE "/tests/document/version1.popsave");
    CHECK(play.doc().tickCount() == 40 && play.doc().launch().seed == 5 && play.game().wave() == 1);
    CHECK(play.game().pplayer()->speed() > 1 && play.view().viewMode() == pop::ViewMode::ride);
    CHECK_EQUAL(4, play.game().pbiota()->GetSize());
}

POP_TEST(Save, fromTheCommandLineTwoHalvesMakeTheWholeAndReplay) {
    const Scratch scratch;
    const std::string first = "down Space\nhold Left 70\n";
    const std::string second = "hold Up 30\nup Space\nwait 20\n";
    scratch.write("first", first);
    scratch.write("second", second);
    scratch.write("both", first + second);
    const std::string whole = scratch.pop("--headless --seed 8 --script both --state -").out;
    CHECK_CONTAINS(whole, "\"tick\": 120");
    scratch.pop("--headless --seed 8 --script first --save s");
    CHECK_EQUAL(
        whole,
        scratch.pop("--headless --load s --script second --record r --save s --state -").out);
    CHECK_EQUAL(whole, scratch.pop("--headless --load s --state -").out);
    CHECK_EQUAL(whole, scratch.pop("--headless --replay r --state -").out);
    const test::Outcome refused = scratch.pop("--headless --load r");
    CHECK_EQUAL(2, refused.status);
    CHECK_CONTAINS(refused.errors, "r is not a Popkit save");
}
