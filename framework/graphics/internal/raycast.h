// Finding what a ray meets among drawn shapes. It works on their triangles, never on pixels, so the
// answer is the same with no display.
#pragma once

#include "framework/graphics/internal/drawlist.h"
#include "framework/math/ray.h"

#include <optional>

namespace pop {

/// How far along the ray the nearest triangle is.
std::optional<Real> distanceToShapes(std::span<const Shape> shapes, const OkRay& ray);

/// The unlit colour of the fills and pictures that the ray meets, laid over the clear colour.
COLORREF colorAlong(const DrawList& list, const OkRay& ray);

} // namespace pop
