// onTouch, setSolid, loops over the biota, and which classes go through the broad phase.
#include "framework/core/internal/critteraccess.h"
#include "tests/support/coin.h"

#include <algorithm>
#include <set>

using test::Arena;

namespace {

template <class Base> struct Feeler : Base {
    using Base::Base;
    std::vector<int> touched;
    void onTouch(cCritter* pother) override { touched.push_back(pother->id()); }
};
using Toucher = Feeler<cCritter>;

struct Bare : cCritter {
    using cCritter::cCritter;
};
struct BareListed : cCritter {
    using cCritter::cCritter;
    POP_FIELDS(BareListed, cCritter)
};
struct Reaching : cCritter {
    explicit Reaching(cGame* pgame) : cCritter(pgame) { setCollideReach(0); }
};

struct Named {
    virtual ~Named() = default;
    std::string name;
};
// g++ takes the destroying delete of a second base for a bad one.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wfree-nonheap-object"
struct Mixed : Named, cCritter {};
#pragma GCC diagnostic pop

/// In such a crush, one bounce often makes another pair touch.
template <class Critter> std::uint64_t hashOfCrush(int rules = pop::Launch().rules) {
    pop::Play<Arena> play(pop::Launch{.rules = rules});
    for (int count = 0; count < 150; ++count) {
        cCritter* ball = play.game().ball<Critter>({});
        ball->randomizePosition();
        ball->randomizeVelocity(4);
    }
    play.tick(60);
    return play.hash();
}

} // namespace

POP_TEST(Touch, theCoinIsCollectedAndPushesNothing) {
    pop::Play<cGameCoins> play;
    play.game().pplayer()->setVelocity({3, 0});
    play.tick(80);
    CHECK(play.game().score() == 1 && !play.game().coin);
    CHECK_EQUAL(cVector(3, 0), play.game().pplayer()->velocity());
}

POP_TEST(Touch, bothOfABouncingPairAreToldOnceWhateverTheirPriorities) {
    for (const Real priority : {1.0f, 100.0f, 900.0f}) {
        pop::Play<Arena> play;
        auto* left = play.game().ball<Toucher>({-1, 0}, {3, 0});
        auto* right = play.game().ball<Toucher>({1, 0}, {-3, 0});
        const auto* bystander = play.game().ball<Toucher>({0, 1.1f});
        left->setCollidePriority(priority);
        play.tick(30);
        CHECK(left->touched == std::vector{right->id()} &&
              right->touched == std::vector{left->id()});
        CHECK(bystander->touched.empty() && left->velocity().x() < 0);
    }
}

POP_TEST(Touch, anOverlapIsToldInEveryTickEvenBetweenFixedCritters) {
    pop::Play<Arena> play;
    auto* trigger = play.game().ball<Toucher>({});
    trigger->setFixedflag(TRUE);
    play.game().ball({0.5f, 0})->setFixedflag(TRUE);
    play.tick(5);
    CHECK_EQUAL(5, trigger->touched.size());
}

POP_TEST(Touch, aWallAndWhatJumpsItInOneTickAreBothTold) {
    pop::Play<Arena> play;
    auto* wall = new Feeler<cCritterWall>({0, -3}, {0, 3}, 0.1f, &play.game());
    auto* ball = play.game().ball<Toucher>({-0.7f, 0}, {90, 0});
    const auto* passing = play.game().ball<Toucher>({1.5f, 2});
    play.tick(2);
    CHECK(wall->touched == std::vector{ball->id()} && ball->touched == std::vector{wall->id()});
    CHECK(passing->touched.empty());
}

POP_TEST(Touch, aSweptCritterTouchesWhatItPassesInOrderAndNothingBehindAWall) {
    pop::Play<Arena> play;
    auto* second = play.game().ball<Toucher>({1.5f, 0});
    auto* first = play.game().ball<Toucher>({0, 0});
    auto* hidden = play.game().ball<Toucher>({4, 0});
    const cCritter* wall = new cCritterWall({3, -2}, {3, 2}, 0.1f, &play.game());
    auto* dart = play.game().ball<Toucher>({-2, 0});
    for (cCritter* ghost : {first, second}) ghost->setSolid(FALSE);
    dart->setSwept(TRUE);
    dart->setRadius(0.1f);
    dart->setMaxspeed(360);
    dart->setVelocity({360, 0});
    play.tick();
    CHECK(dart->touched == (std::vector{first->id(), second->id(), wall->id()}));
    CHECK(hidden->touched.empty());
}

POP_TEST(Touch, reachesAcrossAWrappingEdgeAndIgnoresACollideThatAnswersFromAfar) {
    struct Magnet : Toucher {
        using Toucher::Toucher;
        BOOL collide(cCritter* /*pother*/) override { return TRUE; }
    };
    pop::Play<Arena> play;
    const auto* magnet = play.game().ball<Magnet>({11.8f, 0});
    const cCritter* across = play.game().ball({-11.8f, 0});
    play.game().ball<Magnet>({});
    play.tick();
    CHECK(magnet->touched == std::vector{across->id()});
}

POP_TEST(Touch, mayDeleteEitherCritter) {
    struct Eater : cCritter {
        using cCritter::cCritter;
        void onTouch(cCritter* pother) override {
            delete pother;
            delete this;
        }
    };
    pop::Play<Arena> play;
    for (int count = 0; count < 5; ++count) play.game().ball<Eater>({0.01f * count, 0});
    play.tick();
    CHECK_EQUAL(1, play.game().pbiota()->all<Eater>().size());
}

POP_TEST(Solid, withoutItNoBallWallOrBulletHasAnyEffect) {
    pop::Play<Arena> play;
    auto* ghost = play.game().ball<Toucher>({-3, 0}, {6, 0});
    ghost->setSolid(FALSE);
    const cCritter* ball = play.game().ball({-1, 0});
    new cCritterWall({1, -2}, {1, 2}, 0.2f, &play.game());
    auto* bullet = new cCritterBullet;
    play.game().add(bullet);
    bullet->moveTo({-3, 0});
    bullet->setVelocity({0, 10});
    const pop::Ref<cCritter> stillFlying(bullet);
    play.tick(2);
    CHECK(stillFlying && ghost->health() == 1);
    play.tick(58);
    CHECK_NEAR(cVector(3, 0), ghost->position());
    CHECK_EQUAL(cVector(-1, 0), ball->position());
    CHECK_EQUAL(3, std::set(ghost->touched.begin(), ghost->touched.end()).size());
}

POP_TEST(Solid, isSavedClonedAndHashed) {
    pop::Play<pop::EmptyGame> play;
    const std::uint64_t before = play.hash();
    play.game().pplayer()->setSolid(FALSE);
    CHECK(play.hash() != before);
    CHECK(!std::unique_ptr<cCritter>(play.game().pplayer()->clone())->solid());
    const test::Scratch scratch;
    play.save(scratch.path("s"));
    play.load(scratch.path("s"));
    CHECK(!play.doc().pgame()->pplayer()->solid());
}

POP_TEST(BroadPhase, aClassThatOverridesNoCollisionMethodPlaysExactlyAsCCritter) {
    const std::uint64_t plain = hashOfCrush<cCritter>();
    CHECK_EQUAL(plain, hashOfCrush<Bare>());
    CHECK_EQUAL(plain, hashOfCrush<BareListed>());
    CHECK_EQUAL(plain, hashOfCrush<Reaching>());
    CHECK_EQUAL(plain, hashOfCrush<Toucher>());
    CHECK(plain != hashOfCrush<Bare>(2)); // so the crush can tell, and an old replay has its rules
}

POP_TEST(BroadPhase, takesASubclassOfEachBuiltInClassUnlessItOverridesACollisionMethod) {
    struct Picky : cCritterBullet {
        BOOL isTarget(cCritter* pcritter) override { return pcritter->health() > 1; }
    };
    struct Square : cCritter {
        BOOL touch(cCritter* pother) override { return distanceTo(pother) < 1; }
    };
    const auto meetsAll = [](cCritter&& critter) {
        pop::CritterAccess::classify(critter);
        return pop::CritterAccess::meetsAll(critter, pop::Launch().rules);
    };
    CHECK(!meetsAll(Feeler<cCritterWall>()) && !meetsAll(Feeler<pop::Mover>()));
    CHECK(!meetsAll(Feeler<cCritterPlayer>()) && !meetsAll(Feeler<cCritterArmedRobot>()));
    CHECK(!meetsAll(Feeler<cCritterBullet>()) && !meetsAll(Feeler<cCritterBulletRubber>()));
    CHECK(!meetsAll(Feeler<cCritterBulletSilverMissile>()) && !meetsAll(Mixed()));
    CHECK(meetsAll(Picky()) && meetsAll(Square()) && meetsAll(test::Puppet()));
}

POP_TEST(Loops, goInOrderOfIndexAndPickByClass) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    CHECK(biota.all<Bare>().empty());
    Bare* first = play.game().ball<Bare>({});
    play.game().ball({});
    Bare* second = play.game().ball<Bare>({});
    int index = 0;
    for (cCritter* pcritter : biota) CHECK_EQUAL(biota[index++], pcritter);
    CHECK_EQUAL(4, index);
    const auto bare = biota.all<Bare>();
    CHECK(std::vector(bare.begin(), bare.end()) == (std::vector{first, second}));
    CHECK_EQUAL(3, std::count_if(biota.begin(), biota.end(),
                                 [](cCritter* each) { return each->position().isZero(); }));
}

POP_TEST(Loops, passOverWhatIsDeletedAndWhatIsAddedInside) {
    pop::Play<Arena> play;
    std::vector<Bare*> balls(6);
    for (Bare*& ball : balls) ball = play.game().ball<Bare>({});
    std::size_t next = 0;
    for (Bare* ball : play.game().pbiota()->all<Bare>()) {
        CHECK_EQUAL(balls.at(next), ball);
        delete balls.at(next + 1);
        delete ball;
        play.game().pbiota()->GetSize(); // which frees their slots for the newcomer
        play.game().ball<Bare>({});
        next += 2;
    }
    CHECK(next == 6 && play.game().pbiota()->all<Bare>().size() == 3);
}
