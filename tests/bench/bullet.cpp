#include "tests/bench/peers.h"

#include <btBulletDynamicsCommon.h>
#include <memory>

namespace bench {

namespace {

class BulletWorld {
public:
    explicit BulletWorld(const Swarm& swarm) : _sphere(swarm.balls.front().radius) {
        _world.setGravity({0, 0, 0});
        // Slabs, since a plane has no bounds and would be paired with every ball.
        for (int face = 0; face < 6; ++face) {
            btVector3 half(swarm.side, swarm.side, swarm.side);
            btVector3 center(0, 0, 0);
            half[face / 2] = 1;
            center[face / 2] = (face % 2 == 0 ? -1 : 1) * (swarm.side / 2 + 1);
            add(*_slabs.emplace_back(std::make_unique<btBoxShape>(half)), 0, center);
        }
        const auto converted = [](const cVector& v) { return btVector3(v.x(), v.y(), v.z()); };
        for (const Swarm::Ball& ball : swarm.balls)
            add(_sphere, 1, converted(ball.position)).setLinearVelocity(converted(ball.velocity));
    }
    void step() { _world.stepSimulation(pop::tickSeconds, 0); }

private:
    btRigidBody& add(btCollisionShape& shape, btScalar mass, const btVector3& position) {
        btVector3 inertia;
        shape.calculateLocalInertia(mass, inertia);
        btRigidBody::btRigidBodyConstructionInfo plan(mass, nullptr, &shape, inertia);
        plan.m_startWorldTransform.setOrigin(position);
        plan.m_restitution = 1;
        plan.m_friction = 0;
        btRigidBody& body = *_bodies.emplace_back(std::make_unique<btRigidBody>(plan));
        if (mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
        _world.addRigidBody(&body);
        return body;
    }

    btSphereShape _sphere;
    std::vector<std::unique_ptr<btBoxShape>> _slabs;
    std::vector<std::unique_ptr<btRigidBody>> _bodies;
    btDefaultCollisionConfiguration _configuration;
    btCollisionDispatcher _dispatcher{&_configuration};
    btDbvtBroadphase _broadphase;
    btSequentialImpulseConstraintSolver _solver;
    btDiscreteDynamicsWorld _world{&_dispatcher, &_broadphase, &_solver, &_configuration};
};

} // namespace

Runner bulletRunner(const Swarm& swarm) {
    return {"Bullet", [world = std::make_shared<BulletWorld>(swarm)] { world->step(); }};
}

} // namespace bench
