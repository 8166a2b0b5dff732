// The whole of a game's main function.
#pragma once

#include "framework/document/popdoc.h"

namespace pop {

/// Reads the command line, and plays the game that it names or else shows a gallery of `games`.
/// Returns the exit status: 0 for success, 1 if the run failed or a replay diverged, and 2 for a
/// bad command line or a bad file.
int run(int argc, const char* const* argv, const std::vector<GameEntry>& games);

/// Runs one game, and returns the exit status. It is all that main needs:
/// `int main(int argc, char** argv) { return pop::run<cGameMine>(argc, argv); }`
template <class Game> int run(int argc, const char* const* argv) {
    return run(argc, argv, {{className(typeid(Game)), makeGame<Game>}});
}

} // namespace pop
