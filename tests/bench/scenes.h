// The swarm as a Popkit game, written against the public API as a student would write it.
#pragma once

#include "framework/testing/play.h"
#include "tests/bench/race.h"
#include "tests/bench/swarm.h"

#include <popkit.h>

namespace bench {

/// It overrides collide, so nothing that holds only for stock classes applies to it.
class StudentBall : public cCritter {
public:
    using cCritter::cCritter;
    BOOL collide(cCritter* pother) override;

private:
    int _bumps = 0;
};

/// An empty game that can be given a rule to apply in each tick.
class SwarmGame : public pop::EmptyGame {
public:
    void adjustGameParameters() override {
        if (rule) rule();
    }
    std::function<void()> rule;
};

enum class Kind : std::uint8_t { student, stock, offeredEveryPartner, emptySubclass, touching };

/// Gives the game the swarm's box, and its balls.
std::vector<cCritter*> fillWithSwarm(cGame& game, const Swarm& swarm, Kind kind);

class Scene : public pop::Play<SwarmGame> {
public:
    explicit Scene(const Swarm& swarm, Kind kind = Kind::student)
        : balls(fillWithSwarm(game(), swarm, kind)), _kind(kind) {}
    cCritter* add(const Swarm::Ball& ball);

    std::vector<cCritter*> balls;

private:
    Kind _kind;
    SwarmGame& _game = game();
};

using SharedScene = std::shared_ptr<Scene>;

Runner runnerOf(const std::string& name, const SharedScene& scene);
/// Each ball has gravity and a wind, and there are 200 walls among them.
SharedScene sceneWithForcesAndWalls(const Swarm& swarm);
/// In each tick a tenth of the balls die. Each newcomer targets another ball, and is pulled to it.
SharedScene sceneWithChurn(const Swarm& swarm);
/// One ball in ten is a threat, and the others evade the nearest of those.
SharedScene sceneWithEvasion(const Swarm& swarm);

} // namespace bench
