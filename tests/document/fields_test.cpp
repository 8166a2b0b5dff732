// POP_FIELDS: what a listed field gets, with no other code.
#include "framework/document/internal/inspection/basicfields.h"
#include "framework/document/internal/inspection/fields.h"
#include "framework/document/internal/inspection/json.h"
#include "framework/document/internal/inspection/state.h"
#include "tests/support/coin.h"

#include <algorithm>
#include <set>

namespace {

class Stranger;

struct Packed : cCritter {
    enum class Mood : std::uint8_t { calm, cross };
    using cCritter::cCritter;

    int whole = 0;
    std::uint64_t bits = 0;
    Real real = 0;
    double fine = 0;
    bool flag = false;
    Mood mood = Mood::calm;
    std::string text;
    CString bookText;
    cVector place;
    cMatrix frame;
    pop::Timer timer;
    pop::Ref<cCritter> friendly;
    pop::Ref<Stranger> undefined;
    std::vector<bool> flags;
    std::array<std::vector<cVector>, 2> paths;
    POP_FIELDS(Packed, cCritter, whole, bits, real, fine, flag, mood, text, bookText, place, frame,
               timer, friendly, undefined, flags, paths)
};

const std::vector<std::function<void(Packed&)>> changes = {
    [](Packed& p) { p.whole = -7; },
    [](Packed& p) { p.bits = UINT64_MAX; },
    [](Packed& p) { p.real = 0.4f; },
    [](Packed& p) { p.fine = 1e300; },
    [](Packed& p) { p.flag = true; },
    [](Packed& p) { p.mood = Packed::Mood::cross; },
    [](Packed& p) { p.text = "Amélie \"1\""; },
    [](Packed& p) { p.bookText = "two words"; },
    [](Packed& p) {
        p.place = {1, 2, 3};
    },
    [](Packed& p) {
        p.frame = cMatrix::translation({4, 5, 6});
    },
    [](Packed& p) { p.timer.start(0.5f); },
    [](Packed& p) { p.friendly = p.pplayer(); },
    [](Packed& p) {
        p.flags = {true, false};
    },
    [](Packed& p) {
        p.paths[1] = {{7, 8}};
    }};

const char* const changedFields = R"({"whole": -7, "bits": 18446744073709551615, "real": 0.4,
    "fine": 1e300, "flag": true, "mood": 1, "text": "Amélie \"1\"", "bookText": "two words",
    "place": [1, 2, 3], "frame": [[1, 0, 0, 4], [0, 1, 0, 5], [0, 0, 1, 6], [0, 0, 0, 1]],
    "timer": 0.5, "friendly": 1, "undefined": null, "flags": [true, false],
    "paths": [[], [[7, 8, 0]]]})";

pop::ExactJson stateOf(pop::PlayBase& play) {
    return pop::parseJson(pop::stateAsJson(play.doc()));
}

/// The book's style above a list, and another list above that.
class Lower : public cCritterBullet {
    int _same = 0;
    POP_FIELDS(Lower, cCritterBullet, _same)
    int _stillPrivate = 0;

public:
    int& lower() { return _same; }
    int unused() const { return _stillPrivate; }
};
struct Middle : Lower {
    DECLARE_SERIAL(Middle)
    int middle = 0;
    int lowerWhenLoaded = 0;
    void copy(cCritter* pcritter) override {
        Lower::copy(pcritter);
        middle = dynamic_cast<Middle&>(*pcritter).middle;
    }
    void Serialize(CArchive& ar) override {
        Lower::Serialize(ar);
        ar.transfer(middle);
        lowerWhenLoaded = lower();
    }
};
IMPLEMENT_SERIAL(Middle, Lower, 0)
struct Upper : Middle {
    POP_FIELDS(Upper, Middle, _same)
    int _same = 0;
};

template <class Class> constexpr bool showsItsPrivates = requires(Class& object) {
    object._stillPrivate;
};

template <class Base> struct Counting : Base {
    int count = 0;
    POP_FIELDS(Counting, Base, count)
};
struct Steering : OkAvatarController {
    void update(float /*dt*/, const OkInputState& /*input*/, OkObject& /*controlled*/) override {}
};

} // namespace

POP_TEST(Fields, ofEveryTypeAreHashedSavedClonedAndInTheState) {
    const test::Scratch scratch;
    pop::Play<pop::EmptyGame> play;
    auto* packed = new Packed(&play.game());
    play.tick();
    std::set<std::uint64_t> hashes = {play.hash()};
    for (const auto& change : changes) {
        change(*packed);
        CHECK(hashes.insert(play.hash()).second);
    }
    play.game().add(packed->clone(), TRUE);
    play.save(scratch.path("s"));
    pop::Play<pop::EmptyGame> loaded;
    loaded.load(scratch.path("s"));
    CHECK_EQUAL(play.hash(), loaded.hash());
    for (const int index : {1, 2})
        CHECK_EQUAL(pop::parseJson(changedFields), stateOf(loaded)["critters"][index]["fields"]);
    CHECK(!stateOf(loaded).contains("fields") && !stateOf(loaded)["player"].contains("fields"));
}

POP_TEST(Fields, ofTheGameAreAtTheTopOfTheState) {
    pop::Play<cGameCoins> play;
    play.tick(3);
    CHECK_EQUAL(R"({"ticksPlayed":3,"coin":2})", stateOf(play)["fields"].dump());
    CHECK_EQUAL(R"({"_worth":1})", stateOf(play)["critters"][1]["fields"].dump());
}

POP_TEST(Fields, mixWithTheBooksStyleAndLeaveAccessAsItWas) {
    static_assert(!showsItsPrivates<Lower>);
    Upper original;
    original.lower() = 1;
    original.middle = 2;
    original._same = 3;
    CArchive out;
    out << &original;
    CArchive directOut;
    original.Serialize(directOut);

    CArchive in(out.bytes());
    Upper* loaded = nullptr;
    in >> loaded;
    const std::unique_ptr<Upper> owner(loaded);
    Upper direct;
    CArchive directIn(directOut.bytes());
    direct.Serialize(directIn);
    const std::unique_ptr<cCritter> twin(original.clone());
    for (Upper* each : {loaded, &direct, dynamic_cast<Upper*>(twin.get())})
        CHECK(each->lower() == 1 && each->middle == 2 && each->_same == 3);
    CHECK_EQUAL(1, loaded->lowerWhenLoaded);
    CHECK(original.IsKindOf(RUNTIME_CLASS(Lower)) &&
          Lower().GetRuntimeClass() == RUNTIME_CLASS(Lower));
}

POP_TEST(Fields, workInEveryKindOfObjectEvenInALocalClass) {
    struct Local : cSprite {
        int count = 0;
        POP_FIELDS(Local, cSprite, count)
    };
    const test::Scratch scratch;
    const pop::LogCapture idleClasses;
    pop::Play<pop::EmptyGame> play;
    auto* listener = new Counting<cListenerCar>;
    auto* force = new Counting<cForceDrag>;
    auto* child = new Local;
    auto* sprite = new Counting<cSpriteComposite>;
    auto* camera = new Counting<OkCamera>;
    auto* controller = new Counting<Steering>;
    sprite->add(child);
    play.game().pplayer()->setListener(listener);
    play.game().pplayer()->addForce(force);
    play.game().pplayer()->setSprite(sprite);
    OkCore::addCamera(camera);
    new OkAvatar(new cCritter(&play.game()), controller);
    play.tick();
    for (int* count : {&listener->count, &force->count, &child->count, &sprite->count,
                       &camera->count, &controller->count}) {
        const std::uint64_t before = play.hash();
        *count = 5;
        CHECK(play.hash() != before);
    }
    std::vector<pop::FieldSection> sections = pop::sectionsOf(play.game());
    for (cCritter* critter : *play.game().pbiota())
        for (const pop::FieldSection& section : pop::sectionsOf(*critter))
            sections.push_back(section);
    for (const pop::FieldSection& section : sections)
        if (section.title.find("Counting<") != std::string::npos)
            play.commandNow(pop::editCommand(section.id, section.part, "count", "6"));
    for (const int count :
         {listener->count, force->count, sprite->count, camera->count, controller->count})
        CHECK_EQUAL(6, count);
    play.save(scratch.path("s"));
    pop::Play<pop::EmptyGame> loaded;
    loaded.load(scratch.path("s"));
    CHECK_EQUAL(play.hash(), loaded.hash());
    CHECK_EQUAL(
        6, dynamic_cast<Counting<cForceDrag>&>(*std::unique_ptr<cForce>(force->clone())).count);
}

POP_TEST(Fields, canBeEditedARowAtATime) {
    using Part = pop::FieldSection;
    pop::Play<cGameCoins> play;
    auto* packed = new Packed(&play.game());
    auto* gravity = new cForceGravity;
    packed->addForce(gravity);
    packed->paths[1].resize(2);
    const auto edit = [&](int id, int part, const char* label, const char* text) {
        play.commandNow(pop::editCommand(id, part, label, text));
    };
    for (const auto& [label, text] : {std::pair("whole", "99999999999"),
                                      {"flag", "true"},
                                      {"text", " a b "},
                                      {"timer", "2"},
                                      {"paths[1][1]", "1 2 3"},
                                      {"paths[1][7]", "1 1 1"},
                                      {"gone", "1"},
                                      {"friendly", "1"}})
        edit(packed->id(), Part::critter, label, text);
    CHECK(packed->whole == INT32_MAX && packed->flag && packed->text == " a b " &&
          !packed->friendly);
    CHECK(packed->timer.secondsLeft() == 2 &&
          packed->paths[1] == (std::vector<cVector>{{}, {1, 2, 3}}));
    edit(packed->id(), Part::firstForce, "_intensity", "3");
    edit(1, Part::listener, "fuel", "4");
    edit(0, Part::game, "ticksPlayed", "5");
    CHECK(gravity->intensity() == 3 && play.game().ticksPlayed == 5);
    CHECK_EQUAL(4, dynamic_cast<cListenerJet&>(*play.game().pplayer()->plistener()).fuel);
    CHECK_FAILS(edit(packed->id(), Part::critter, "real", "much"),
                "An edit of real needs a number");
}

POP_TEST(Consumer, aFieldThatCannotBeListedGetsACompileErrorThatSaysWhatToDo) {
    const test::Scratch scratch;
    scratch.write("wrong.cpp", R"(#include <popkit.h>
        #include <map>
        struct A : cCritter { cCritter* boss; POP_FIELDS(A, cCritter, boss) };
        struct B : cCritter { std::map<int, int> bag; POP_FIELDS(B, cCritter, bag) };
        struct C : cCritter { const int most = 1; POP_FIELDS(C, cCritter, most) };
        struct D : cCritter { POP_FIELDS(C, cCritter) };)");
    const test::Outcome outcome = scratch.shell(
        R"(c++ -std=c++20 -fsyntax-only -I "$SOURCE" -I "$SOURCE/framework" wrong.cpp 2>&1 | grep error)");
    for (const char* part : {"declare the field as pop::Ref<cCritter>", "A field may be a number",
                             "cannot list a const field", "that of the class that it is in"})
        CHECK_CONTAINS(outcome.out, part);
    CHECK_EQUAL(4, std::count(outcome.out.begin(), outcome.out.end(), '\n'));
}

POP_TEST(Fields, theInspectorShowsABoxAndWhatItStandsOn) {
    pop::Play<test::Arena> play;
    cCritter* crate = play.game().ball({0, 2});
    crate->setBox(2, 1);
    crate->addForce(new cForceGravity(25, -cVector::YAXIS));
    new cCritterWall({-3, 0}, {3, 0}, 0.5f, 0, &play.game());
    CHECK_EQUAL("none", pop::basicsOf(*crate).rows.back().text);
    play.tick(60);
    const std::vector<pop::FieldRow> rows = pop::basicsOf(*crate).rows;
    CHECK(rows.end()[-2].text.starts_with("2 1 "));
    CHECK_CONTAINS(rows.back().text, "cCritterWall ");
}
