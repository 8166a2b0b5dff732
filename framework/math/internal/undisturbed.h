#pragma once

#include "framework/math/randomizer.h"

namespace pop {

/// Puts the current game's randomizer back as it was, whatever has been drawn from it meanwhile.
class UndisturbedDice {
public:
    UndisturbedDice() = default;
    ~UndisturbedDice() { *cRandomizer::pinstance() = _before; }
    UndisturbedDice(const UndisturbedDice&) = delete;
    UndisturbedDice& operator=(const UndisturbedDice&) = delete;

private:
    cRandomizer _before = *cRandomizer::pinstance();
};

} // namespace pop
