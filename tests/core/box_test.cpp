#include "tests/support/sideview.h"

namespace {

using test::SideView;

struct Sensor : cCritter {
    using cCritter::cCritter;
    void onTouch(cCritter* pother) override { touched.push_back(pother); }
    std::vector<cCritter*> touched;
};

struct Aloof : cCritter {
    using cCritter::cCritter;
    int collidesWith(cCritter* pother) override {
        return pother->isWall() ? cCritter::collidesWith(pother) : cCollider::DONTCOLLIDE;
    }
};

struct DeepSideView : SideView {
    DeepSideView() : SideView(20) {}
};

void drive(cCritter* box, const cVector& velocity) {
    box->setListener(new test::CallListener([velocity](cCritter* critter) {
        const Real fall = critter->pforcearray()->GetSize() > 0 ? critter->velocity().y() : 0;
        critter->setVelocity(velocity + cVector(0, fall));
    }));
}

} // namespace

POP_TEST(Box, aStackComesToRestExactlyAndStaysThere) {
    pop::Play<SideView> play;
    cCritter* floor = play.game().floor();
    std::vector<cCritter*> crates(6);
    for (int level = 5; level >= 0; --level) // the top one is the oldest
        crates[level] = play.game().crate({0.1f * level, 2 + 1.7f * level});
    play.tick(120);
    std::vector<cVector> places;
    for (int level = 0; level < 6; ++level) {
        CHECK_NEAR(cVector(0.1f * level, 0.5f + level), crates[level]->position());
        CHECK(crates[level]->pground() == (level == 0 ? floor : crates[level - 1]));
        CHECK_NEAR(cVector(0, 1), crates[level]->groundNormal());
        places.push_back(crates[level]->position());
    }
    play.tick(200);
    for (int level = 0; level < 6; ++level) {
        CHECK_EQUAL(places[level], crates[level]->position());
        CHECK_EQUAL(cVector(), crates[level]->velocity());
    }
}

POP_TEST(Box, itFallsFasterThanItsMaxspeedAndStandsOnTheEdgeOfTheWorld) {
    pop::Play<SideView> play;
    cCritter* crate = play.game().crate({0, 0});
    crate->setMaxspeed(3);
    play.tick(61);
    CHECK_NEAR(-25, crate->velocity().y());
    CHECK(!crate->onGround());
    play.tick(60);
    CHECK_NEAR(-19.5f, crate->position().y());
    CHECK(crate->onGround() && !crate->pground());
}

POP_TEST(Box, aThrownOneSlidesToRest) {
    pop::Play<SideView> play;
    play.game().floor();
    cCritter* crate = play.game().crate({0, 0.5f});
    play.tick(2);
    crate->setVelocity({10, 0});
    play.tick(60);
    POP_ASSERT_NEAR(10.0 * 10 / (2 * 25), crate->position().x(), 0.3);
    CHECK_EQUAL(cVector(), crate->velocity());
}

POP_TEST(Box, itCrossesSeamsOfFloorsAndWallsWithNoCatch) {
    pop::Play<SideView> play;
    for (int tile = -20; tile < 20; ++tile) play.game().block(tile, -1, tile + 1, 0);
    for (int tile = 0; tile < 19; ++tile) play.game().block(25, tile, 26, tile + 1);
    cCritter* runner = play.game().crate({-19, 0.5f});
    cCritter* slider = play.game().crate({24.5f, 18});
    drive(runner, {6, 0});
    drive(slider, {6, 0});
    for (int tick = 1; tick <= 300; ++tick) {
        play.tick();
        CHECK_NEAR(cVector(-19 + 0.1f * tick, 0.5f), runner->position());
        if (tick == 61) CHECK_NEAR(cVector(0, -25), slider->velocity());
    }
}

POP_TEST(Box, itTunnelsAtNoSpeed) {
    for (const Real speed : {20.0f, 500.0f, 1e5f}) {
        pop::Play<SideView> play;
        play.game().block(10, -19, 10.01f, 19);
        cCritter* crate = play.game().crate({0, 0});
        crate->clearForcearray();
        crate->setVelocity({speed, 0});
        play.tick(40);
        CHECK_NEAR(cVector(9.5f, 0), crate->position());
        CHECK_EQUAL(cVector(), crate->velocity());
    }
}

POP_TEST(Box, itStaysStillOnASlopeAndKeepsToItUpAndDown) {
    for (const Real degrees : {5.0f, 20.0f, 45.0f, 49.0f}) {
        pop::Play<SideView> play;
        play.game().ramp(degrees);
        cCritter* crate = play.game().crate({0, 2});
        play.tick(40);
        const cVector rest = crate->position();
        CHECK_NEAR(0, rest.x());
        CHECK_NEAR(cVector(0, 1).turn(degrees * pop::pi / 180), crate->groundNormal());
        play.tick(100);
        CHECK_EQUAL(rest, crate->position());
        for (const Real speed : {7.0f, -14.0f, 0.05f}) {
            const Real start = crate->position().x();
            drive(crate, {speed, 0});
            for (int tick = 0; tick < 60; ++tick) {
                play.tick();
                CHECK(crate->onGround());
            }
            CHECK_NEAR(start + speed, crate->position().x());
        }
    }
}

POP_TEST(Box, aSteepSlopeIsNoGroundAndCannotBeClimbed) {
    pop::Play<SideView> play;
    play.game().ramp(55);
    play.game().floor();
    cCritter* crate = play.game().crate({3, 8});
    drive(crate, {7, 0});
    play.tick(25);
    CHECK(!crate->onGround());
    play.tick(400);
    CHECK_NEAR(cVector(-0.5f, 0.5f), crate->position());
}

POP_TEST(Box, itStepsUpALowStepAndIsStoppedByAHighOne) {
    pop::Play<SideView> play;
    play.game().floor();
    play.game().block(2, 0, 20, 0.25f);
    play.game().block(6, 0, 20, 0.75f);
    cCritter* crate = play.game().crate({0, 0.5f});
    drive(crate, {5, 0});
    play.tick(120);
    CHECK_NEAR(cVector(5.5f, 0.75f), crate->position());
    CHECK_EQUAL(0, crate->velocity().x());
}

POP_TEST(Box, itSlipsRoundACornerThatItOnlyClips) {
    pop::Play<SideView> play;
    play.game().block(0.3f, 2, 5, 3);
    play.game().block(-10, -5, -9, -0.6f);
    play.game().block(-10, 0.6f, -9, 5);
    cCritter* jumper = play.game().crate({0, 0});
    jumper->setVelocity({0, 15});
    cCritter* walker = play.game().crate({-12, 0.3f});
    walker->clearForcearray();
    drive(walker, {6, 0});
    play.tick(36);
    CHECK_NEAR(-0.2f, jumper->position().x());
    CHECK(jumper->position().y() > 4);
    CHECK_NEAR(0.1f, walker->position().y());
    CHECK(walker->position().x() > -9);
}

POP_TEST(Box, onePushesARowOfOthersUntilTheyMeetAWall) {
    pop::Play<SideView> play;
    play.game().floor();
    play.game().block(8, 0, 9, 5);
    cCritter* first = play.game().crate({2, 0.5f});
    cCritter* onTop = play.game().crate({2, 1.5f});
    cCritter* second = play.game().crate({4, 0.5f});
    cCritter* pusher = play.game().crate({0, 0.5f});
    drive(pusher, {6, 0});
    play.tick(20);
    CHECK_NEAR(2.5f, first->position().x()); // at half speed, since their masses are equal
    play.tick(300);
    CHECK_NEAR(cVector(7.5f, 0.5f), second->position());
    CHECK_NEAR(cVector(6.5f, 0.5f), first->position());
    CHECK_NEAR(cVector(6.5f, 1.5f), onTop->position());
    CHECK_NEAR(cVector(5.5f, 0.5f), pusher->position());
}

POP_TEST(Box, aLiftCarriesAStackInAnyDirection) {
    for (const cVector& goal : {cVector(10, 0), cVector(0, 10), cVector(0, -10), cVector(-6, 8)}) {
        pop::Play<SideView> play;
        pop::Mover* lift = play.game().lift({0, -0.25f}, goal, 8);
        lift->setState(pop::Mover::State::idle);
        cCritter* lower = play.game().crate({1, 0.5f});
        cCritter* upper = play.game().crate({1, 1.5f});
        play.tick(3);
        lift->setState(pop::Mover::State::start);
        for (int tick = 0; tick < 100; ++tick) {
            play.tick();
            CHECK_NEAR(lift->position() + cVector(1, 0.75f), lower->position());
            CHECK_NEAR(lift->position() + cVector(1, 1.75f), upper->position());
        }
        CHECK_NEAR(goal, lift->position());
    }
}

POP_TEST(Box, aLiftWaitsForABoxThatItHasTrapped) {
    pop::Play<SideView> play;
    play.game().floor();
    play.game().block(10, 0, 11, 9);
    play.game().block(-15, 6, -5, 7);
    pop::Mover* press = play.game().lift({0, 5}, {0, -3}, 30);
    pop::Mover* ram = play.game().lift({4, 0.5f}, {20, 0.5f}, 30);
    pop::Mover* hoist = play.game().lift({-10, 1}, {-10, 12}, 30);
    cCritter* pressed = play.game().crate({0, 0.5f});
    cCritter* rammed = play.game().crate({7, 0.5f});
    cCritter* behind = play.game().crate({8.5f, 0.5f});
    cCritter* hoisted = play.game().crate({-10, 1.75f});
    play.tick(60);
    CHECK_NEAR(cVector(0, 0.5f), pressed->position());
    CHECK_NEAR(1.25f, press->position().y());
    CHECK_NEAR(cVector(9.5f, 0.5f), behind->position());
    CHECK_NEAR(cVector(8.5f, 0.5f), rammed->position());
    CHECK_NEAR(6, ram->position().x());
    CHECK_NEAR(cVector(-10, 5.5f), hoisted->position());
    delete hoisted;
    play.tick(30);
    CHECK_NEAR(12, hoist->position().y());
}

POP_TEST(Box, aOneWayWallStopsOnlyWhatComesDownOnIt) {
    pop::Play<SideView> play;
    cCritterWall* ledge = play.game().block(-5, 1.5f, 5, 2);
    ledge->setOneWay(TRUE);
    play.game().floor();
    cCritter* crate = play.game().crate({0, 0.5f});
    auto* ball = new cCritter(&play.game());
    ball->setRadius(0.4f);
    ball->setMaxspeed(50);
    ball->setBounciness(0);
    ball->addForce(new cForceGravity);
    ball->moveTo({3, 0.4f});
    for (cCritter* critter : {crate, ball}) critter->setVelocity({0, 13});
    play.tick(90);
    CHECK_NEAR(2.5f, crate->position().y());
    CHECK_NEAR(2.4f, ball->position().y());
    CHECK(crate->pground() == ledge && ball->pground() == ledge);
    for (int drop = 0; drop < 2; ++drop) {
        crate->dropThrough();
        play.tick(40);
        CHECK_NEAR(0.5f, crate->position().y());
    }
}

POP_TEST(Box, oneThatIsPutInsideWallsTakesTheShortestWayOut) {
    pop::Play<SideView> play;
    for (int tile = -5; tile < 5; ++tile) play.game().block(tile, -3, tile + 1, 0);
    cCritter* crate = play.game().crate({0.3f, -0.7f});
    play.tick();
    CHECK_NEAR(cVector(0.3f, 0.5f), crate->position());
}

POP_TEST(Box, aContinuousMoveToIsBlockedAndAJumpIsNot) {
    pop::Play<SideView> play;
    play.game().floor();
    play.game().block(2, 0, 3, 5);
    cCritter* crate = play.game().crate({0, 0.5f});
    crate->moveTo({6, 0.5f}, TRUE);
    play.tick();
    CHECK_NEAR(1.5f, crate->position().x());
    crate->moveTo({6, 0.5f});
    play.tick();
    CHECK_NEAR(6, crate->position().x());
}

POP_TEST(Box, contactIsATouchAndCollidesWithCanLetTwoPass) {
    pop::Play<SideView> play;
    cCritter* floor = play.game().floor();
    auto* toucher = play.game().crate<Sensor>({0, 0.5f});
    cCritter* aloof = play.game().crate<Aloof>({-1.5f, 0.5f});
    play.tick();
    CHECK(toucher->touched == std::vector{floor});
    CHECK(toucher->touch(cVector(0.45f, 0.95f)) && !toucher->touch(cVector(0.55f, 0.5f)));
    drive(aloof, {6, 0});
    play.tick(30);
    CHECK_NEAR(0, toucher->position().x());
    CHECK_NEAR(cVector(1.5f, 0.5f), aloof->position());
    CHECK(std::count(toucher->touched.begin(), toucher->touched.end(), aloof) > 0);
}

POP_TEST(Box, ballsAndBulletsMeetItsFacesAndAFixedBallStopsIt) {
    pop::Play<SideView> play;
    cCritter* slab = play.game().crate({0, 0});
    slab->clearForcearray();
    slab->setBox(0.2f, 8);
    slab->setHealth(5);
    auto* ball = new cCritter(&play.game());
    ball->setRadius(0.3f);
    ball->setMaxspeed(200);
    ball->moveTo({-5, 3});
    ball->setVelocity({120, 0});
    auto* bullet = new cCritterBullet;
    play.game().add(bullet);
    bullet->moveTo({5, -3});
    bullet->setMaxspeed(200);
    bullet->setVelocity({-130, 0});
    play.tick(5);
    CHECK_NEAR(cVector(-120, 0), ball->velocity());
    CHECK_EQUAL(4, slab->health());
    ball->moveTo({3, 0});
    ball->setFixedflag(TRUE);
    drive(slab, {6, 0});
    play.tick(60);
    CHECK_NEAR(cVector(2.6f, 0), slab->position());
}

POP_TEST(Box, inADeepWorldItStandsClimbsAndGoesRoundWithATurntable) {
    pop::Play<DeepSideView> play;
    pop::Mover* table = play.game().lift({-10, -0.25f}, {-10, -0.25f}, 1);
    table->setSpin(pop::pi / 2, cVector::YAXIS);
    cCritter* rider = play.game().crate({-9, 0.5f});
    play.game().ramp(30);
    cCritter* climber = play.game().crate({0, 1});
    play.tick(20);
    drive(climber, {3, 0, 1});
    const cVector seat = table->globalToLocalPosition(rider->position());
    play.tick(60);
    POP_ASSERT_NEAR(seat, table->globalToLocalPosition(rider->position()), 0.04);
    CHECK_NEAR(cVector(3, 0.5f + 3.5f * 0.57735f, 1), climber->position());
}

POP_TEST(Box, aSaveGoesOnAsTheGameWouldHave) {
    const test::Scratch scratch;
    pop::Play<cGame> play;
    auto* lift = new pop::Mover(cRealBox({0, -2}, 4, 0.5f), &play.game());
    lift->addWaypoint({3, 0});
    lift->addWaypoint({-3, -2});
    play.game().pplayer()->setBox(1, 1);
    play.game().pplayer()->setListener(new pop::ListenerPlatformer);
    play.tick(40);
    CHECK(play.game().pplayer()->pground() == lift);
    play.save(scratch.path("save"));
    pop::Play<cGame> twin(5);
    twin.load(scratch.path("save"));
    for (pop::Play<cGame>* each : {&play, &twin}) each->script("wait 5\nhold Up 20\nwait 60");
    CHECK_EQUAL(play.hash(), twin.hash());
}

POP_TEST(Box, aBadSizeIsRefused) {
    cCritter critter;
    CHECK_FAILS(critter.setBox(0, 1), "setBox(0, 1, 0). Each side must be at least 0.02");
    CHECK_FAILS(critter.setBox(1, std::nanf("")), "Each side must be");
    cCritterWall wall;
    CHECK_FAILS(wall.setBox(1, 1), "a wall has a shape of its own");
}
