// Each sample in the `pop` program has an assets folder of its own, as it would as a project.
#pragma once

#include "framework/game/game.h"

namespace pop {

/// Behind useSampleAssets. The function says whether a game is that sample.
bool addSampleWithAssets(const std::string& name, bool (*isSample)(const cGame&));

/// Makes games of this class, and of its subclasses, look for files in games/NAME/assets. It
/// returns true, so that it can initialise a static, and so run before any game is made.
template <class Game> bool useSampleAssets(const std::string& name) {
    return addSampleWithAssets(
        name, [](const cGame& game) { return dynamic_cast<const Game*>(&game) != nullptr; });
}

} // namespace pop
