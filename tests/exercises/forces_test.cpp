// The exercises of the textbook's chapter 7, and 17.4: forces, the stock ones and one's own.
#include "tests/games/bots.h"

namespace {

class cForceWaypoint : public cForce {
public:
    void add(const cVector& waypoint) { _waypoints.Add(waypoint); }
    cVector force(cCritter* pcritter) override {
        if (pcritter->distanceTo(_waypoints[arrivals % _waypoints.GetSize()]) < pcritter->radius())
            ++arrivals;
        const cVector toward = _waypoints[arrivals % _waypoints.GetSize()] - pcritter->position();
        return _intensity * pcritter->mass() *
               (pcritter->maxspeed() * toward.direction() - pcritter->velocity());
    }

    int arrivals = 0;

private:
    CArray<cVector, cVector> _waypoints;
};

class cForceMutualGravity : public cForceObject {
public:
    explicit cForceMutualGravity(cCritter* pnode) : cForceObject(pnode) {}
    cVector force(cCritter* pcritter) override {
        const Real distance = pcritter->distanceTo(_pnode);
        return 128 * pcritter->mass() * _pnode->mass() / (distance * distance) *
               pcritter->directionTo(_pnode);
    }
};

class cForceFleeCursor : public cForce {
public:
    cVector force(cCritter* pcritter) override {
        const cVector away = pcritter->position() - pcritter->pgame()->cursorpos();
        return away.magnitude() < 3 ? _intensity * pcritter->mass() * away.direction() : cVector();
    }
};

} // namespace

POP_TEST(Exercise, aWaypointForcePatrolsASquareInOrder) {
    pop::Play<test::Arena> play;
    const std::array<cVector, 4> corners = {{{4, 4}, {-4, 4}, {-4, -4}, {4, -4}}};
    cCritter* guard = play.game().ball({});
    guard->setMaxspeed(4);
    auto* patrol = new cForceWaypoint;
    for (const cVector& corner : corners) patrol->add(corner);
    guard->addForce(patrol);
    for (int leg = 0; leg < 9; ++leg) {
        for (int tick = 0; tick < 300 && patrol->arrivals == leg; ++tick) play.tick();
        POP_ASSERT_NEAR(corners[leg % 4], guard->position(), 0.5);
    }
}

POP_TEST(Exercise, twoEqualMassesOrbitEachOther) {
    pop::Play<test::Arena> play;
    cCritter* first = play.game().ball({2, 0}, {0, std::sqrt(2.0f)});
    cCritter* second = play.game().ball({-2, 0}, {0, -std::sqrt(2.0f)});
    first->addForce(new cForceMutualGravity(second));
    second->addForce(new cForceMutualGravity(first));
    play.tick(267); // half of the period, which is 4 PI / sqrt(2) seconds
    POP_ASSERT_NEAR(cVector(-2, 0), first->position(), 0.15);
    CHECK_NEAR(cVector(), first->position() + second->position());
}

POP_TEST(Exercise, windCarriesTwentyPropsAndAWhirlpoolGathersThem) {
    pop::Play<test::Arena> play;
    std::vector<cCritter*> props;
    for (int index = 0; index < 20; ++index) {
        props.push_back(play.game().ball(cVector(7, 0).turn(index * pop::pi / 10)));
        props.back()->addForce(new cForceDrag(5, cVector(0.2f, 0)));
    }
    play.tick(60);
    for (cCritter* prop : props) {
        CHECK_NEAR(cVector(0.2f, 0), prop->velocity());
        prop->clearForcearray();
        prop->addForce(new cForceVortex(5));
    }
    play.tick(400);
    for (const cCritter* prop : props) CHECK(prop->position().magnitude() < 4);
}

POP_TEST(Exercise, aFrictionOf300MakesAPropJitter) {
    pop::Play<test::Arena> play;
    cCritter* prop = play.game().ball({}, {1, 0});
    prop->setMaxspeed(3);
    prop->addForce(new cForceDrag(300));
    play.tick(10);
    const Real before = prop->velocity().x();
    play.tick();
    CHECK(before * prop->velocity().x() < -1);
}

POP_TEST(Exercise, bubblesFleeTheCursor) {
    pop::Play<test::Arena> play;
    cCritter* bubble = play.game().ball({2, 0});
    bubble->addForce(new cForceFleeCursor);
    play.tick(10);
    CHECK(bubble->velocity().isZero());
    bots::pointAt(play, {1, 0});
    play.tick(30);
    CHECK(bubble->velocity().x() > 2);
}
