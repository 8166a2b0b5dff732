#include "tests/bench/balls.h"

namespace bench {

namespace {

class EmptyBall : public cCritter {
public:
    using cCritter::cCritter;
};

class TouchingBall : public cCritter {
public:
    explicit TouchingBall(cGame* pgame = nullptr) : cCritter(pgame) {}
    void onTouch(cCritter* /*pother*/) override { ++_bumps; }

private:
    int _bumps = 0;
    POP_FIELDS(TouchingBall, cCritter, _bumps)
};

cCritter* newBall(Kind kind, cGame* pgame) {
    switch (kind) {
    case Kind::stock: return new cCritter(pgame);
    case Kind::emptySubclass: return new EmptyBall(pgame);
    case Kind::touching: return new TouchingBall(pgame);
    default: return new StudentBall(pgame);
    }
}

} // namespace

cCritter* addBall(cGame& game, const Swarm::Ball& ball, Kind kind) {
    cCritter* pball = newBall(kind, &game);
    if (kind == Kind::student) pball->setCollideReach(0);
    pball->setRadius(ball.radius);
    pball->setMaxspeed(10); // so that a bounce loses no energy, as in the peers
    pball->moveTo(ball.position);
    pball->setVelocity(ball.velocity);
    return pball;
}

BOOL StudentBall::collide(cCritter* pother) {
    const BOOL bumped = cCritter::collide(pother);
    if (bumped) ++_bumps;
    return bumped;
}

std::vector<cCritter*> fillWithSwarm(cGame& game, const Swarm& swarm, Kind kind) {
    game.setBorder(swarm.side, swarm.side, swarm.deep ? swarm.side : 0);
    game.setWrapflag(cCritter::BOUNCE);
    game.setPlayer(new cCritter(&game), FALSE);
    std::vector<cCritter*> balls;
    balls.reserve(swarm.balls.size());
    for (const Swarm::Ball& ball : swarm.balls) balls.push_back(addBall(game, ball, kind));
    game.processServiceRequests();
    return balls;
}

} // namespace bench
