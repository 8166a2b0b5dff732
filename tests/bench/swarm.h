// Where the balls of a benchmark start. Popkit and its peers are all given the same ones.
#pragma once

#include "framework/math/vector.h"

#include <vector>

namespace bench {

struct Swarm {
    struct Ball {
        cVector position;
        cVector velocity;
        Real radius;
    };

    std::vector<Ball> balls; ///< in shuffled order, on a jittered grid
    Real side;               ///< of the box, which is centred on the origin
    bool deep;

    /// Radius 0.5 and speeds up to 3. They fill 20% of a flat box, or 10% of a deep one.
    static Swarm plain(int count, bool deep = false);
    /// Flat and 20% full, with radii from 0.1 to 5. Each doubling of size is as common as the next.
    static Swarm mixed(int count);
    /// The mixed swarm cut into 16 clusters, in a box that is a hundred times as wide.
    static Swarm clustered(int count);
};

} // namespace bench
