#include "tests/bench/peers.h"

#include <array>
#include <box2d/box2d.h>
#include <memory>

namespace bench {

Runner box2dRunner(const Swarm& swarm) {
    const auto world = std::make_shared<b2World>(b2Vec2(0, 0));
    world->SetAllowSleeping(false);
    world->SetContinuousPhysics(false);
    const auto add = [&](const b2BodyDef& body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = fixture.restitution = 1;
        fixture.friction = fixture.restitutionThreshold = 0;
        world->CreateBody(&body)->CreateFixture(&fixture);
    };

    const float edge = swarm.side / 2;
    const std::array<b2Vec2, 4> corners = {
        {{edge, edge}, {edge, -edge}, {-edge, -edge}, {-edge, edge}}};
    b2ChainShape border;
    border.CreateLoop(corners.data(), corners.size());
    add({}, border);
    for (const Swarm::Ball& ball : swarm.balls) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = {ball.position.x(), ball.position.y()};
        body.linearVelocity = {ball.velocity.x(), ball.velocity.y()};
        b2CircleShape circle;
        circle.m_radius = ball.radius;
        add(body, circle);
    }
    return {"Box2D", [world] { world->Step(pop::tickSeconds, 8, 3); }};
}

} // namespace bench
