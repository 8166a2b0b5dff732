// The whole of a game's main function.
#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// Reads the command line, plays the game that it names or else shows a gallery, and returns the
/// exit status: 0 done; 1 the run failed or a replay diverged; 2 bad usage or a bad file.
int run(int argc, const char* const* argv, const std::vector<GameEntry>& games);

/// `int main(int argc, char** argv) { return pop::run<cGameMine>(argc, argv); }`
template <class Game> int run(int argc, const char* const* argv) {
    return run(argc, argv, {{className(typeid(Game)), makeGame<Game>}});
}

} // namespace pop
