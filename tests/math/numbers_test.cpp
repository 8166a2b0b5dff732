#include "tests/support/support.h"

POP_TEST(Functions, matchTheCLibraryToTheLastPlace) {
    cRandomizer dice;
    for (int trial = 0; trial < 5000; ++trial) {
        const Real x = dice.randomReal(-300, 300);
        const Real y = dice.randomReal(-3, 3);
        POP_ASSERT_NEAR(std::sin(double(x)), pop::math::sin(x), 6e-8);
        POP_ASSERT_NEAR(std::cos(double(x)), pop::math::cos(x), 6e-8);
        POP_ASSERT_NEAR(std::atan2(double(y), x / 100), pop::math::atan2(y, x / 100), 2e-7);
        POP_ASSERT_NEAR(std::acos(double(y / 3)), pop::math::acos(y / 3), 2e-7);
        POP_ASSERT_NEAR(std::asin(double(y / 3)), pop::math::asin(y / 3), 2e-7);
        POP_ASSERT_NEAR(std::atan(double(x)), pop::math::atan(x), 2e-7);
        POP_ASSERT_NEAR(1, pop::math::exp(x / 4) / std::exp(double(x / 4)), 1e-7);
        for (const Real value : {std::abs(x), 1 + y / 1000})
            POP_ASSERT_NEAR(std::log(double(value)), pop::math::log(value),
                            1e-7 * std::abs(std::log(double(value))));
        POP_ASSERT_NEAR(1, pop::math::pow(std::abs(x), y) / std::pow(std::abs(double(x)), y), 1e-7);
    }
}

POP_TEST(Functions, copeWithExtremes) {
    CHECK(std::abs(pop::math::sin(3e38f)) <= 1);
    CHECK(std::isnan(pop::math::cos(INFINITY)));
    CHECK_EQUAL(0, pop::math::atan2(0, 0));
    CHECK_EQUAL(0, pop::math::pow(0, 2));
    CHECK(std::isinf(pop::math::pow(10, 100)));
    CHECK(pop::math::exp(0) == 1 && pop::math::exp(-INFINITY) == 0 &&
          std::isinf(pop::math::exp(89)));
    CHECK(pop::math::log(1) == 0 && pop::math::log(0) == -INFINITY &&
          std::isnan(pop::math::log(-1)));
    CHECK(std::isinf(pop::math::log(INFINITY)) && std::isnan(pop::math::exp(NAN)));
    CHECK_EQUAL(Real(PI / 2), pop::math::atan(INFINITY));
    CHECK_EQUAL(Real(-PI / 2), pop::math::asin(-2));
}

#ifndef __APPLE__
POP_TEST(Functions, aGameThatCallsTheCLibrarysIsWarnedOnceAndItsTestIsNot) {
    const pop::LogCapture log;
    pop::Play<test::Arena> play;
    volatile double number = 0.5;
    number = std::cos(number) + std::rand() % 2;
    play.game().pilot(new test::CallListener([&](cCritter*) { number = std::pow(number, 2); }));
    play.tick();
    CHECK_EQUAL("", log.text());

    play.game().pilot(new test::CallListener([&](cCritter*) {
        number = std::sin(number);
        number = std::exp(number) + std::rand() % 2;
    }));
    play.tick(3);
    CHECK_EQUAL(2, log.lines().size());
    CHECK_CONTAINS(log.lines()[0], "CallListener calls the C library's sin");
    CHECK_CONTAINS(log.lines()[0], "pop::math");
    CHECK_CONTAINS(log.lines()[1], "C library's rand");
}
#endif

POP_TEST(Randomizer, givesTheBooksNumbers) {
    cRandomizer dice;
    for (const std::uint32_t draw : {2738211U, 415164292U, 3403758956U})
        CHECK_EQUAL(draw, dice.random());
    dice.setSeed(2002);
    CHECK_EQUAL(457, dice.random(500));
    CHECK_EQUAL(87, dice.random(100));
    CHECK_EQUAL(14, dice.random(20, -20));
    CHECK_NEAR(0.20709, dice.randomReal());
    CHECK_NEAR(2.17133, dice.randomReal(2, 5));
    CHECK_EQUAL(-1, dice.randomSign());
    CHECK_EQUAL(2002, dice.getSeed());
    CHECK_EQUAL(0, dice.random(0));
}

POP_TEST(Randomizer, F13_mutatesEachColourChannelApart) {
    cRandomizer dice;
    for (int trial = 0; trial < 200; ++trial) {
        const COLORREF color = dice.mutateColor(RGB(250, 5, 128), 0.1f);
        CHECK(GetRValue(color) >= 224 && GetGValue(color) <= 31);
        POP_ASSERT_NEAR(128, GetBValue(color), 26);
    }
}

POP_TEST(Randomizer, fillsADiscAndABallEvenly) {
    cRandomizer dice(5);
    constexpr int draws = 8000;
    int inHalfDisc = 0;
    int inHalfBall = 0;
    for (int draw = 0; draw < draws; ++draw) {
        cVector flat;
        cVector deep;
        dice.randomUnitDiskPair(&flat[0], &flat[1]);
        dice.randomUnitSphereTriple(&deep[0], &deep[1], &deep[2]);
        CHECK(flat.magnitude() < 1.0001f && deep.magnitude() < 1.0001f);
        inHalfDisc += flat.magnitude() < 0.5f;
        inHalfBall += deep.magnitude() < 0.5f;
    }
    POP_ASSERT_NEAR(1 / 4.0, inHalfDisc / double{draws}, 0.015);
    POP_ASSERT_NEAR(1 / 8.0, inHalfBall / double{draws}, 0.015);
}
