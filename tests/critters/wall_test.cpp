#include "tests/support/support.h"

using test::Arena;

POP_TEST(Wall, reflectsWhatHitsItsFace) {
    pop::Play<Arena> play;
    new cCritterWall({4, -3}, {4, 3}, 0.4f, &play.game());
    new cCritterWall({-8, -5}, {-2, -3}, 0.2f, &play.game());
    const cCritter* firm = play.game().ball({2.43f, -1}, {2.5f, 1});
    cCritter* soft = play.game().ball({-5, -2.6f}, {0.5f, -2});
    soft->setRadius(0.4f);
    soft->setBounciness(0.5f);
    play.tick(40);
    CHECK_NEAR(cVector(2.50833f, -0.33333f), firm->position());
    CHECK_NEAR(cVector(-0.475f, 0.925f), soft->velocity());
}

POP_TEST(Wall, stopsACritterThatWouldCrossItInOneTick) {
    pop::Play<Arena> play;
    const auto* wall = new cCritterWall({1, -3}, {1, 3}, 0.1f, &play.game());
    cCritter* ball = play.game().ball({0.3f, 0}, {99, 0});
    play.tick();
    CHECK_NEAR(cVector(0.45f, 0), ball->position());
    CHECK(wall->blocks({0, 0}, {5, 0}) && !wall->blocks({0, 0}, {-5, 0}));
}

POP_TEST(Wall, F20_aNewOneCollidesWhereItStands) {
    pop::Play<Arena> play;
    cCritter* ball = play.game().ball({});
    cCritterWall wall({6, -3}, {6, 3}, 0.4f, &play.game());
    CHECK(!wall.collide(ball));
    CHECK(ball->position().isZero());
}

POP_TEST(Wall, keepsItsCornersInsideAndGainsNoSpeedFromADrag) {
    pop::Play<Arena> play;
    auto* wall = new cCritterWall({-2, 0}, {2, 0}, 1, &play.game());
    wall->dragTo({50, 50}, pop::tickSeconds);
    CHECK_NEAR(cVector(10, 7.5f), wall->position());
    CHECK_EQUAL(0, wall->speed());
}
