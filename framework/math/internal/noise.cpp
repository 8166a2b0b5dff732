#include "framework/math/internal/noise.h"

#include "framework/base/internal/hash.h"

namespace {

/// A random value at each point of a unit lattice, blended smoothly between them.
Real latticeNoise(const cVector& point) {
    Real sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        pop::Hash lattice;
        Real weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const int side = corner >> axis & 1;
            const Real cell = std::floor(point[axis]);
            const Real along = point[axis] - cell;
            const Real eased = along * along * (3 - 2 * along);
            weight *= side ? eased : 1 - eased;
            lattice.add(static_cast<int>(cell) + side, axis);
        }
        sum += weight * static_cast<Real>(lattice.value() >> 48U) / 65535;
    }
    return sum;
}

} // namespace

Real pop::billows(const cVector& point) {
    return 0.58f * latticeNoise(point) + 0.28f * latticeNoise(2.3f * point) +
           0.14f * latticeNoise(5.1f * point);
}
