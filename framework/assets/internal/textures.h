// The stock pictures that tile. Each gives the colour at a point, with x and y from -1 to 1.
#pragma once

#include "framework/base/windowsnames.h"
#include "framework/math/vector.h"

#include <optional>

namespace pop::textures {

/// Nothing is clear.
using Paint = std::optional<COLORREF>;

Paint street(const cVector& p);
Paint brick(const cVector& p);
Paint grass(const cVector& p);
Paint sand(const cVector& p);
Paint water(const cVector& p);
Paint wood(const cVector& p);
Paint stone(const cVector& p);
Paint metal(const cVector& p);
Paint tiles(const cVector& p);
Paint lava(const cVector& p);

} // namespace pop::textures
