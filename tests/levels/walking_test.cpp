// Walking, falling and jumping on scenery.
#include "tests/levels/outdoors.h"

#include <random>

using test::Landscape;
using test::Outdoors;

namespace {

Real rollingHills(Real x, Real z) {
    return 1.2f * std::sin(0.45f * x) * std::cos(0.4f * z);
}

Landscape stairsOf(Real rise, Real lean = 0) {
    std::vector<cVector2> points = {{-20, 0}};
    for (int step = 0; step < 8; ++step) {
        points.emplace_back(2 + 0.5f * step, rise * step);
        points.emplace_back(2 + 0.5f * step + lean, rise * (step + 1));
    }
    points.emplace_back(20, rise * 8);
    return Landscape().profile(points);
}

Landscape rampOf(Real degrees) {
    return Landscape().profile({{-20, 0}, {2, 0}, {12, 10 * std::tan(pop::radians(degrees))}});
}

} // namespace

POP_TEST(Walking, overHillsInAnyDirectionItKeepsItsPaceAndNeverLeavesTheGround) {
    for (const cVector& up : {cVector::YAXIS, cVector::ZAXIS}) {
        Outdoors out(Landscape().ground(40, 60, rollingHills), up);
        for (const Real degrees : {0, 45, 77, 135, 200}) {
            out.dropFrom({0, 3, 0});
            out.face(degrees);
            out.play.down(VK_W);
            for (int tick = 0; tick < 120; ++tick) {
                const cVector before = out.feet();
                out.play.tick();
                const cVector step = out.feet() - before;
                POP_ASSERT_NEAR(0.1, std::hypot(step.x(), step.z()), 1e-3);
                CHECK(out.hero.pground() == out.scenery);
            }
            out.play.up(VK_W);
        }
    }
}

POP_TEST(Walking, aBoxOrABallCrossesTheEdgesOfAFlatFloorAsIfTheyWereNotThere) {
    for (const Outdoors::Shape shape : {Outdoors::Shape::box, Outdoors::Shape::ball}) {
        Outdoors out(Landscape().floor(50), cVector::YAXIS, shape);
        out.dropFrom({0, 1, 0});
        out.face(30);
        out.play.script("hold W 100");
        POP_ASSERT_NEAR(cVector(5, 0, 8.660f), out.feet(), 0.005);
    }
}

POP_TEST(Walking, itStandsExactlyStillOnAHillside) {
    Outdoors out(Landscape().ground(40, 60, rollingHills));
    out.dropFrom({1, 3, 1});
    const cVector place = out.feet();
    out.play.tick(120);
    CHECK(out.feet() == place);
    POP_ASSERT_NEAR(cVector(1, place.y(), 1), place, 1e-6);
}

POP_TEST(Walking, upAndDownStairsWithUprightOrLeaningRisersButNotUpAHighStep) {
    for (const Real lean : {0.0f, 0.08f, -0.005f}) {
        Outdoors out(stairsOf(0.25f, lean), cVector::ZAXIS);
        out.dropFrom({0, 1, 0});
        out.play.script("hold W 90");
        POP_ASSERT_NEAR(cVector(0, 2, 9), out.feet(), 0.02);
        out.play.down(VK_S);
        for (int tick = 0; tick < 90; ++tick) {
            out.play.tick();
            CHECK(out.hero.onGround());
        }
        POP_ASSERT_NEAR(cVector(0, 0, 0), out.feet(), 0.02);
    }
    Outdoors high(stairsOf(0.4f));
    high.dropFrom({0, 1, 0});
    high.play.script("hold W 90");
    POP_ASSERT_NEAR(cVector(0, 0, 1.7f), high.feet(), 0.005);
}

POP_TEST(Walking, aBallGoesOverHillsAndUpStairsToo) {
    Outdoors hills(Landscape().ground(40, 60, rollingHills), cVector::YAXIS, Outdoors::Shape::ball);
    hills.dropFrom({2, 3, 0});
    hills.play.script("hold W 120");
    POP_ASSERT_NEAR(12, hills.feet().z(), 0.6);
    Outdoors stairs(stairsOf(0.15f), cVector::YAXIS, Outdoors::Shape::ball);
    stairs.dropFrom({0, 1, 0});
    stairs.play.script("hold W 120\nwait 30");
    POP_ASSERT_NEAR(1.2, stairs.feet().y(), 0.005);
    POP_ASSERT_NEAR(12, stairs.feet().z(), 1);
}

POP_TEST(Walking, aRampOf45DegreesIsClimbedAndOneOf55IsNotEvenByJumping) {
    Outdoors gentle(rampOf(45));
    gentle.dropFrom({0, 1, 0});
    gentle.play.script("hold W 60");
    POP_ASSERT_NEAR(cVector(0, 4.3f, 6), gentle.feet(), 0.01);
    Outdoors steep(rampOf(55));
    steep.dropFrom({0, 1, 0});
    steep.play.down(VK_W);
    for (int jump = 0; jump < 5; ++jump) steep.play.script("hold Space 25\nwait 1");
    steep.play.tick(90);
    POP_ASSERT_NEAR(cVector(0, 0, 1.7f), steep.feet(), 0.01);
}

POP_TEST(Walking, alongAWallOfManyTrianglesThatIsUprightLeaningOrOverhanging) {
    for (const Real lean : {0.0f, 1.0f, -1.0f, -4.0f}) {
        Landscape land;
        land.floor(9);
        for (Real x = -20; x < 20; x += 0.5f)
            land.face({{x, 0, 4}, {x, 3, 4 + lean}, {x + 0.5f, 3, 4 + lean}, {x + 0.5f, 0, 4}});
        Outdoors out(land);
        out.dropFrom({-10, 0.6f, 0});
        out.face(30);
        out.play.script("hold W 240");
        POP_ASSERT_NEAR(cVector(2, 0, 3.7f + std::min(lean, 0.0f) / 3), out.feet(), 0.02);
    }
}

POP_TEST(Walking, pressingIntoASharpCornerDoesNotHoldItInTheAir) {
    Outdoors out(Landscape()
                     .floor()
                     .face({{-1, 0, 0}, {-1, 9, 0}, {0.3f, 9, 5}, {0.3f, 0, 5}})
                     .face({{0.3f, 0, 5}, {0.3f, 9, 5}, {1, 9, 0}, {1, 0, 0}}));
    out.dropFrom({0, 1, 0});
    out.play.script("down W\nwait 60\nhold Space 24");
    POP_ASSERT_NEAR(2, out.feet().y(), 0.05);
    out.play.tick(28);
    CHECK(out.hero.onGround());
}

POP_TEST(Walking, betweenTwoSteepSlopesItStandsAndCanJumpOut) {
    Outdoors out(Landscape().profile({{-2, 4}, {0, 0}, {2, 4}}));
    out.dropFrom({0, 4, 0.5f});
    CHECK(out.hero.onGround());
    out.play.script("hold Space 24");
    POP_ASSERT_NEAR(2.6, out.feet().y(), 0.05);
}

POP_TEST(Walking, nothingFallsThroughAtAnySpeed) {
    for (const Outdoors::Shape shape : {Outdoors::Shape::box, Outdoors::Shape::ball})
        for (const Real speed : {30, 500, 20000}) {
            Outdoors out(Landscape().ground(40, 20, rollingHills), cVector::YAXIS, shape);
            out.hero.setMaxspeed(1e5f);
            out.hero.moveTo({0, 100, 0});
            out.hero.setVelocity({0, -speed, 0});
            out.play.tick(150);
            CHECK(out.feet().y() > rollingHills(out.feet().x(), out.feet().z()) - 0.2f);
            CHECK(out.feet().y() < 2);
        }
}

POP_TEST(Walking, oneThatStartsSunkInTheGroundComesUp) {
    for (const Outdoors::Shape shape : {Outdoors::Shape::box, Outdoors::Shape::ball}) {
        const pop::LogCapture log;
        Outdoors out(Landscape().floor(5), cVector::ZAXIS, shape);
        out.dropFrom({1, -0.2f, 1});
        POP_ASSERT_NEAR(cVector(1, 0, 1), out.feet(), 0.005);
        CHECK_EQUAL("", log.text());
    }
}

// The ground is far rougher than a game's, with spikes and clefts. The heights at its corners
// tell, with no help from the collisions, whether the hero is under it.
POP_TEST(Walking, randomPlayOnJaggedGroundNeverGetsUnderItOrStuck) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        std::mt19937 random(seed);
        std::map<std::pair<int, int>, Real> heights;
        const auto height = [&](Real x, Real z) {
            const Real fresh =
                static_cast<Real>(random() % 1000) / 1000 * static_cast<Real>(seed) / 2;
            return heights.try_emplace({std::lround(x), std::lround(z)}, fresh).first->second;
        };
        Outdoors out(Landscape().ground(16, 16, height), cVector::YAXIS,
                     seed == 2 ? Outdoors::Shape::ball : Outdoors::Shape::box);
        out.hero.setWrapflag(cCritter::CLAMP);
        out.hero.setMoveBox(cRealBox(15, 40, 15));
        out.dropFrom({0, 4, 0});
        out.play.down(VK_W);
        int ticksInAir = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick % 20 == 0) out.face(static_cast<Real>(random() % 360));
            if (tick % 50 == 0 && random() % 2 == 0) out.play.down(VK_SPACE);
            if (tick % 50 == 25) out.play.up(VK_SPACE);
            out.play.tick();
            const cVector feet = out.feet();
            const Real x = std::floor(feet.x());
            const Real z = std::floor(feet.z());
            const Real most = std::max(feet.x() - x, feet.z() - z);
            const Real least = std::min(feet.x() - x, feet.z() - z);
            const Real side = feet.x() - x > feet.z() - z ? height(x + 1, z) : height(x, z + 1);
            const Real ground =
                (1 - most) * height(x, z) + (most - least) * side + least * height(x + 1, z + 1);
            CHECK(feet.y() > ground - 0.01f);
            ticksInAir = out.hero.onGround() ? 0 : ticksInAir + 1;
            CHECK(ticksInAir < 150);
        }
    }
}
