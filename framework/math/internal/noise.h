#pragma once

#include "framework/math/vector.h"

namespace pop {

/// Cloudy noise in 0..1. Its largest features are about one unit across.
Real billows(const cVector& point);

} // namespace pop
