// Plays Island by keys alone, with the camera left facing north, and gives the script of that.
#pragma once

#include "games/island/island.h"

#include <fmt/format.h>
#include <functional>
#include <popkit_test.h>

namespace bots {

class IslandBot {
public:
    explicit IslandBot(pop::Play<cGameIsland>& play) : _play(play), _hero(*play.game().pplayer()) {}

    std::string playOut() {
        // Over the sea stacks, and back by way of the water.
        walk({{0, -10}, {-11, -9}, {-20, -7}});
        hop({{-23.5f, -7}, {-27, -8.5f}, {-29, -11.7f}, {-28.3f, -15.4f}, {-25.4f, -18.2f}});
        hop({{-20, -14.5f}});
        // Through the cave, from its low end.
        walk({{-15, -5}, {-12, 4}, {-12.5f, 12.9f}, {-6, 12.4f}, {-1, 12.5f}, {-2.5f, 9}, {-4, 5}});
        walk({{-1, 0}, {1, -1.5f}, {8, 3}, {10, 8.8f}});
        // Up the lift, and off the crag.
        ride("lift", {9, 12});
        walk({{4, 12}, {-4, 10}, {0, -2}, {5, -11}, {11, -10}, {11, -3.4f}});
        // Over the ferry.
        walk({{11, -10}, {17, -12}});
        hop({{20.5f, -12}});
        walk({{24.4f, -12}});
        ride("ferry", {26.6f, -12});
        walk({{37, -12}, {42, -12}});
        waitFor([&] { return _play.game().gameover() != FALSE; });

        std::string script;
        for (const auto& [keys, ticks] : _presses) script += lineFor(keys, ticks);
        return script;
    }

private:
    using Spot = cVector2; ///< x and z

    static std::string lineFor(const std::string& keys, int ticks) {
        return fmt::format("{} {}\n", keys.empty() ? "wait" : "hold " + keys, ticks);
    }

    void press(const std::string& keys, int ticks) {
        if (_hero.age() > 200)
            pop::fail(fmt::format("The bot is stuck on the island at ({}, {}, {}), with {} stars.",
                                  _hero.position().x(), _hero.position().y(), _hero.position().z(),
                                  _play.game().starsFound()));
        _play.script(lineFor(keys, ticks));
        if (_presses.empty() || _presses.back().first != keys) _presses.emplace_back(keys, 0);
        _presses.back().second += ticks;
    }

    Spot wayTo(const Spot& spot) const {
        return spot - Spot(_hero.position().x(), _hero.position().z());
    }

    std::string keysToward(const Spot& spot) const {
        const cVector way = wayTo(spot).direction();
        std::string keys = std::abs(way.x()) < 0.38f ? "" : way.x() > 0 ? "A" : "D";
        if (std::abs(way.y()) >= 0.38f)
            keys += std::string(keys.empty() ? "" : "+") + (way.y() > 0 ? "W" : "S");
        return keys;
    }

    void walk(const std::vector<Spot>& spots) {
        for (const Spot& spot : spots)
            while (wayTo(spot).magnitude() > 0.3f)
                press(keysToward(spot), wayTo(spot).magnitude() > 2 ? 12 : 3);
    }

    void hop(const std::vector<Spot>& spots) {
        for (const Spot& spot : spots) {
            while (wayTo(spot).magnitude() > 3.2f && _hero.onGround()) press(keysToward(spot), 2);
            press(keysToward(spot) + "+Space", 22);
            walk({spot});
            waitFor([&] { return _hero.onGround() != FALSE; });
        }
    }

    void waitFor(const std::function<bool()>& condition) {
        while (!condition()) press("", 1);
    }

    void ride(const std::string& route, const Spot& deck) {
        const std::vector<cVector> stops = _play.game().land().places(route);
        const auto hasJustReached = [&](const cVector& stop) {
            for (const pop::Mover* pmover : _play.game().pbiota()->all<pop::Mover>())
                if (pmover->distanceTo(stop) < 0.01f && pmover->waitLeft() > 1) return true;
            return false;
        };
        waitFor([&] { return hasJustReached(stops.front()); });
        walk({deck});
        waitFor([&] { return hasJustReached(stops.back()); });
    }

    pop::Play<cGameIsland>& _play;
    const cCritter& _hero;
    std::vector<std::pair<std::string, int>> _presses;
};

} // namespace bots
