#include "tests/bench/scenes.h"

namespace bench {

cCritter* Scene::add(const Swarm::Ball& ball) {
    return addBall(_game, ball, _kind);
}

Runner runnerOf(const std::string& name, const SharedScene& scene) {
    return {name, [scene] { scene->tick(); }};
}

SharedScene sceneWithForcesAndWalls(const Swarm& swarm) {
    constexpr int wallCount = 200;
    auto scene = std::make_shared<Scene>(swarm);
    for (cCritter* pball : scene->balls) {
        pball->addForce(new cForceGravity(0.2f));
        pball->addForce(new cForceDrag(0.01f, cVector(1, 1)));
    }
    cRandomizer dice(3);
    for (int index = 0; index < wallCount; ++index) {
        const cVector middle = swarm.balls[index].position;
        const Real halfLength = dice.randomReal(5, 15);
        const cVector half = cVector(halfLength, 0).turn(dice.randomReal(0, pop::pi));
        new cCritterWall(middle - half, middle + half, 1, &scene->game());
    }
    return scene;
}

SharedScene sceneWithChurn(const Swarm& swarm) {
    auto scene = std::make_shared<Scene>(swarm);
    scene->game().rule = [&scene = *scene, dice = cRandomizer(5)]() mutable {
        std::vector<cCritter*>& balls = scene.balls;
        const int last = static_cast<int>(balls.size()) - 1;
        // Those that are chosen go to the front, so that none is chosen twice.
        for (int index = 0; index < (last + 1) / 10; ++index) {
            std::swap(balls[index], balls[dice.random(index, last)]);
            cCritter* pold = balls[index];
            pold->die();
            balls[index] = scene.add({pold->position(), pold->velocity(), pold->radius()});
            cCritter* pleader = balls[dice.random(index + 1, last)];
            balls[index]->setTarget(pleader);
            balls[index]->addForce(new cForceObjectGravity(pleader));
        }
    };
    return scene;
}

SharedScene sceneWithEvasion(const Swarm& swarm) {
    class Threat : public cCritterArmed {};
    auto scene = std::make_shared<Scene>(swarm);
    for (std::size_t index = 0; index < scene->balls.size(); ++index) {
        cCritter*& pball = scene->balls[index];
        if (index % 10 > 0) {
            pball->addForce(new cForceClassEvade(4, 1, RUNTIME_CLASS(cCritterArmed), TRUE));
            continue;
        }
        auto* pthreat = new Threat;
        scene->game().add(pthreat);
        pthreat->copy(pball);
        delete std::exchange(pball, pthreat);
    }
    return scene;
}

} // namespace bench
