// The swarm as a game that can be played and timed.
#pragma once

#include "framework/testing/play.h"
#include "tests/bench/balls.h"
#include "tests/bench/race.h"

namespace bench {

/// An empty game that can be given a rule to apply in each tick.
class SwarmGame : public pop::EmptyGame {
public:
    void adjustGameParameters() override {
        if (rule) rule();
    }
    std::function<void()> rule;
    POP_FIELDS(SwarmGame, pop::EmptyGame)
};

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
