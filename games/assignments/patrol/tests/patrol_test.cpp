#include "patrolforce.h"

#include <popkit_test.h>

namespace {

const std::vector<cVector> patrolRoute = {{4, 0}, {4, 3}, {-2, 3}};

cForcePatrol* newPatrol() {
    auto* ppatrol = new cForcePatrol;
    for (const cVector& place : patrolRoute) ppatrol->addWaypoint(place);
    return ppatrol;
}

/// A game in which the player starts at (0, 0), and has your force and nothing else.
struct PatrolGuard : pop::Play<pop::EmptyGame> {
    PatrolGuard() { critter.addForce(ppatrol); }

    /// Plays for up to five seconds, and fails unless the guard has come near the place by then.
    void reach(const cVector& place) {
        for (int ticks = 0; ticks < 300 && critter.distanceTo(place) > 0.6f; ++ticks) tick();
        POP_ASSERT_NEAR(place, critter.position(), 0.6);
    }

    cCritter& critter = *game().pplayer();
    cForcePatrol* ppatrol = newPatrol();
};

} // namespace

POP_TEST(Patrol, steersLightAndHeavyCrittersAlike) {
    POP_POINTS(3);
    // The guard's maxspeed is 3, so it wants the velocity (3, 0). It has (0, 1).
    for (const Real density : {1, 50}) {
        PatrolGuard guard;
        guard.critter.setDensity(density);
        guard.critter.setVelocity(cVector(0, 1));
        POP_ASSERT_NEAR(cVector(15, -5),
                        guard.ppatrol->force(&guard.critter) / guard.critter.mass(), 0.01);
        guard.critter.setMaxspeed(2);
        POP_ASSERT_NEAR(cVector(10, -5),
                        guard.ppatrol->force(&guard.critter) / guard.critter.mass(), 0.01);
    }
}

POP_TEST(Patrol, visitsTheWaypointsInOrder) {
    POP_POINTS(2);
    PatrolGuard guard;
    for (const cVector& place : patrolRoute) guard.reach(place);

    // The first waypoint is straight to the right of these places, and the second is well above.
    PatrolGuard still;
    for (const Real gap : {0.55f, 0.45f}) {
        still.critter.moveTo(patrolRoute[0] - cVector(gap, 0));
        still.ppatrol->force(&still.critter);
        const bool hasGoneOn = still.ppatrol->force(&still.critter).direction().y() > 0.5f;
        CPPUNIT_ASSERT_EQUAL_MESSAGE("Whether it goes on at a distance of " + std::to_string(gap),
                                     gap < 0.5f, hasGoneOn);
    }
}

POP_TEST(Patrol, startsAgainAfterTheLast) {
    POP_POINTS(2);
    POP_HIDDEN();
    PatrolGuard guard;
    for (int leg = 0; leg < 7; ++leg) guard.reach(patrolRoute[leg % patrolRoute.size()]);
}

POP_TEST(Patrol, pushesOnlyOnceItHasAWaypoint) {
    cCritter critter;
    cForcePatrol patrol;
    POP_ASSERT_NEAR(cVector(), patrol.force(&critter), 0);
    patrol.addWaypoint(cVector(1, 0));
    CPPUNIT_ASSERT_MESSAGE("Once it has a waypoint to its right, it must push to the right.",
                           patrol.force(&critter).x() > 0);
}

POP_TEST(Patrol, aCloneKeepsItsRouteAndItsPlace) {
    POP_HIDDEN();
    PatrolGuard guard;
    guard.reach(patrolRoute[0]);
    guard.reach(patrolRoute[1]);
    guard.tick(30);
    const std::unique_ptr<cForce> twin(guard.ppatrol->clone());
    POP_ASSERT_NEAR(guard.ppatrol->force(&guard.critter), twin->force(&guard.critter), 1e-5);
}

POP_TEST(Patrol, isFiniteRepeatableAndSavable) {
    PatrolGuard().reach(patrolRoute[0]);
    pop::checkForce([](cGame&) { return newPatrol(); });
}
