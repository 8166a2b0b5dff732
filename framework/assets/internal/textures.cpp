#include "framework/assets/internal/textures.h"

#include "framework/graphics/colors.h"
#include "framework/math/functions.h"
#include "framework/math/internal/noise.h"

namespace pop::textures {

namespace {

/// Noise that matches at opposite edges, since it is taken from the surface of a ring.
Real seamless(const cVector& p, Real grain) {
    const Real across = 2 + math::cos(pi * p.y());
    return billows(grain * cVector(across * math::cos(pi * p.x()), across * math::sin(pi * p.x()),
                                   math::sin(pi * p.y())) +
                   cVector(60, 60, 60));
}

/// Blocks in rows, each row shifted by half a block. Nothing is the mortar; else a block's shade.
std::optional<Real> masonry(const cVector& p, int rows, int columns, Real joint) {
    const Real row = rows * (p.y() + 1) / 2;
    const Real column =
        std::fmod(columns * (p.x() + 1) / 2 + 0.5f * std::floor(row), Real(columns));
    if (std::fmod(row, 1.0f) < joint * rows || std::fmod(column, 1.0f) < joint * columns) return {};
    return billows({3 * std::floor(column), 3 * std::floor(row)});
}

} // namespace

Paint street(const cVector& p) {
    if (std::abs(p.y()) < 0.035f && std::abs(p.x()) < 0.5f) return palette::amber;
    return mixColors(RGB(48, 50, 60), RGB(84, 86, 98), billows(30 * p + cVector(40, 40)));
}

Paint brick(const cVector& p) {
    const std::optional<Real> shade = masonry(p, 8, 4, 0.015f);
    return shade ? mixColors(RGB(140, 58, 44), RGB(205, 110, 80), *shade) : RGB(205, 195, 180);
}

Paint grass(const cVector& p) {
    return mixColors(RGB(52, 128, 62), RGB(128, 192, 88), seamless(p, 4));
}

Paint sand(const cVector& p) {
    const Real ripple = math::sin(6 * pi * p.y() + 7 * seamless(p, 0.5f));
    return mixColors(RGB(206, 182, 128), RGB(238, 220, 170), 0.5f + 0.3f * ripple);
}

Paint water(const cVector& p) {
    return mixColors(RGB(36, 128, 196), RGB(130, 205, 235),
                     0.8f - 12 * std::abs(seamless(p, 0.9f) - 0.5f));
}

Paint wood(const cVector& p) {
    const std::optional<Real> shade = masonry(p, 6, 1, 0.008f);
    const Real grain = math::sin(60 * pi * p.y() + 12 * seamless(p, 0.6f));
    return shade ? mixColors(RGB(140, 90, 50), RGB(210, 156, 96), *shade + 0.1f * grain)
                 : RGB(80, 50, 30);
}

Paint stone(const cVector& p) {
    const std::optional<Real> shade = masonry(p, 4, 2, 0.014f);
    return shade ? mixColors(RGB(92, 94, 120), RGB(176, 174, 192), (*shade + seamless(p, 2)) / 2)
                 : RGB(54, 54, 74);
}

Paint metal(const cVector& p) {
    const cVector corner(std::abs(p.x()), std::abs(p.y()));
    if (std::max(corner.x(), corner.y()) > 0.97f) return RGB(70, 78, 92);
    if (corner.distanceTo({0.82f, 0.82f}) < 0.05f) return RGB(214, 222, 232);
    return mixColors(RGB(126, 138, 156), RGB(170, 182, 198), billows({p.x() + 4, 30 * p.y() + 40}));
}

Paint tiles(const cVector& p) {
    return mixColors(p.x() * p.y() > 0 ? RGB(226, 220, 208) : RGB(112, 120, 156), CN_GRAY,
                     0.3f * seamless(p, 1));
}

Paint lava(const cVector& p) {
    return mixColors(RGB(255, 190, 50), RGB(90, 16, 14), 9 * std::abs(seamless(p, 0.9f) - 0.5f));
}

} // namespace pop::textures
