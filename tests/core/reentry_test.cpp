#include "tests/support/support.h"

using test::Arena;
using test::Puppet;

POP_TEST(Reentry, F5_aCritterMayPurgeItselfFromUpdate) {
    std::string trace;
    pop::Play<Arena> play;
    auto* purger = play.game().ball<Puppet>({});
    play.game().ball<Puppet>({4, 0})->onUpdate = [&] { trace += "a purged critter ran, "; };
    purger->onDestroy = [&] { trace += "destroyed"; };
    purger->onUpdate = [&] {
        purger->pgame()->pbiota()->purgeNonPlayerCritters();
        trace += "still running, ";
    };
    play.tick();
    CHECK_EQUAL("still running, destroyed", trace);
}

POP_TEST(Reentry, F5_collideMayPurgeSwapThePlayerAndChangePriorities) {
    int calls = 0;
    pop::Play<Arena> play;
    for (int index = 0; index < 6; ++index) {
        auto* puppet = play.game().ball<Puppet>({0.2f * index, 0});
        puppet->onCollide = [&, puppet](cCritter* other) {
            ++calls;
            puppet->setCollidePriority(900);
            play.game().setPlayer(new cCritterPlayer);
            play.game().pbiota()->purgeCritters();
            other->addScore(1);
        };
    }
    play.tick(2);
    CHECK_EQUAL(1, calls);
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Reentry, aListenerMayReplaceItself) {
    pop::Play<Arena> play;
    const auto alive = std::make_shared<int>();
    long ownersAfterSwap = 0;
    cCritter* player = play.game().pilot(new test::CallListener([&, alive](cCritter* p) {
        p->setListener(new cListenerArrow);
        ownersAfterSwap = alive.use_count();
    }));
    play.script("hold Right 2");
    CHECK(ownersAfterSwap == 2 && alive.use_count() == 1);
    CHECK_EQUAL(3, player->velocity().x());
}

POP_TEST(Reentry, aForceMayReplaceAllTheForces) {
    struct OneShot : cForce {
        cVector force(cCritter* pcritter) override {
            pcritter->clearForcearray();
            pcritter->addForce(new OneShot);
            return _intensity * pcritter->mass() * cVector::XAXIS;
        }
    };
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({});
    critter->addForce(new OneShot);
    critter->addForce(new cForceGravity);
    play.tick();
    CHECK_NEAR(cVector(5, 0), critter->acceleration());
}

POP_TEST(Reentry, aSpriteMayReplaceItself) {
    struct Egg : cSprite {
        void animate(Real /*dt*/, cCritter* powner) override {
            powner->setSprite(new cPolygon(3));
            powner->setRadius(2 * _radius);
        }
    };
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({});
    critter->setSprite(new Egg);
    play.tick(2);
    CHECK_NEAR(1.1, critter->radius());
}

POP_TEST(Reentry, aDestructorMayUseItsGame) {
    pop::Play<Arena> play;
    auto* puppet = play.game().ball<Puppet>({});
    puppet->onDestroy = [puppet] {
        puppet->pplayer()->addScore(5);
        new cCritter(puppet->pgame());
    };
    puppet->die();
    play.tick(2);
    CHECK(play.game().score() == 5 && play.game().pbiota()->GetSize() == 2);
}

POP_TEST(Reentry, randomMischiefFromCallbacksLeavesTheBiotaSound) {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        cRandomizer dice(seed);
        std::function<void(cCritter*)> meddle;
        pop::Play<Arena> play(seed);
        Arena& game = play.game();
        cBiota& biota = *game.pbiota();
        const auto spawn = [&] {
            auto* puppet = game.ball<Puppet>(cRealBox(4, 4).randomVector(), {1, 2});
            puppet->onUpdate = [&, puppet] { meddle(puppet); };
            puppet->onCollide = meddle;
            puppet->setListener(new test::CallListener(meddle));
        };
        meddle = [&](cCritter* self) {
            game.pplayer();
            if (biota.GetSize() == 0) return;
            cCritter* other = biota[static_cast<int>(dice.random(biota.GetSize()))];
            switch (dice.random(60)) {
            case 0: delete other; break;
            case 1: self->die(); break;
            case 2: biota.purgeCritters(); break;
            case 3: game.setPlayer(other, dice.randomBOOL()); break;
            case 4: self->addForce(new cForceObjectSeek(other, 1)); break;
            case 5: self->setTarget(other); break;
            case 6: other->makeServiceRequest("move_to_front"); break;
            case 7: other->setListener(new cListenerCar); break;
            case 8: spawn(); break;
            default: break;
            }
        };
        for (int tick = 0; tick < 150; ++tick) {
            for (int count = biota.GetSize(); count < 8; ++count) spawn();
            play.tick();
            for (int index = 0; index < biota.GetSize(); ++index)
                CHECK_EQUAL(index, biota._index(biota[index]));
            CHECK_EQUAL(game.visibleplayer() ? 0 : cBiota::NOINDEX, biota._index(game.pplayer()));
        }
    }
}
