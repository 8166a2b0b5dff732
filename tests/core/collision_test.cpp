#include "tests/support/support.h"

using test::Arena;
using test::Puppet;

POP_TEST(Collision, unequalMassesBounceAsInTheBook) {
    pop::Play<Arena> play;
    cCritter* heavy = play.game().ball({-1.2f, 0}, {2, 0});
    cCritter* light = play.game().ball({1, 0.5f}, {-1, 0});
    heavy->setRadius(0.7f);
    light->setRadius(0.4f);
    light->setDensity(2);
    play.tick(40);
    CHECK_NEAR(cVector(-0.20078f, -0.17585f), heavy->position());
    CHECK_NEAR(cVector(2.42161f, 1.80085f), light->velocity());
}

POP_TEST(Collision, F10_overlappingCrittersThatArePartingGoOn) {
    pop::Play<Arena> play;
    const cCritter* left = play.game().ball({-0.2f, 0}, {-1, 0});
    const cCritter* right = play.game().ball({0.2f, 0}, {1, 0});
    play.tick();
    CHECK(left->velocity().x() == -1 && right->velocity().x() == 1);
    CHECK_NEAR(1, left->distanceTo(right));
}

POP_TEST(Collision, F10_aBallReboundsFromAFixedOneOfEqualMass) {
    pop::Play<Arena> play;
    cCritter* post = play.game().ball({});
    post->setFixedflag(TRUE);
    const cCritter* ball = play.game().ball({-1.5f, 0}, {2, 0});
    play.tick(30);
    CHECK_NEAR(cVector(-2, 0), ball->velocity());
    CHECK(post->position().isZero());
}

POP_TEST(Collision, F10_prioritiesKeepTheirFractions) {
    cCritter lower;
    cCritter higher;
    lower.setCollidePriority(100.2f);
    higher.setCollidePriority(100.7f);
    CHECK_EQUAL(cCollider::COLLIDEASARG, lower.collidesWith(&higher));
    CHECK_EQUAL(cCollider::COLLIDEASCALLER, higher.collidesWith(&lower));
}

POP_TEST(Collision, F3_crittersTouchAcrossAWrappingEdgeOrCorner) {
    pop::Play<Arena> play;
    play.game().pplayer()->moveTo({});
    cCritter* east = play.game().ball({11.3f, 0}, {1, 0});
    cCritter* west = play.game().ball({-11.8f, 0});
    cCritter* northeast = play.game().ball({11.9f, 7.4f});
    cCritter* southwest = play.game().ball({-11.4f, -7.95f});
    CHECK(east->touch(west) && northeast->touch(southwest));
    play.tick();
    CHECK_NEAR(cVector(1, 0), west->velocity());
    CHECK_NEAR(1, northeast->wrappedOffsetTo(southwest).magnitude());
    west->setWrapflag(cCritter::BOUNCE);
    CHECK(east->wrappedOffsetTo(west).magnitude() > 20);
}

POP_TEST(Collider, aStudentsCritterIsOfferedEveryPartnerUntilItSetsAReach) {
    std::vector<int> offered;
    pop::Play<Arena> play;
    auto* magnet = play.game().ball<Puppet>({});
    magnet->setCollidePriority(cCollider::CP_PLAYER + 1);
    magnet->onCollide = [&](cCritter* other) { offered.push_back(other->id()); };
    const int distant = play.game().ball({9, 0})->id();
    const int nearby = play.game().ball({0, 2.9f})->id();
    play.tick();
    CHECK(offered == std::vector<int>({play.game().pplayer()->id(), distant, nearby}));
    offered.clear();
    magnet->setCollideReach(2);
    play.tick();
    CHECK(offered == std::vector<int>({nearby}));
}

POP_TEST(Collider, theNewerCallsUnlessPriorityOrAVetoSaysOtherwise) {
    std::string callers;
    pop::Play<Arena> play;
    auto* older = play.game().ball<Puppet>({-3, 0});
    auto* newer = play.game().ball<Puppet>({3, 0});
    older->onCollide = [&](cCritter* other) { callers += other == newer ? "o" : ""; };
    newer->onCollide = [&](cCritter* other) { callers += other == older ? "n" : ""; };
    play.tick(2);
    older->setCollidePriority(105);
    play.tick(2);
    older->setFixedflag(TRUE);
    newer->setFixedflag(TRUE);
    play.tick(2);
    CHECK_EQUAL("nnoo", callers);
}

POP_TEST(Collider, pairsWithAWallComeFirst) {
    std::string order;
    pop::Play<Arena> play;
    play.game().setPlayer(new cCritter, FALSE);
    play.game().ball({});
    play.game().ball<Puppet>({3, 0})->onCollide = [&](cCritter*) { order += 'b'; };
    auto* wall = play.game().ball<Puppet>({6, 0});
    wall->setCollidePriority(cCollider::CP_WALL);
    wall->onCollide = [&](cCritter*) { order += 'w'; };
    play.tick();
    CHECK_EQUAL("wwb", order);
}

POP_TEST(Collider, F2_scatteredCrittersAreNotAskedAboutEachOther) {
    static int questions = 0;
    struct Counter : cCritter {
        explicit Counter(cGame* pgame) : cCritter(pgame) { setCollideReach(0); }
        int collidesWith(cCritter* pother) override {
            ++questions;
            return cCritter::collidesWith(pother);
        }
    };
    pop::Play<Arena> play;
    play.game().setBorder(400, 400);
    for (int row = 0; row < 50; ++row)
        for (int column = 0; column < 100; ++column)
            play.game().ball<Counter>(-1.5f * cVector(column, row));
    play.game().ball<Counter>({0.9f, 0});
    play.tick();
    CHECK_EQUAL(2, questions);
    play.game().pbiota()->purgeCritters();
    CHECK_EQUAL(1, play.game().pbiota()->GetSize());
}

POP_TEST(Collider, hintsOnceWhenOfferingEveryPartnerGetsCostly) {
    pop::Play<Arena> play;
    play.game().setBorder(3000, 100);
    for (int index = 0; index < 510; ++index) play.game().ball<Puppet>(cVector(2 * index, 0));
    const pop::LogCapture log;
    play.tick(2);
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(
        log.text(),
        "If test::Puppet::collide acts only on what it touches, call setCollideReach(0)");
}

POP_TEST(Collision, eachCritterLosesSpeedByItsOwnBounciness) {
    pop::Play<test::Arena> play;
    cCritter* soft = play.game().ball({-1.03f, 0}, {2, 0});
    cCritter* firm = play.game().ball({1, 0.2f}, {-1.5f, 0});
    soft->setBounciness(0.5f);
    firm->setBounciness(0.8f);
    play.game().ball({5, -4})->setFixedflag(TRUE);
    const cCritter* glancing = play.game().ball({3.2f, -3.7f}, {2, 0});
    play.tick(40);
    CHECK_NEAR(cVector(-0.62633f, -0.56991f), soft->velocity());
    CHECK_NEAR(cVector(1.064f, 0.43089f), firm->position());
    CHECK_NEAR(cVector(3.6687f, -3.42209f), glancing->position());
}
