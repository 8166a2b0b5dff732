// A save may hold any whole number. Under `make debug`, a sum that overflows on one fails a test.
#include "framework/core/internal/world.h"
#include "tests/fuzz/targets.h"
#include "tests/games/lightsamples.h"
#include "tests/games/sample.h"
#include "tests/support/menagerie.h"
#include "tests/support/support.h"

#include <climits>

using test::Sample;

namespace {

// A subclass may name its base's protected fields.
struct GameFields : cGame {
    static constexpr auto seeds = &GameFields::_seedcount;
    static constexpr auto level = &GameFields::_level;
    static constexpr auto maxScore = &GameFields::_maxscore;
    static constexpr auto correction = &GameFields::_scorecorrection;
};

struct CritterFields : cCritter {
    static constexpr std::array all = {&CritterFields::_health, &CritterFields::_score,
                                       &CritterFields::_value, &CritterFields::_newlevelreward};
};

/// Null if the archive is refused.
cSprite* loadSprite(const std::string& bytes) {
    try {
        cSprite* psprite = nullptr;
        CArchive(bytes) >> psprite;
        return psprite;
    } catch (const pop::Error&) {
        return nullptr;
    }
}

/// One of each stock class, as an archive's bytes. Those that hold others are given two.
std::vector<std::string> savedStockSprites() {
    std::vector<std::string> archives;
    for (const CRuntimeClass* pclass : test::builtInClasses()) {
        if (!pclass->IsDerivedFrom(RUNTIME_CLASS(cSprite))) continue;
        const std::unique_ptr<CObject> sprite(pclass->CreateObject());
        if (auto* composite = dynamic_cast<cSpriteComposite*>(sprite.get()))
            for (const int corners : {3, 4}) composite->add(new cPolygon(corners));
        CArchive ar;
        ar << sprite.get();
        archives.push_back(ar.bytes());
    }
    return archives;
}

} // namespace

POP_TEST(Extremes, aSaveIsRefusedIfAGamesFigureIsNearAnOverflow) {
    const test::Scratch scratch;
    for (const auto field : {GameFields::seeds, GameFields::level, GameFields::maxScore}) {
        for (const int extreme : {INT_MIN, INT_MAX}) {
            pop::Play<cGame> play;
            play.game().*field = extreme;
            play.save(scratch.path("s"));
            CHECK_FAILS(play.load(scratch.path("s")), "holds " + std::to_string(extreme));
        }
    }
}

POP_TEST(Extremes, eachSamplePlaysOnFromTheWildestFiguresThatASaveMayHold) {
    const test::Scratch scratch;
    for (const pop::GameEntry& entry : test::lightSamples()) {
        for (const int extreme : {INT_MIN, INT_MAX}) {
            Sample original(entry);
            cGame& game = *original.doc().pgame();
            game.*GameFields::seeds = -100'000;
            game.*GameFields::level = game.*GameFields::maxScore = pop::truncated(Real(extreme));
            game.*GameFields::correction = extreme;
            for (const auto field : CritterFields::all) {
                game.pplayer()->*field = extreme;
                for (int index = 0; index < game.pbiota()->GetSize(); ++index)
                    game.pbiota()->GetAt(index)->*field = extreme;
            }
            original.save(scratch.path("s"));
            Sample loaded(entry);
            loaded.load(scratch.path("s"));
            for (Sample* sample : {&original, &loaded}) {
                sample->script("hold Space+Up 20");
                sample->view().OnDraw();
            }
            CPPUNIT_ASSERT_EQUAL_MESSAGE(entry.name, original.hash(), loaded.hash());
        }
    }
}

POP_TEST(Extremes, aStockSpriteThatLoadsCanBeAnimatedAndDrawn) {
    pop::Play<pop::EmptyGame> play;
    const pop::LogCapture quiet;
    auto* wearer = new cCritter(&play.game());
    int refusals = 0;
    int shown = 0;
    for (const std::string& archive : savedStockSprites()) {
        for (const std::string& spoiled : fuzz::withEachExtreme(archive)) {
            cSprite* psprite = loadSprite(spoiled);
            ++(psprite ? shown : refusals);
            if (!psprite) continue;
            wearer->setSprite(psprite);
            psprite->animate(10, wearer);
            play.view().OnDraw();
        }
    }
    CHECK(refusals > 0 && shown > refusals);
}

POP_TEST(Extremes, aGameWithNoIdsLeftRefusesACritterAndLeavesItFree) {
    pop::Play<pop::EmptyGame> play;
    auto* gunner = new cCritterArmed(&play.game());
    pop::World& world = pop::World::of(play.game());
    CArchive saved;
    world.Serialize(saved);
    CArchive spent(fuzz::withEachExtreme(saved.bytes())[2]); // the last id given is now INT_MAX
    world.Serialize(spent);

    CHECK_FAILS(gunner->shoot(), "has no ids left");
    cCritter latecomer;
    CHECK_FAILS(play.game().add(&latecomer), "has no ids left");
    CHECK(latecomer.pgame() == nullptr);
}
