#pragma once

#include "framework/graphics/internal/mesh.h"

namespace test {

inline Real areaOf(const pop::Mesh& mesh) {
    Real area = 0;
    for (auto corner = mesh.triangles.begin(); corner != mesh.triangles.end(); corner += 3)
        area += ((corner[1].position - corner->position) * (corner[2].position - corner->position))
                    .magnitude() /
                2;
    return area;
}

} // namespace test
