#include "tests/bench/peers.h"

#include <chipmunk/chipmunk.h>
#include <memory>

namespace bench {

namespace {

class ChipmunkWorld {
public:
    ChipmunkWorld(const Swarm& swarm, ChipmunkIndex index) {
        constexpr cpFloat cellSide = 2;
        if (index == ChipmunkIndex::grid)
            cpSpaceUseSpatialHash(_space.get(), cellSide, 4 * static_cast<int>(swarm.balls.size()));
        const cpFloat edge = swarm.side / 2 + 1;
        for (cpVect from : {cpv(edge, edge), cpv(-edge, edge), cpv(-edge, -edge), cpv(edge, -edge)})
            add(cpSegmentShapeNew(cpSpaceGetStaticBody(_space.get()), from, cpvperp(from), 1));
        for (const Swarm::Ball& ball : swarm.balls) {
            cpBody* body = cpBodyNew(1, cpMomentForCircle(1, 0, ball.radius, cpvzero));
            _bodies.emplace_back(cpSpaceAddBody(_space.get(), body), cpBodyFree);
            cpBodySetPosition(body, cpv(ball.position.x(), ball.position.y()));
            cpBodySetVelocity(body, cpv(ball.velocity.x(), ball.velocity.y()));
            add(cpCircleShapeNew(body, ball.radius, cpvzero));
        }
    }
    void step() { cpSpaceStep(_space.get(), pop::tickSeconds); }

private:
    void add(cpShape* shape) {
        _shapes.emplace_back(cpSpaceAddShape(_space.get(), shape), cpShapeFree);
        cpShapeSetElasticity(shape, 1);
    }

    template <class Part> using Held = std::unique_ptr<Part, void (*)(Part*)>;
    std::vector<Held<cpBody>> _bodies;
    std::vector<Held<cpShape>> _shapes;
    Held<cpSpace> _space{cpSpaceNew(), cpSpaceFree}; ///< last, since it must be freed first
};

} // namespace

Runner chipmunkRunner(const Swarm& swarm, ChipmunkIndex index) {
    return {index == ChipmunkIndex::tree ? "Chipmunk" : "Chipmunk, with its spatial hash",
            [world = std::make_shared<ChipmunkWorld>(swarm, index)] { world->step(); }};
}

} // namespace bench
