// The geometry of one box or ball against one solid: how far apart they are, and when they meet.
#pragma once

#include "framework/core/internal/bodies/solid.h"

#include <optional>

namespace pop {

/// An overlap of less than this many units is not a collision. So a body that rests on one tile
/// passes over the side of the next, whatever the rounding, and never catches on the seam.
inline constexpr Real slop = 0.002f;

/// A ball if it has a radius, and otherwise an upright box.
struct BodyShape {
    cVector center;
    cVector half; ///< half its size along each axis
    Real radius = 0;

    Bounds bounds() const { return Bounds::around(center, half); }
    BodyShape movedBy(const cVector& travel) const { return {center + travel, half, radius}; }
};

struct Separation {
    Real gap;       ///< negative if they overlap; a wide one may be given as less than it is
    cVector normal; ///< the unit vector that leads away from the solid
};
Separation separation(const BodyShape& shape, const Solid& solid);

/// Both times are fractions of the travel.
struct Impact {
    Real touchTime;   ///< when the surfaces meet; negative if they overlap a little already
    Real overlapTime; ///< when they would overlap by the slop; negative if they do already
    cVector normal;
};
/// Nothing, unless the shape would run into the solid before the end of its travel.
std::optional<Impact> sweep(const BodyShape& shape, const cVector& travel, const Solid& solid);

} // namespace pop
