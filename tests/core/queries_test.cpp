#include "tests/support/support.h"

namespace {

/// Enough critters, of two classes, for the biota to put them in trees.
struct Crowd : pop::Play<test::Arena> {
    explicit Crowd(Real depth) {
        game().setBorder(60, 60, depth);
        for (int index = 0; index < 300; ++index) {
            // Whole numbers give ties, and critters that are at exactly the radius.
            const cVector place = glm::round(glm::vec3(game().border().randomVector()) / 2.0f);
            cCritter* critter =
                index % 3 == 0 ? game().ball<cCritterArmed>(place) : game().ball(place);
            critter->setFixedflag(TRUE);
        }
    }

    void checkAnswersFor(cCritter* center, CRuntimeClass* wanted, BOOL subclasses) {
        constexpr Real radius = 5;
        cBiota& biota = *game().pbiota();
        std::vector<cCritter*> expected;
        cCritter* closest = nullptr;
        int count = 0;
        for (int index = 0; index < biota.GetSize(); ++index) {
            cCritter* other = biota[index];
            if (subclasses ? !other->IsKindOf(wanted) : other->GetRuntimeClass() != wanted)
                continue;
            ++count;
            if (other == center) continue;
            if (other->distanceTo(center) <= radius) expected.push_back(other);
            if (!closest || other->distanceTo(center) < closest->distanceTo(center))
                closest = other;
        }
        const cCritterArray found = biota.neighbors(center, radius, wanted, subclasses);
        CHECK(std::vector(found.begin(), found.end()) == expected);
        CHECK_EQUAL(closest, biota.pickClosestCritter(center, wanted, subclasses));
        CHECK_EQUAL(count, biota.count(wanted, subclasses));
        neighborsFound += found.GetSize();
    }

    void checkTouchesAndSightOf(cCritter* center) {
        cBiota& biota = *game().pbiota();
        const cLine sight(center->position(), cVector(1, center->id() % 5 - 2).direction());
        std::vector<cCritter*> touching;
        cCritter* ahead = nullptr;
        for (int index = 0; index < biota.GetSize(); ++index) {
            cCritter* other = biota[index];
            if (center->touch(other)) touching.push_back(other);
            if (other != center &&
                angleBetween(sight._tangent, other->position() - sight._origin) <= 0.5f &&
                (!ahead || other->distanceTo(sight) < ahead->distanceTo(sight)))
                ahead = other;
        }
        const cCritterArray found = biota.touchArray(center);
        CHECK(std::vector(found.begin(), found.end()) == touching);
        CHECK_EQUAL(ahead, biota.pickClosestAhead(sight, center, 1, RUNTIME_CLASS(cCritter), TRUE));
    }

    /// In one tick, each critter asks about each class, and then does the mischief.
    void everyoneAsks(const std::function<void(cCritter*)>& mischief) {
        for (int index = 0; index < game().pbiota()->GetSize(); ++index)
            game().pbiota()->GetAt(index)->setListener(new test::CallListener([&](cCritter* self) {
                checkAnswersFor(self, RUNTIME_CLASS(cCritter), TRUE);
                checkAnswersFor(self, RUNTIME_CLASS(cCritter), FALSE);
                checkAnswersFor(self, RUNTIME_CLASS(cCritterArmed), TRUE);
                checkTouchesAndSightOf(self);
                mischief(self);
            }));
        const pop::LogCapture log;
        tick();
        CHECK(neighborsFound > 1000 && log.text().find("C library") == std::string::npos);
    }

    cCritter* anyone() {
        return game().pbiota()->GetAt(dice.random(1, game().pbiota()->GetSize() - 1));
    }

    cRandomizer dice{4};
    int neighborsFound = 0;
};

} // namespace

POP_TEST(Queries, agreeWithLookingAtEveryCritter) {
    for (const Real depth : {0.0f, 30.0f}) Crowd(depth).everyoneAsks([](cCritter*) {});
}

POP_TEST(Queries, seeMovesThatAreMadeInTheSamePhase) {
    Crowd crowd(0);
    crowd.everyoneAsks([&](cCritter* self) {
        crowd.anyone()->randomizePosition();
        self->dragTo(self->position() + cVector(3, 0), 0);
    });
}

POP_TEST(Queries, seeCrittersGrowInTheSamePhase) {
    for (int way = 0; way < 4; ++way) {
        Crowd crowd(0);
        crowd.everyoneAsks([&](cCritter* self) {
            if (self->id() % 50 != 0) return;
            const Real radius = 0.05f * self->id();
            cCritter* other = crowd.anyone();
            if (way == 0) other->setRadius(radius);
            if (way == 1) other->psprite()->setRadius(radius);
            if (way == 2) other->setBox(radius, 1);
            if (way == 3) other->psprite()->setSpriteAttitude(cMatrix::scale(radius));
        });
    }
}

POP_TEST(Queries, seeWallsAndWhatTouchesAcrossAnEdge) {
    Crowd crowd(0);
    crowd.game().setBorder(31, 31);
    crowd.game().setWrapflag(cCritter::WRAP);
    new cCritterWall({-14, -3}, {14, 5}, 0.2f, 1, &crowd.game());
    crowd.game().processServiceRequests();
    crowd.everyoneAsks([](cCritter* self) { self->setRadius(0.6f); });
}

POP_TEST(Queries, seeCrittersComeAndGoInTheSamePhase) {
    Crowd crowd(0);
    crowd.everyoneAsks([&](cCritter* self) {
        if (self->id() % 25 != 0) return;
        crowd.game().ball(self->position());
        delete crowd.anyone();
    });
}

POP_TEST(Queries, seeAPositionThatACritterWroteInItsOwnTurn) {
    Crowd crowd(0);
    auto* jumper = crowd.game().ball<test::Puppet>({});
    auto* watcher = crowd.game().ball<test::Puppet>({28, 28});
    jumper->onUpdate = [&] {
        for (int time = 0; time < 20; ++time) crowd.game().pbiota()->pickClosestCritter(jumper);
        jumper->_position = {27, 27};
    };
    const cCritter* seen = nullptr;
    watcher->onUpdate = [&] { seen = crowd.game().pbiota()->pickClosestCritter(watcher); };
    crowd.tick();
    CHECK(seen == jumper);
}

POP_TEST(Queries, neighborsOfAPointIncludeWhoeverIsThere) {
    pop::Play<test::Arena> play;
    cCritter* ball = play.game().ball({1, 1});
    CHECK_EQUAL(ball, play.game().pbiota()->neighbors(cVector(1, 1), 0)[0]);
    CHECK_EQUAL(0, play.game().pbiota()->neighbors(ball, 2).GetSize());
    CHECK_EQUAL(0, play.game().pbiota()->neighbors(cVector(1, 1), -1).GetSize());
}

POP_TEST(Picks, eachChoosesByItsOwnRule) {
    pop::Play<test::Arena> play;
    test::Arena& game = play.game();
    const cBiota& biota = *game.pbiota();
    cCritter* nearby = game.ball({2, 0.3f});
    cCritter* overlapping = game.ball({2.4f, 0.2f});
    cCritter* distant = game.ball({8, 0.1f});
    const cLine east({0, 0}, cVector::XAXIS);

    CHECK(biota.pickClosestTouched(cVector(2.1f, 0.3f)) == nearby);
    CHECK(biota.pickClosestTouched(cVector(2.3f, 0.2f)) == overlapping);
    CHECK(biota.pickClosestTouched(cVector(5, 5)) == nullptr);
    CHECK(biota.pickClosestTouched(east) == distant);
    CHECK(biota.pickTopTouched(east) == nearby);
    CHECK(biota.pickTopTouched(east, nearby) == overlapping);
    CHECK(biota.pickClosestAhead(east, nullptr) == distant);
    CHECK(biota.pickClosestAhead(east, distant) == overlapping);
    CHECK(biota.pickClosestAhead(east, distant, 0.1f) == nullptr);
    CHECK_EQUAL(2, biota.touchArray(cVector(2.2f, 0.25f)).GetSize());
    CHECK_NEAR(6.0033, biota.distance(nearby, distant));
    CHECK_NEAR(cVector(0.9994f, -0.0333f), biota.direction(nearby, distant));
}
