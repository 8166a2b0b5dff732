#pragma once

#include "tests/support/support.h"

namespace test {

/// A play of a game that is chosen as the test runs.
struct Sample : pop::PlayBase {
    explicit Sample(const pop::GameEntry& game, const pop::Launch& launch = {})
        : PlayBase(game.make, launch) {}
};

inline std::string demoOf(const pop::GameEntry& game) {
    return sourceFile("games/" + game.name + "/demo.txt");
}

} // namespace test
