// What a layer's viewer can see.
#pragma once

#include "framework/render/canvas.h"

#include <glm/gtc/matrix_access.hpp>

namespace pop {

/// No vector's length is multiplied by more than this. It is exact unless the matrix shears.
inline Real stretchOf(const cMatrix& matrix) {
    const std::array axes = {matrix.column(0), matrix.column(1), matrix.column(2)};
    Real most = 0;
    for (const cVector& axis : axes)
        most = std::max(most, std::abs(axis % axes[0]) + std::abs(axis % axes[1]) +
                                  std::abs(axis % axes[2]));
    return std::sqrt(most);
}

/// Only its four sides are tested, since little is ever too near or too far.
class Frustum {
public:
    /// `margin` widens it by that many pixels all round.
    Frustum(const Layer& layer, const Canvas& canvas, Real margin) {
        const glm::mat4 worldToClip = layer.projection * layer.view;
        const glm::vec2 widened = 1.0f + 2 * margin / glm::vec2(canvas.pixels.x, canvas.pixels.y);
        for (int side = 0; side < 4; ++side) {
            const glm::vec4 plane =
                widened[side / 2] * glm::row(worldToClip, 3) +
                (side % 2 == 0 ? 1.0f : -1.0f) * glm::row(worldToClip, side / 2);
            _sides[side] = plane / glm::length(glm::vec3(plane));
        }
    }

    bool mayShow(const cVector& center, Real radius) const {
        const glm::vec4 point(glm::vec3(center), 1);
        return std::none_of(_sides.begin(), _sides.end(),
                            [&](const glm::vec4& side) { return glm::dot(side, point) < -radius; });
    }

private:
    std::array<glm::vec4, 4> _sides{};
};

} // namespace pop
