// A field that `copy` forgets shows as a difference between what a thing and its clone save.
#include "tests/games/lightsamples.h"
#include "tests/games/sample.h"
#include "tests/support/menagerie.h"
#include "tests/support/support.h"

#include <fmt/ranges.h>
#include <set>

using test::Sample;

namespace {

std::string savedFieldsOf(CObject& object) {
    CArchive ar;
    ar << &object;
    return ar.bytes();
}

template <class Part> void checkClone(Part& original) {
    const std::unique_ptr<Part> twin(original.clone());
    CPPUNIT_ASSERT_MESSAGE(pop::className(original),
                           savedFieldsOf(*twin) == savedFieldsOf(original));
}

/// What its own classes save. The stock bases are left out: they save its id, who shot whom, and
/// which critters a map has made.
std::string addedFieldsOf(cCritter& critter) {
    CArchive base;
    CArchive whole;
    if (auto* armed = dynamic_cast<cCritterArmed*>(&critter))
        armed->cCritterArmed::Serialize(base);
    else if (auto* bullet = dynamic_cast<cCritterBullet*>(&critter))
        bullet->cCritterBullet::Serialize(base);
    else if (auto* map = dynamic_cast<pop::TileMap*>(&critter))
        map->pop::TileMap::Serialize(base);
    else
        critter.cCritter::Serialize(base);
    critter.Serialize(whole);
    return whole.bytes().substr(base.bytes().size());
}

} // namespace

POP_TEST(Clones, everyStockSpriteAndForceIsCopiedWhole) {
    pop::Play<cGame> play;
    test::addMenagerie(play.game());
    play.tick(20);
    const cBiota& biota = *play.game().pbiota();
    CHECK(biota.GetSize() > 50);
    for (int index = 0; index < biota.GetSize(); ++index) {
        cSprite& sprite = *biota[index]->psprite();
        sprite.randomize(~0);
        sprite.setCenter({0.1f, 0.2f});
        sprite.setLineWidth(3);
        checkClone(sprite);
        biota[index]->pforcearray()->forEach([](cForce& force) {
            force.setIntensity(0.7f);
            const auto* tied = dynamic_cast<cForceObject*>(&force);
            if (!tied || !tied->pnode()) checkClone(force); // a node would save the whole game
        });
    }
}

POP_TEST(Clones, settingsThatChanceNeverTouchesAreCopiedToo) {
    const pop::Play<pop::EmptyGame> play;
    cSpriteIcon icon(IDB_UFO, FALSE);
    icon.setSize(3, 2);
    icon.setTiled(TRUE, 4);
    icon.setTurnsIn2D(TRUE);
    checkClone<cSprite>(icon);

    cSpriteQuakeOgro figure;
    figure.setstate(MODEL_RUN);
    figure.setFrameRate(3);
    figure.setCorrectionPercents({0.1f, 0.2f, 0.3f});
    checkClone<cSprite>(figure);

    cSpriteTextureBox box({-3, -2, -1}, {1, 2, 3});
    box.setSideColors(CN_RED);
    box.setSideTexture(LOZ, IDB_BIGSKY, 2);
    box.setSideInvisible(HIZ);
    checkClone<cSprite>(box);

    cSpriteLoop loop;
    for (const int corners : {3, 4}) loop.add(new cPolygon(corners));
    loop.setFlipwait(0.7f);
    loop.setShowIndex(1);
    checkClone<cSprite>(loop);
}

POP_TEST(Clones, everySamplesCrittersAndSpritesAreCopiedWhole) {
    std::set<std::string> incomplete;
    for (const pop::GameEntry& game : test::lightSamples()) {
        Sample sample(game);
        sample.script(test::demoOf(game));
        const cBiota& biota = *sample.doc().pgame()->pbiota();
        for (int index = 0; index < biota.GetSize(); ++index) {
            cCritter& original = *biota[index];
            const std::unique_ptr<cCritter> twin(original.clone());
            if (addedFieldsOf(*twin) != addedFieldsOf(original))
                incomplete.insert(pop::className(original));
            if (savedFieldsOf(*twin->psprite()) != savedFieldsOf(*original.psprite()))
                incomplete.insert(pop::className(*original.psprite()));
        }
    }
    CHECK_EQUAL("", fmt::format("{}", fmt::join(incomplete, " ")));
}
