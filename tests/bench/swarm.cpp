#include "tests/bench/swarm.h"

#include "framework/math/functions.h"
#include "framework/math/randomizer.h"

#include <algorithm>
#include <numeric>

namespace bench {

namespace {

Swarm layOut(const std::vector<Real>& radii, bool deep) {
    constexpr Real topSpeed = 3;
    const double dimensions = deep ? 3 : 2;
    double filled = 0;
    for (const Real radius : radii)
        filled += (deep ? 4 * PI / 3 : PI) * pop::math::pow(radius, dimensions);
    Swarm swarm{
        {}, static_cast<Real>(pop::math::pow(filled / (deep ? 0.1 : 0.2), 1 / dimensions)), deep};

    cRandomizer dice(7);
    const int perSide = static_cast<int>(std::ceil(pop::math::pow(radii.size(), 1 / dimensions)));
    std::vector<int> cells(std::size_t{1} * perSide * perSide * (deep ? perSide : 1));
    std::iota(cells.begin(), cells.end(), 0);
    for (int index = 0; index < static_cast<int>(cells.size()); ++index)
        std::swap(cells[index], cells[dice.random(0, index)]);
    const Real spacing = swarm.side / perSide;
    for (const Real radius : radii) {
        Swarm::Ball& ball = swarm.balls.emplace_back(Swarm::Ball{{}, {}, radius});
        int cell = cells[swarm.balls.size() - 1];
        for (int axis = 0; axis < dimensions; ++axis, cell /= perSide) {
            const Real jitter = std::max(spacing / 2 - radius, 0.0f) * dice.randomSignedReal();
            ball.position[axis] = (cell % perSide + 0.5f) * spacing - swarm.side / 2 + jitter;
        }
        cVector& heading = ball.velocity;
        deep ? dice.randomUnitTriple(&heading[0], &heading[1], &heading[2])
             : dice.randomUnitPair(&heading[0], &heading[1]);
        ball.velocity *= dice.randomReal(0, topSpeed);
    }
    return swarm;
}

} // namespace

Swarm Swarm::plain(int count, bool deep) {
    return layOut(std::vector<Real>(count, 0.5f), deep);
}

Swarm Swarm::mixed(int count) {
    cRandomizer dice(11);
    std::vector<Real> radii(count);
    for (Real& radius : radii) radius = 0.1f * pop::math::pow(50.0f, dice.randomReal());
    return layOut(radii, false);
}

Swarm Swarm::clustered(int count) {
    Swarm swarm = mixed(count);
    const Real clusterSide = swarm.side / 4;
    for (Ball& ball : swarm.balls)
        for (int axis = 0; axis < 2; ++axis)
            ball.position[axis] +=
                (std::floor(ball.position[axis] / clusterSide) + 0.5f) * 80 * clusterSide;
    swarm.side *= 100;
    return swarm;
}

} // namespace bench
