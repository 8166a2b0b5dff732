#pragma once

#include "framework/math/randomizer.h"

namespace pop {

/// Puts the current game's randomizer back as it was, whatever has been drawn from it meanwhile.
class RandomizerGuard {
public:
    RandomizerGuard() = default;
    ~RandomizerGuard() { *cRandomizer::pinstance() = _before; }
    RandomizerGuard(const RandomizerGuard&) = delete;
    RandomizerGuard& operator=(const RandomizerGuard&) = delete;

private:
    cRandomizer _before = *cRandomizer::pinstance();
};

} // namespace pop
