// The stock figures. Each is a jointed doll of stretched balls, about 2 high.
#include "framework/assets/internal/keyframedmesh.h"

#include "framework/graphics/colors.h"
#include "framework/graphics/internal/solids.h"
#include "framework/math/functions.h"
#include "framework/math/matrix.h"

namespace pop {

namespace {

struct Build {
    COLORREF skin;
    COLORREF clothes;
    COLORREF eyes;
    Real girth;
    Real headSize;
    Real noseLength;
    Real hornLength;
};

constexpr std::array<Build, stockFigureCount> builds = {{
    {RGB(120, 230, 130), RGB(150, 110, 240), palette::night, 0.34f, 0.5f, 0.04f, 0.3f},
    {RGB(235, 160, 70), RGB(120, 72, 48), palette::night, 0.56f, 0.38f, 0.12f, 0.16f},
    {RGB(235, 75, 85), RGB(60, 56, 84), palette::amber, 0.42f, 0.4f, 0.08f, 0.36f},
    {RGB(250, 195, 165), RGB(60, 140, 235), palette::night, 0.44f, 0.44f, 0.34f, 0.03f},
}};

/// Angles are in radians, forward.
struct Stance {
    Real stride = 0;   ///< of the left leg; the right leg and the left arm go the other way
    Real reach = 0.2f; ///< of both arms
    Real lean = 0;
    Real rise = 0;
};

Stance stanceIn(int frame) {
    const auto through = [frame](int first, int last) {
        return Real(frame - first) / (last + 1 - first);
    };
    const auto in = [frame](int first, int last) { return frame >= first && frame <= last; };
    if (in(40, 46)) return {0.85f * math::sin(2 * pi * through(40, 46)), 0.4f, 0.16f};
    if (in(47, 60)) return {0.2f, 1.5f + 0.2f * (frame % 2), -0.08f * (frame % 2)};
    if (in(67, 73)) return {0.5f, 2.7f, 0, 0.3f * math::sin(pi * through(67, 73))};
    if (in(136, 154)) return {1.1f, 0.9f, 0.45f, -0.3f};
    const Real fallen = std::min(1.6f * through(178, 185), 1.0f);
    if (in(178, 185)) return {0.3f, 2.6f * fallen, -pi / 2 * fallen, -0.3f * fallen};
    return {0, 0.2f + 0.1f * math::sin(frame * pi / 4), 0.03f * math::sin(frame * pi / 4)};
}

std::vector<Mesh::Vertex> dollIn(const Build& build, const Stance& stance) {
    static const Mesh ball = sphereMesh(10, 6);
    static const Mesh bead = sphereMesh(6, 3);
    std::vector<Mesh::Vertex> vertices;
    const auto add = [&](const cMatrix& joint, const cVector& center, const cVector& radii,
                         COLORREF color) {
        const glm::vec3 stretch = radii;
        for (const Mesh::Vertex& unit : (radii.y() > 0.25f ? ball : bead).triangles)
            vertices.push_back({joint * (center + cVector(stretch * glm::vec3(unit.position))),
                                joint.timesDirection(glm::vec3(unit.normal) / stretch).direction(),
                                Rgba::of(color)});
    };
    const auto bent = [](const cVector& place, Real forward) {
        return cMatrix::translation(place) * cMatrix::yRotation(-forward);
    };
    const Real size = build.headSize;
    const cMatrix hips = bent({0, 0, 0.6f + stance.rise}, -stance.lean);
    const cMatrix head = hips * cMatrix::translation({0.04f, 0, 0.7f + 0.7f * size});
    add(hips, {0, 0, 0.34f}, {0.85f * build.girth, build.girth, 0.5f}, build.clothes);
    add(head, {}, {size, 1.05f * size, 0.92f * size}, build.skin);
    add(head, {size, 0, -0.1f * size}, {build.noseLength, 0.1f, 0.1f},
        mixColors(build.skin, CN_RED, 0.3f));
    add(head, {0.8f * size, 0, -0.48f * size}, {0.08f, 0.4f * size, 0.05f}, palette::night);
    for (const Real side : {-1.0f, 1.0f}) {
        add(head, size * cVector(0.74f, 0.42f * side, 0.26f), size * cVector(0.26f, 0.3f, 0.34f),
            CN_WHITE);
        add(head, size * cVector(0.95f, 0.44f * side, 0.26f), size * cVector(0.1f, 0.15f, 0.18f),
            build.eyes);
        add(head, size * cVector(0, 0.6f * side, 0.85f), {0.08f, 0.08f, build.hornLength},
            palette::paper);
        const cMatrix leg = hips * bent({0, 0.5f * build.girth * side, 0}, side * stance.stride);
        add(leg, {0, 0, -0.24f}, {0.15f, 0.15f, 0.34f}, build.clothes);
        add(leg, {0.09f, 0, -0.51f}, {0.26f, 0.17f, 0.1f}, build.skin);
        const cMatrix arm = hips * bent({0, (build.girth + 0.06f) * side, 0.6f},
                                        stance.reach - side * stance.stride);
        add(arm, {0, 0, -0.26f}, {0.13f, 0.13f, 0.38f}, build.skin);
    }
    return vertices;
}

} // namespace

std::shared_ptr<const KeyframedMesh> stockFigure(int index) {
    constexpr int md2Frames = 198;
    static std::array<std::shared_ptr<const KeyframedMesh>, stockFigureCount> figures;
    if (index < 0 || index >= stockFigureCount) return nullptr;
    if (figures[index]) return figures[index];
    // A frame is built when it is first shown.
    auto keyFrame = [index,
                     built = std::vector<std::vector<Mesh::Vertex>>(md2Frames)](int frame) mutable {
        if (built.at(frame).empty()) built[frame] = dollIn(builds[index], stanceIn(frame));
        return built[frame];
    };
    return figures[index] =
               std::make_shared<const KeyframedMesh>(KeyframedMesh{md2Frames, std::move(keyFrame)});
}

} // namespace pop
