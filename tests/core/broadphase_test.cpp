#include "framework/core/internal/collisions/broadphase.h"
#include "tests/support/support.h"

#include <set>

namespace {

using Ball = pop::BroadPhase::Ball;

std::size_t checkAgainstBruteForce(pop::BroadPhase& grid, std::vector<Ball> balls) {
    std::set<pop::BroadPhase::Pair> expected;
    for (const Ball& a : balls)
        for (const Ball& b : balls)
            if (b.owner < a.owner && (a.center - b.center).magnitudeSquared() <=
                                         (a.radius + b.radius) * (a.radius + b.radius))
                expected.insert({a.owner, b.owner});
    CHECK(grid.overlaps(balls) == std::vector(expected.begin(), expected.end()));
    return expected.size();
}

std::vector<Ball> scatter(cRandomizer& dice, int count, const cVector& spread) {
    std::vector<Ball> balls(count);
    for (int owner = 0; owner < count; ++owner) {
        balls[owner] = {{}, dice.randomReal(), owner};
        for (int axis = 0; axis < 3; ++axis)
            balls[owner].center[axis] = spread[axis] * dice.randomSignedReal();
    }
    return balls;
}

} // namespace

POP_TEST(BroadPhase, findsExactlyThePairsThatBruteForceFinds) {
    cRandomizer dice;
    pop::BroadPhase grid;
    std::size_t pairs = 0;
    for (int trial = 0; trial < 48; ++trial) {
        const Real width = dice.randomReal(3, 40);
        const std::array depths = {0.0f, 0.9f, 3.0f, width};
        std::vector<Ball> balls =
            scatter(dice, trial * trial / 6, {width, width, depths[trial % 4]});
        for (Ball& ball : balls) {
            if (trial % 3 == 0) ball.center[0] += 5000;
            if (trial % 5 > 0 && ball.owner % 50 == 0) ball.radius *= 30;
        }
        pairs += checkAgainstBruteForce(grid, balls);
    }
    CHECK(pairs > 1000);
}

POP_TEST(BroadPhase, isExactWhateverTheSizesAndPlaces) {
    const std::array<void (*)(Ball&), 7> changes = {
        [](Ball& ball) { ball.radius = 0.001f * std::pow(1e4f, ball.radius); },
        [](Ball& ball) { ball.center[ball.owner % 2] += 1e4f * (ball.owner % 5); },
        [](Ball& ball) { ball.center[1] -= ball.owner % 2 * 1e30f; },
        [](Ball& ball) {
            ball = {glm::round(glm::vec3(ball.center)), 0.5f, ball.owner};
        },
        [](Ball& ball) {
            ball = {{}, 0, ball.owner};
        },
        [](Ball& ball) { ball.radius *= ball.owner == 7 ? INFINITY : 1; },
        [](Ball& ball) { ball.owner /= 3; }};
    cRandomizer dice;
    pop::BroadPhase grid;
    for (const auto change : changes) {
        for (const Real depth : {0.0f, 5.0f}) {
            std::vector<Ball> balls = scatter(dice, 400, {12, 12, depth});
            std::for_each(balls.begin(), balls.end(), change);
            CHECK(checkAgainstBruteForce(grid, balls) > 5);
        }
    }
}

POP_TEST(BroadPhase, offersEveryPairThatTouchesInAGameEvenAcrossItsEdges) {
    for (const Real depth : {0.0f, 8.0f}) {
        std::set<std::pair<int, int>> touched;
        pop::Play<test::Arena> play;
        play.game().setBorder(24, 16, depth);
        play.game().setPlayer(new cCritter, FALSE);
        std::vector<test::Puppet*> balls;
        for (int index = 0; index < 250; ++index) {
            auto* ball = balls.emplace_back(play.game().ball<test::Puppet>({}));
            ball->randomizeRadius(0.05f, index % 40 == 0 ? 3 : 0.6f);
            ball->randomizePosition();
            ball->randomizeVelocity();
            ball->setCollideReach(0);
            ball->onCollide = [&touched, ball](cCritter* other) {
                if (ball->touch(other)) touched.emplace(ball->id(), other->id());
            };
        }
        play.tick();
        std::set<std::pair<int, int>> expected;
        for (cCritter* newer : balls)
            for (cCritter* older : balls)
                if (older->id() < newer->id() && newer->touch(older))
                    expected.emplace(newer->id(), older->id());
        CHECK(touched == expected && expected.size() > 30);
    }
}

POP_TEST(BroadPhase, aLongWallFeelsAllThatTouchItFromEndToEnd) {
    struct Fence : cCritterWall {
        using cCritterWall::cCritterWall;
        void onTouch(cCritter* pother) override { felt.insert(pother); }
        std::set<cCritter*> felt;
    };
    for (const cVector& end : {cVector(11, 0), cVector(10, 7), cVector(0, 7)}) {
        pop::Play<test::Arena> play;
        auto* fence = new Fence(-end, end, 0.2f, 0.2f, &play.game());
        std::set<cCritter*> touching;
        for (int x = -21; x <= 21; ++x) {
            for (int y = -13; y <= 13; ++y) {
                cCritter* ball = play.game().ball(0.53f * cVector(x, y + 0.3f));
                ball->setRadius(0.2f);
                ball->setSolid(FALSE);
                if (fence->touch(ball)) touching.insert(ball);
            }
        }
        play.tick();
        CHECK(fence->felt == touching && touching.size() > 20);
    }
}
