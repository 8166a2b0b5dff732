#include "tests/support/support.h"

#include "framework/core/internal/world.h"

using test::Arena;

POP_TEST(Health, damageWaitsOutTheSafeTimeAndPaysOnlyForAKill) {
    pop::Play<Arena> play;
    const pop::Ref<cCritter> critter = play.game().ball({});
    critter->setHealth(5);
    critter->setValue(7);
    CHECK_EQUAL(0, critter->damage(2));
    play.tick(16);
    critter->damage(2);
    CHECK_EQUAL(3, critter->health());
    play.tick(4);
    CHECK_EQUAL(7, critter->damage(9));
    CHECK_EQUAL(0, critter->health());
    play.tick();
    CHECK(!critter);
}

POP_TEST(Health, aShieldStopsDamage) {
    cCritter critter;
    critter.setShield(TRUE);
    critter.damage(5);
    CHECK_EQUAL(1, critter.health());
}

POP_TEST(Health, aScoreStepRewardsOnceACall) {
    cCritter critter;
    critter.setNewlevelscorestep(50);
    critter.setNewlevelreward(2);
    critter.addScore(49);
    CHECK_EQUAL(1, critter.health());
    critter.addScore(110);
    CHECK_EQUAL(3, critter.health());
}

POP_TEST(Health, aFixedLifetimeRunsOut) {
    pop::Play<Arena> play;
    const pop::Ref<cCritter> critter = play.game().ball({});
    critter->setUseFixedLifetime(TRUE);
    critter->setFixedLifetime(0.51f);
    play.tick(30);
    CHECK(critter);
    play.tick();
    CHECK(!critter);
}

POP_TEST(Health, F18_aCritterWithNoGameIsSafeToUse) {
    cCritter first;
    cCritter second;
    second.moveTo({1.5f, 0});
    first.setCollidePriority(5);
    first.die();
    CHECK_EQUAL(1.5f, first.distanceTo(&second));
    CHECK(first.health() == 0 && !first.pgame() && !first.pplayer());
    const std::unique_ptr<cCritter> twin(second.clone());
    CHECK(twin->plistener() && twin->position() == second.position());
    first.setListener(new cListenerCar);
    CHECK_FAILS(first.feellistener(1),
                "cListenerCar cannot read the controller until its cCritter is in a game");
    CHECK_FAILS(cCritterArmed().shoot(), "cCritterArmed cannot shoot until it is in a game");
}

POP_TEST(Timer, countsWholeTicks) {
    pop::Timer timer(0.2f);
    int ticks = 1;
    while (!timer.tick()) ++ticks;
    CHECK_EQUAL(12, ticks);
    CHECK(!timer.running() && !timer.tick());
}

POP_TEST(Effects, playOutAfterTheGameIsOverAndChangeNoHash) {
    pop::Play<Arena> quiet;
    pop::Play<Arena> loud;
    quiet.game().setGameover(TRUE);
    loud.game().setGameover(TRUE);
    pop::burst({}, CN_RED);
    const pop::Particles& particles = pop::World::of(loud.game()).particles;
    CHECK(particles.count() > 10);
    quiet.tick(61);
    loud.tick(61);
    CHECK_EQUAL(0, particles.count());
    CHECK_EQUAL(quiet.hash(), loud.hash());
}

POP_TEST(Health, respawnGivesBackTheHealthThatTheConstructorSet) {
    struct Tough : cCritter {
        Tough() { setHealth(5); }
    };
    struct Fragile : cCritterArmedPlayer {
        Fragile() { setHealth(1); }
    };
    pop::Play<test::Arena> play;
    const auto healthAfterRespawn = [&](cCritter* player) {
        play.game().setPlayer(player);
        play.tick();
        player->setHealth(2);
        play.game().respawn();
        player->setHealth(3);
        play.game().respawn();
        return player->health();
    };
    CHECK_EQUAL(5, healthAfterRespawn(new Tough));
    CHECK_EQUAL(1, healthAfterRespawn(new Fragile));
    CHECK_EQUAL(1, healthAfterRespawn(new cCritter));
    CHECK_EQUAL(10, healthAfterRespawn(new cCritterArmedPlayer));
}

POP_TEST(Health, theFirstHealthIsSavedAndCloned) {
    const test::Scratch scratch;
    pop::Play<pop::EmptyGame> play;
    play.game().setPlayer(new cCritter);
    play.game().pplayer()->setHealth(5);
    play.game().pplayer()->damage(2);
    play.save(scratch.path("s"));
    play.load(scratch.path("s"));
    const std::unique_ptr<cCritter> twin(play.game().pplayer()->clone());
    CHECK_EQUAL(3, twin->health());
    twin->reset();
    CHECK_EQUAL(5, twin->health());
}
