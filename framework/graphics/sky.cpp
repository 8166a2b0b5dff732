// The sky: a ball of coloured cloud round the viewer, and stars on it.
#include "framework/base/internal/hash.h"
#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/drawlist.h"
#include "framework/math/functions.h"
#include "framework/math/internal/noise.h"
#include "framework/math/randomizer.h"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <utility>

namespace {

using pop::Rgba;

Real cloudDensity(const cVector& direction, const cVector& patch) {
    const Real billows = pop::billows(1.9f * direction + patch);
    const Real density = std::clamp((billows - 0.38f) * 2.4f, 0.0f, 1.0f);
    return density * density;
}

pop::Mesh::Vertex cloudVertex(const pop::Sky& sky, const cVector& direction) {
    Rgba tint = Rgba::of(sky.space);
    const auto add = [&](COLORREF color, Real amount) {
        const Rgba light = Rgba::of(color);
        tint = {tint.red + amount * light.red, tint.green + amount * light.green,
                tint.blue + amount * light.blue, 1};
    };
    add(sky.firstCloud, 0.34f * cloudDensity(direction, {3.3f, 7.1f, 1.7f}));
    add(sky.secondCloud, 0.2f * cloudDensity(direction, {9.2f, 2.4f, 5.5f}));
    return {direction, -direction, tint};
}

/// A quarter of one face of a cube of small squares, which is blown up into a ball.
pop::Mesh buildPatch(const pop::Sky& sky, int face, int quarter) {
    constexpr int squares = 10; // along each edge of the patch
    const int firstRow = quarter / 2 * squares;
    const int firstColumn = quarter % 2 * squares;
    std::vector<pop::Mesh::Vertex> grid;
    for (int row = firstRow; row <= firstRow + squares; ++row) {
        for (int column = firstColumn; column <= firstColumn + squares; ++column) {
            cVector point;
            point[face % 3] = face < 3 ? 1 : -1;
            point[(face + 1) % 3] = static_cast<Real>(row) / squares - 1;
            point[(face + 2) % 3] = static_cast<Real>(column) / squares - 1;
            grid.push_back(cloudVertex(sky, point.direction()));
        }
    }
    pop::Mesh mesh;
    for (int row = 0; row < squares; ++row)
        for (int column = 0; column < squares; ++column)
            for (const int step : {0, 1, squares + 2, 0, squares + 2, squares + 1})
                mesh.triangles.push_back(grid[row * (squares + 1) + column + step]);
    return mesh;
}

/// They are in patches, so that the renderer can leave out those that are not in view.
const std::vector<pop::Shape>& cloudsOf(const pop::Sky& sky) {
    // A game may change its sky in every tick, so only a few are kept.
    static std::array<std::pair<std::uint64_t, std::vector<pop::Shape>>, 31> recent;
    const std::uint64_t key = pop::Hash().add(sky.space, sky.firstCloud, sky.secondCloud).value();
    auto& [builtFor, patches] = recent[key % recent.size()];
    if (std::exchange(builtFor, key) == key && !patches.empty()) return patches;
    patches.resize(24);
    for (int index = 0; index < std::ssize(patches); ++index) {
        patches[index].mesh =
            std::make_shared<const pop::Mesh>(buildPatch(sky, index / 4, index % 4));
        patches[index].line.alpha = 0;
    }
    return patches;
}

std::vector<pop::Glow> scatterStars() {
    constexpr std::array colors = {pop::palette::paper, pop::palette::paper, pop::palette::slate,
                                   RGB(170, 215, 255), RGB(255, 220, 180)};
    cRandomizer dice(1962);
    std::vector<pop::Glow> stars(4200);
    for (pop::Glow& star : stars) {
        dice.randomUnitTriple(&star.center[0], &star.center[1], &star.center[2]);
        const Real brilliance = pop::math::pow(dice.randomReal(), 7); // most stars are faint
        star.radius = 0.0036f + 0.006f * brilliance;
        star.color = Rgba::of(colors[dice.random(colors.size())], 0.3f + 0.7f * brilliance);
    }
    return stars;
}

} // namespace

void cGraphics::drawsky(const pop::Sky& sky) {
    const pop::Layer& world = _plist->world;
    pop::Layer& backdrop = _plist->backdrop;
    const glm::mat4 lens = world.projection;
    const bool perspective = lens[3][3] == 0;

    backdrop.view = world.view;
    backdrop.view.setLastColumn({});
    if (!perspective) {
        // With no depth to show it, the sky seems far away by sliding slowly as the viewer pans.
        constexpr Real radiansPerUnit = 0.006f;
        const cVector slide = radiansPerUnit * world.view.lastColumn();
        backdrop.view =
            cMatrix::yRotation(-slide.x()) * cMatrix::xRotation(slide.y()) * backdrop.view;
    }
    constexpr Real narrowestSky = 0.9f; // radians; a longer lens would leave few stars in sight
    const Real fieldOfView = perspective ? 2 * pop::math::atan2(1, lens[1][1]) : 0;
    const Real aspect = lens[1][1] / lens[0][0];
    if (!std::isnormal(aspect) || aspect < SMALL_REAL) return;
    constexpr Real nearest = 0.1f;
    const Real top = nearest * pop::math::tan(std::max(fieldOfView, narrowestSky) / 2);
    backdrop.projection = glm::frustum(-top * aspect, top * aspect, -top, top, nearest, 2.0f);

    backdrop.shapes = cloudsOf(sky);

    static const std::vector<pop::Glow> stars = scatterStars();
    const cVector backward = backdrop.view.transpose().column(2);
    backdrop.glows.clear();
    if (!sky.starry) return;
    const Real leastAhead = 0.95f * nearest / cVector(top * aspect, top, nearest).magnitude();
    for (const pop::Glow& star : stars)
        if (star.center % backward < -leastAhead) backdrop.glows.push_back(star);
}
