#include "bricks.h"

#include <popkit_test.h>

namespace {

/// A game whose player is your paddle, at (0, -3.8).
struct BrickTrial {
    pop::Play<pop::EmptyGame> play;
    cGame& game = play.game();
    cCritterPaddle* ppaddle = nullptr;
    int newestBullet = 0; ///< The id of the last bullet that countShots counted.

    BrickTrial() {
        game.setWrapflag(cCritter::BOUNCE);
        game.setPlayer(ppaddle = new cCritterPaddle(&game));
        ppaddle->moveTo(cVector(0, -3.8f));
    }

    cCritter* addBall(const cVector& position, const cVector& velocity) {
        auto* pball = new cCritterBrickBall(&game);
        pball->moveTo(position);
        pball->setMaxspeed(velocity.magnitude());
        pball->setVelocity(velocity);
        return pball;
    }

    /// Throws a ball up at a brick that is at (0, 2). It takes a sixth of a second.
    void hitBrick() {
        const pop::Ref<cCritter> pball = addBall(cVector(0, 1.2f), cVector(0, 6));
        play.tick(10);
        CPPUNIT_ASSERT_MESSAGE("The ball must bounce off the brick.",
                               pball && pball->velocity().y() < 0);
        pball->die();
    }

    /// The velocity of a ball that has been dropped on the paddle, this far right of its centre.
    cVector reboundAt(Real offset) {
        const pop::Ref<cCritter> pball =
            addBall(ppaddle->position() + cVector(offset, 0.55f), cVector(0, -6));
        play.tick(8);
        CPPUNIT_ASSERT_MESSAGE("The paddle must not destroy the ball.", pball);
        pball->die();
        return pball->velocity();
    }

    /// Plays for some ticks, checks each bullet that appears, and returns how many did.
    int countShots(int ticks) {
        int count = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            play.tick();
            for (const cCritterBullet* pbullet : game.pbiota()->all<cCritterBullet>()) {
                if (pbullet->id() <= newestBullet) continue;
                newestBullet = pbullet->id();
                ++count;
                POP_ASSERT_NEAR(cVector(0, 1), pbullet->velocity().direction(), 0.01);
                POP_ASSERT_NEAR(ppaddle->position().x(), pbullet->position().x(), 0.1);
            }
        }
        return count;
    }

    void expectShots(const std::string& when, int ticks, int fewest, int most) {
        const int count = countShots(ticks);
        CPPUNIT_ASSERT_MESSAGE("The paddle fired " + std::to_string(count) + " bullets " + when +
                                   ", and should fire from " + std::to_string(fewest) + " to " +
                                   std::to_string(most) + ".",
                               count >= fewest && count <= most);
    }

    template <class Critter> int countOf() {
        int count = 0;
        for (cCritter* pcritter : *game.pbiota())
            if (dynamic_cast<Critter*>(pcritter)) ++count;
        return count;
    }
};

} // namespace

POP_TEST(Bricks, aBrickTakesItsHitsAndThenScores) {
    POP_POINTS(2);
    BrickTrial trial;
    const pop::Ref<cCritter> pbrick = new cCritterBrick(&trial.game, cVector(0, 2), 3);
    for (const int left : {2, 1}) {
        trial.hitBrick();
        trial.play.tick(30);
        CPPUNIT_ASSERT_MESSAGE("The brick broke too soon.", pbrick);
        CPPUNIT_ASSERT_EQUAL_MESSAGE("Its health after a hit", left, pbrick->health());
        CPPUNIT_ASSERT_EQUAL_MESSAGE("The score before it breaks", 0, trial.game.score());
    }
    trial.hitBrick();
    CPPUNIT_ASSERT_MESSAGE("The third hit must break it.", !pbrick);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The score", 3 * cCritterBrick::POINTS, trial.game.score());
}

POP_TEST(Bricks, everyHitCountsAndABrickScoresOnce) {
    POP_HIDDEN();
    BrickTrial trial;
    const pop::Ref<cCritter> pbrick = new cCritterBrick(&trial.game, cVector(0, 2), 3, true);
    trial.hitBrick();
    trial.hitBrick();
    CPPUNIT_ASSERT_MESSAGE("The brick broke too soon.", pbrick);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("Its health after two quick hits", 1, pbrick->health());
    trial.addBall(cVector(0, 2.8f), cVector(0, -6));
    trial.hitBrick();
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The score, when two balls break a brick in the same tick",
                                 3 * cCritterBrick::POINTS, trial.game.score());
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of capsules", 1, trial.countOf<cCritterCapsule>());
}

POP_TEST(Bricks, thePaddleSteersTheBall) {
    BrickTrial trial;
    trial.ppaddle->moveTo(cVector(2, -3.8f));
    POP_ASSERT_NEAR(cVector(3, 5.196f), trial.reboundAt(0.55f), 0.05);
    POP_ASSERT_NEAR(cVector(-4.243f, 4.243f), trial.reboundAt(-0.825f), 0.05);
    POP_ASSERT_NEAR(cVector(0, 6), trial.reboundAt(0), 0.05);
}

POP_TEST(Bricks, steeringHasItsLimits) {
    POP_HIDDEN();
    BrickTrial trial;
    POP_ASSERT_NEAR(cVector(5.196f, 3), trial.reboundAt(1.18f), 0.05);
    POP_ASSERT_NEAR(cVector(-5.196f, 3), trial.reboundAt(-1.18f), 0.05);
    const pop::Ref<cCritter> pball = trial.addBall(cVector(0.5f, -4.35f), cVector(0, 3));
    trial.play.tick(8);
    CPPUNIT_ASSERT_MESSAGE("The paddle must not destroy the ball.", pball);
    POP_ASSERT_NEAR(cVector(0, -3), pball->velocity(), 0.05);
}

POP_TEST(Bricks, aCapsuleFallsThroughEverything) {
    BrickTrial trial;
    trial.ppaddle->moveTo(cVector(4, -3.8f));
    new cCritterBrick(&trial.game, cVector(0, 2));
    trial.hitBrick();
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of capsules from a plain brick", 0,
                                 trial.countOf<cCritterCapsule>());
    new cCritterBrick(&trial.game, cVector(0, 2), 1, true);
    trial.hitBrick();
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of capsules from a brick that holds one", 1,
                                 trial.countOf<cCritterCapsule>());

    const pop::Ref<cCritter> pcapsule = *trial.game.pbiota()->all<cCritterCapsule>().begin();
    POP_ASSERT_NEAR(cVector(0, 1.8f), pcapsule->position(), 0.25);
    const pop::Ref<cCritter> pbelow = new cCritterBrick(&trial.game, cVector(0, 0));
    trial.addBall(cVector(0.1f, -2), cVector(0, 0));
    trial.play.tick(120);
    CPPUNIT_ASSERT_MESSAGE("A capsule must pass through a brick and a ball.", pcapsule);
    CPPUNIT_ASSERT_MESSAGE("A capsule must not harm a brick.", pbelow);
    POP_ASSERT_NEAR(cVector(0, -cCritterCapsule::FALLSPEED), pcapsule->velocity(), 0.01);
    trial.expectShots("with no capsule", 40, 0, 0);
    CPPUNIT_ASSERT_MESSAGE("A capsule must die when it is below LOWEST.", !pcapsule);
}

POP_TEST(Bricks, aCapsuleArmsThePaddle) {
    POP_POINTS(2);
    BrickTrial trial;
    const pop::Ref<cCritter> pcapsule = new cCritterCapsule(&trial.game, cVector(0.8f, -3.2f));
    trial.countShots(10);
    CPPUNIT_ASSERT_MESSAGE("A capsule must die when it touches the paddle.", !pcapsule);
    trial.expectShots("in the two seconds after a capsule", 120, 4, 6);
    trial.ppaddle->moveTo(cVector(3, -3.8f));
    trial.play.tick(2);
    for (const cCritterBullet* pbullet : trial.game.pbiota()->all<cCritterBullet>())
        trial.newestBullet = std::max(trial.newestBullet, pbullet->id());
    trial.expectShots("in the next three seconds", 180, 6, 8);
    trial.expectShots("after its time was up", 120, 0, 0);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of guns after its time was up", 0,
                                 trial.countOf<cCritterPaddleGun>());
}

POP_TEST(Bricks, aBulletIsOneHit) {
    BrickTrial trial;
    const pop::Ref<cCritter> pbrick = new cCritterBrick(&trial.game, cVector(0, -1), 2);
    trial.ppaddle->arm();
    for (int tick = 0; tick < 60 && pbrick && pbrick->health() == 2; ++tick) trial.play.tick();
    CPPUNIT_ASSERT_MESSAGE("One bullet must not count as two hits.", pbrick);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("A brick's health, a second after arm()", 1, pbrick->health());
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The number of bullets, just after one has hit", 0,
                                 trial.countOf<cCritterBullet>());
    trial.play.tick(60);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The player's score, when bullets have broken the brick",
                                 2 * cCritterBrick::POINTS, trial.game.score());
}

POP_TEST(Bricks, thereIsOneGunAtMost) {
    POP_HIDDEN();
    BrickTrial trial;
    trial.ppaddle->arm();
    trial.countShots(120);
    trial.ppaddle->arm();
    trial.expectShots("in the four seconds after a second arm()", 240, 9, 11);
    trial.expectShots("in the fifth second after that", 70, 1, 3);
    trial.expectShots("after its time was up", 60, 0, 0);
    trial.ppaddle->arm();
    trial.expectShots("in two seconds with a new gun", 120, 4, 6);
    for (cCritter* pgun : trial.game.pbiota()->all<cCritterPaddleGun>()) pgun->die();
    trial.countShots(10);
    trial.ppaddle->arm();
    trial.expectShots("in two seconds, after the game had removed the last gun", 120, 4, 6);
}
