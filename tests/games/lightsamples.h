#pragma once

#include "games/flock/flock.h"
#include "games/samples.h"

namespace test {

/// Every sample, but with a flock of a hundred, since thousands take minutes under the sanitizers.
inline std::vector<pop::GameEntry> lightSamples() {
    std::vector<pop::GameEntry> games = sampleGames();
    for (pop::GameEntry& game : games)
        if (game.name == "flock")
            game.make = [] {
                auto flock = std::make_unique<cGameFlock>();
                flock->setSeedcount(1);
                return flock;
            };
    return games;
}

} // namespace test
