// The same swarm in other libraries: elastic, with no friction, gravity or sleeping.
#pragma once

#include "tests/bench/race.h"
#include "tests/bench/swarm.h"

namespace bench {

/// Chipmunk finds pairs with a tree, unless it is told to use a grid.
enum class ChipmunkIndex : std::uint8_t { tree, grid };

Runner chipmunkRunner(const Swarm& swarm, ChipmunkIndex index);
Runner box2dRunner(const Swarm& swarm);
Runner bulletRunner(const Swarm& swarm);

} // namespace bench
