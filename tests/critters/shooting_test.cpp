#include "tests/support/support.h"

using test::Arena;

namespace {

int bulletsIn(cGame& game) {
    return game.pbiota()->count(RUNTIME_CLASS(cCritterBullet));
}

/// A bullet that covers 5 units in a tick, along +x.
template <class Bullet = cCritterBullet> Bullet* fastBullet(Arena& game, const cVector& position) {
    auto* bullet = new Bullet;
    game.add(bullet, TRUE);
    bullet->setMaxspeed(300);
    bullet->moveTo(position);
    bullet->setVelocity({300, 0});
    return bullet;
}

} // namespace

POP_TEST(Shooter, spaceFiresAtTheBooksRateWithTheShootersSpeedAdded) {
    pop::Play<Arena> play;
    play.game().pplayer()->setAttitude(cMatrix::zRotation(0.4f));
    play.game().pilot(new cListenerScooter, {-4, -2});
    play.script("wait 5\nhold Space+Up 10");
    CHECK_EQUAL(3, bulletsIn(play.game()));
    CHECK_NEAR(cVector(-1.61675f, -0.99238f), play.game().pbiota()->GetAt(1)->position());
    CHECK_NEAR(13, play.game().pbiota()->GetAt(1)->speed());
}

POP_TEST(Shooter, keepsOnlyItsNewestBulletsAndTheyDieAtTheEdge) {
    pop::Play<Arena> play;
    play.script("hold Space 60");
    CHECK_EQUAL(cCritterArmed::MAXBULLETS, bulletsIn(play.game()));
    play.tick(140);
    CHECK_EQUAL(0, bulletsIn(play.game()));
    CHECK(dynamic_cast<cCritterArmed*>(play.game().pplayer())->pbulletarray()->IsEmpty());
}

POP_TEST(Shooter, aClickAimsAndFiresOnlyWithTheShootCursor) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListener);
    play.script("wait 5\npointer 400 100\ntap LButton");
    CHECK_EQUAL(0, bulletsIn(play.game()));
    play.view().setCursor(AfxGetApp()->_hCursorPlay);
    play.script("tap LButton");
    CHECK_EQUAL(1, bulletsIn(play.game()));
    CHECK_NEAR(cVector::YAXIS, player->attitudeTangent());
}

POP_TEST(Shooter, aSensitivePlayerIsHurtByABump) {
    pop::Play<Arena> play;
    auto* player = dynamic_cast<cCritterArmedPlayer*>(play.game().pplayer());
    player->reset();
    player->setSensitive(TRUE);
    play.game().ball({2, 0}, {-2, 0});
    play.tick(60);
    CHECK_EQUAL(9, player->health());
    CHECK(play.doc().takeSounds() == std::vector<std::string>{"BONK"});
}

POP_TEST(Shooter, aRobotsSilverBulletsHurtOnlyItsTarget) {
    pop::Play<Arena> play;
    cCritter* player = play.game().pilot(new cListener);
    player->setHealth(5);
    auto* robot = play.game().ball<cCritterArmedRobot>({0, 5});
    robot->setTarget(player);
    robot->setBulletClass(RUNTIME_CLASS(cCritterBulletSilverMissile));
    robot->setWaitShoot(1);
    play.tick(95);
    CHECK(player->health() < 5);
    CHECK(!robot->shoot()->isTarget(play.game().ball({6, 6})));
    CHECK_FAILS(robot->setBulletClass(RUNTIME_CLASS(cCritter)),
                "cCritterArmedRobot cannot shoot a cCritter");
}

POP_TEST(Bullet, paysItsShooterAndOutlivesIt) {
    pop::Play<Arena> play;
    auto* gunner = play.game().ball<cCritterArmed>({});
    play.game().ball({3, 0})->setValue(6);
    gunner->shoot();
    play.tick(20);
    CHECK(gunner->score() == 6 && bulletsIn(play.game()) == 0);
    const cCritterBullet* orphan = gunner->shoot();
    gunner->die();
    play.tick();
    CHECK(!orphan->pshooter() && bulletsIn(play.game()) == 1);
}

POP_TEST(Bullet, F3_hitsTheFirstThingOnItsPathHoweverFast) {
    pop::Play<Arena> play;
    const pop::Ref<cCritter> behind = play.game().ball({3, 0});
    const pop::Ref<cCritter> first = play.game().ball({1.5f, 0.3f});
    const pop::Ref<cCritter> bullet = fastBullet(play.game(), {});
    play.tick();
    CHECK(!first && !bullet && behind);
}

POP_TEST(Bullet, hitsATargetBeforeAWallButNotOneBehindIt) {
    pop::Play<Arena> play;
    play.game().add(new cCritterWall({2.5f, -6}, {2.5f, 6}), TRUE);
    const pop::Ref<cCritter> exposed = play.game().ball({1.5f, 2});
    const pop::Ref<cCritter> sheltered = play.game().ball({3.8f, -2});
    fastBullet(play.game(), {0, 2});
    const cCritter* blocked = fastBullet(play.game(), {0, -2});
    play.tick();
    CHECK(!exposed && sheltered);
    CHECK(blocked->velocity().x() < 0 && blocked->position().x() < 2.5f);
}

POP_TEST(Bullet, isPutBackIfNothingComesOfTheHit) {
    struct Ghostly : cCritterBullet {
        BOOL collide(cCritter* pother) override {
            touches += touch(pother);
            return FALSE;
        }
        int touches = 0;
    };
    pop::Play<Arena> play;
    play.game().ball({1.5f, 0});
    play.game().ball({3, 0});
    const Ghostly* bullet = fastBullet<Ghostly>(play.game(), {});
    play.tick();
    CHECK_EQUAL(2, bullet->touches);
    CHECK_NEAR(cVector(5, 0), bullet->position());
}

POP_TEST(Bullet, aTeleportIsNeverSwept) {
    struct Jumper : cCritterBullet {
        void update(CPopView* /*pview*/, Real /*dt*/) override { _position = {9, 0}; }
    };
    pop::Play<Arena> play;
    const pop::Ref<cCritter> bystander = play.game().ball({7, 0});
    fastBullet<Jumper>(play.game(), {});
    play.tick();
    CHECK(bystander);
}

POP_TEST(Bullet, aRubberOneOnlyKnocksThingsAbout) {
    pop::Play<Arena> play;
    const cCritter* skittle = play.game().ball({3, 0});
    auto* gunner = play.game().ball<cCritterArmed>({});
    gunner->setBulletClass(RUNTIME_CLASS(cCritterBulletRubber));
    gunner->shoot();
    play.tick(20);
    CHECK(skittle->health() == 1 && skittle->velocity().x() > 5);
}
