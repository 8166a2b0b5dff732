// Saves and replays that meet a program whose classes have changed since.
#include "framework/document/internal/saves/save.h"
#include "framework/session/session.h"
#include "tests/support/coin.h"

namespace {

// Each class that ends in "Then" stands for an earlier version of the one that ends in "_Now".
struct ShipThen : cCritter {
    using cCritter::cCritter;
    int fuel = 1, ammo = 2, speed = 3, name = 4;
    std::vector<std::string> lost = {"a", "b"};
    pop::Ref<cSprite> lostRef;
    POP_FIELDS(ShipThen, cCritter, fuel, lost, lostRef, ammo, speed, name)
};
struct Ship_Now : cCritter {
    int ammo = 0, added = 77, fuel = 0;
    Real speed = 0;
    std::string name = "unnamed";
    POP_FIELDS(Ship_Now, cCritter, name, speed, ammo, added, fuel)
};

struct Tank : cCritter {
    using cCritter::cCritter;
    int fuel = 10;
    int ammo = 20;
};

#define TANK(Class, Base, schema, body)                                                            \
    struct Class : Base {                                                                          \
        DECLARE_SERIAL(Class)                                                                      \
        void Serialize(CArchive& ar) override {                                                    \
            Base::Serialize(ar);                                                                   \
            body;                                                                                  \
        }                                                                                          \
    };                                                                                             \
    IMPLEMENT_SERIAL(Class, Base, schema)

TANK(DeafThen, Tank, 1, ar.transfer(fuel, ammo))
TANK(Deaf_Now, Tank, 2, ar.transfer(ammo, fuel))
TANK(MoreThen, Tank, 0, ar.transfer(fuel))
TANK(More_Now, Tank, 1, ar.transfer(fuel, ammo))
TANK(AsksThen, Tank, 1, ar.transfer(fuel, ammo))
TANK(Asks_Now, Tank, VERSIONABLE_SCHEMA | 2,
     ar.GetObjectSchema() < 2 ? ar.transfer(fuel, ammo) : ar.transfer(ammo, fuel))
// Its own number would tell its base to read the new order.
TANK(HeirThen, AsksThen, 5, CHECK_EQUAL(5, ar.GetObjectSchema()))
TANK(Heir_Now, Asks_Now, 5, CHECK_EQUAL(5, ar.GetObjectSchema()))
TANK(BlabThen, DeafThen, 5, CHECK_EQUAL(5, ar.GetObjectSchema()))
TANK(Blab_Now, Deaf_Now, 5, CHECK_EQUAL(5, ar.GetObjectSchema()))

/// Saves a game that has the critter, and loads it with "Then" and "_Now" swapped in every name.
std::unique_ptr<CPopDoc> loadInOtherVersion(pop::PlayBase& play) {
    play.tick();
    const pop::Save save(pop::encodeSave(play.doc(), {}), "it");
    std::string document = save.document;
    for (std::size_t at = 0; at + 4 <= document.size(); ++at)
        if (const std::string word = document.substr(at, 4); word == "Then" || word == "_Now")
            document.replace(at, 4, word == "Then" ? "_Now" : "Then");
    CArchive keys;
    pop::InputQueue().Serialize(keys);
    return std::make_unique<CPopDoc>(
        nullptr, pop::Launch{.save = pop::saveFile.heading() + pop::frameRecord("") +
                                     pop::frameRecord(document) + pop::frameRecord(keys.bytes())});
}

template <class Saved> std::pair<int, int> fuelAndAmmoFrom() {
    pop::Play<pop::EmptyGame> play;
    auto* tank = new Saved;
    play.game().add(tank);
    tank->fuel = 1;
    tank->ammo = 2;
    const std::unique_ptr<CPopDoc> doc = loadInOtherVersion(play);
    const Tank& loaded = **doc->pbiota()->all<Tank>().begin();
    CHECK(typeid(loaded) != typeid(Saved));
    return {loaded.fuel, loaded.ammo};
}

/// Each critter whose id is one of these has its field go wrong in tick 12.
std::set<int> strayIds;

struct Gauge : cCritter {
    using cCritter::cCritter;
    int steady = 0, fuel = 0;
    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        if (++fuel == 12 && strayIds.contains(id())) fuel = 98;
    }
    POP_FIELDS(Gauge, cCritter, steady, fuel)
};

struct Gauges : pop::EmptyGame {
    Gauges() {
        for (int count = 0; count < 300; ++count) {
            auto* gauge = new Gauge(this);
            gauge->setSolid(FALSE);
            gauge->randomizePosition();
        }
    }
};

void runToEnd(const pop::Options& options, const pop::GameFactory& makeGame) {
    pop::Session session(options, {{"game", makeGame}});
    while (session.tick()) {
    }
    session.finish();
}

} // namespace

POP_TEST(Evolution, aSaveSurvivesFieldsBeingAddedRemovedReorderedAndRetyped) {
    pop::Play<pop::EmptyGame> play;
    auto* ship = new ShipThen(&play.game());
    ship->lostRef = (new cCritter(&play.game()))->psprite();
    const pop::LogCapture log;
    const std::unique_ptr<CPopDoc> doc = loadInOtherVersion(play);
    const Ship_Now& now = **doc->pbiota()->all<Ship_Now>().begin();
    CHECK(now.fuel == 1 && now.ammo == 2 && now.speed == 3 && now.added == 77 &&
          now.name == "unnamed");
    CHECK_EQUAL(3, log.lines().size());
    CHECK_CONTAINS(log.text(), "Ship_Now::lost, which POP_FIELDS no longer lists");
    CHECK_CONTAINS(log.text(), "Ship_Now::name as another type");
}

POP_TEST(Evolution, aRaisedSchemaIsReadIfSerializeAsksAndOtherwiseRefused) {
    CHECK(fuelAndAmmoFrom<AsksThen>() == std::pair(1, 2));
    CHECK(fuelAndAmmoFrom<HeirThen>() == std::pair(1, 2));
    CHECK_FAILS(fuelAndAmmoFrom<DeafThen>(),
                "older version of the game: its Deaf_Now has schema 1");
    CHECK_FAILS(fuelAndAmmoFrom<BlabThen>(), "have Deaf_Now::Serialize ask ar.GetObjectSchema()");
    CHECK_FAILS(fuelAndAmmoFrom<MoreThen>(),
                "older version of the game: its More_Now has schema 0");
    CHECK_FAILS(fuelAndAmmoFrom<Asks_Now>(), "newer version of the game");
}

POP_TEST(Evolution, aReplayThatDivergesOnlyInAListedFieldNamesTheTickCritterAndField) {
    const test::Scratch scratch;
    const pop::LogCapture log;
    const pop::Options replaying{.headless = true, .replay = scratch.path("r")};
    strayIds.clear();
    runToEnd({.headless = true, .ticks = 20, .record = replaying.replay}, pop::makeGame<Gauges>);
    runToEnd(replaying, pop::makeGame<Gauges>);
    CHECK_CONTAINS(log.text(), "verified: 20 ticks");
    CHECK(scratch.read("r").size() < 8000); // it does not hold 300 values a tick

    for (const auto& [first, last] :
         {std::pair(2, 2), {187, 187}, {301, 301}, {2, 301}, {90, 250}}) {
        strayIds.clear();
        for (int id = first; id <= last; ++id) strayIds.insert(id);
        const std::string error =
            test::errorFrom([&] { runToEnd(replaying, pop::makeGame<Gauges>); });
        const std::string start = "diverged at tick 12: it differs in the field fuel of Gauge ";
        CHECK_CONTAINS(error, start);
        CHECK_CONTAINS(error, ", which is now 98.");
        CHECK(strayIds.contains(std::stoi(error.substr(error.find(start) + start.size()))));
    }
}

POP_TEST(Evolution, aReplayNamesAListenersFieldAndIgnoresAFieldThatItLacks) {
    const test::Scratch scratch;
    const pop::LogCapture log;
    const auto gameWithFuel = [](std::optional<int> fuel) {
        return [fuel] {
            auto game = std::make_unique<pop::EmptyGame>();
            auto jet = std::make_unique<cListenerJet>();
            jet->fuel = fuel.value_or(0);
            if (fuel) game->pplayer()->setListener(std::move(jet));
            return game;
        };
    };
    const pop::Options recording{.headless = true, .ticks = 5, .record = scratch.path("r")};
    const pop::Options replaying{.headless = true, .replay = recording.record};
    runToEnd(recording, gameWithFuel(std::nullopt));
    runToEnd(replaying, gameWithFuel(99));
    CHECK_CONTAINS(log.text(), "verified: 5 ticks");
    runToEnd(recording, gameWithFuel(99));
    CHECK_FAILS(runToEnd(replaying, gameWithFuel(0)),
                "tick 0: it differs in the field fuel of the cListenerJet of cCritterPlayer 1");
}
