#include "framework/graphics/internal/solids.h"

#include "framework/math/functions.h"

#include <algorithm>
#include <functional>
#include <map>

namespace pop {

namespace {

/// Gives a point for each u and v from 0 to 1. Going round in u comes back to the start.
using Surface = std::function<cVector(Real u, Real v)>;

void addSurface(Mesh& mesh, int uSteps, int vSteps, const Surface& surface) {
    constexpr int mostSteps = 128;
    uSteps = std::clamp(uSteps, 3, mostSteps);
    vSteps = std::clamp(vSteps, 2, mostSteps);
    const auto vertexAt = [&](int uStep, int vStep) {
        constexpr Real nudge = 0.01f;
        const Real u = Real(uStep) / uSteps;
        const Real v = Real(vStep) / vSteps;
        const Real offPole = std::clamp(v, nudge, 1 - nudge); // a pole has no direction in u
        const cVector alongU = surface(u + nudge, offPole) - surface(u - nudge, offPole);
        const cVector alongV = surface(u, offPole + nudge) - surface(u, offPole - nudge);
        return Mesh::Vertex{
            surface(u, v), (alongU.direction() * alongV.direction()).direction(), {}};
    };
    for (int uStep = 0; uStep < uSteps; ++uStep) {
        for (int vStep = 0; vStep < vSteps; ++vStep) {
            const std::array quad = {vertexAt(uStep, vStep), vertexAt(uStep + 1, vStep),
                                     vertexAt(uStep + 1, vStep + 1), vertexAt(uStep, vStep + 1)};
            for (const int corner : {0, 1, 2, 0, 2, 3}) mesh.triangles.push_back(quad[corner]);
            mesh.edges.push_back({quad[0].position, quad[1].position});
            mesh.edges.push_back({quad[0].position, quad[3].position});
        }
    }
}

/// A point `radius` from the z axis, a fraction of the way round it.
cVector around(Real fraction, Real radius, Real z) {
    return cVector(radius, 0, z).turn(2 * pi * fraction);
}

/// A smooth curve from the first point to the last, drawn toward those between.
cVector curve(std::vector<cVector> points, Real along) {
    for (; points.size() > 1; points.pop_back())
        for (std::size_t index = 0; index + 1 < points.size(); ++index)
            points[index] += along * (points[index + 1] - points[index]);
    return points.front();
}

/// A tube along a curve in the xy plane. Each point's z is the tube's radius there.
void addTube(Mesh& mesh, const std::vector<cVector>& path) {
    addSurface(mesh, 10, 12, [&](Real u, Real v) {
        const cVector here = curve(path, v);
        const cVector aside = (curve(path, v + 0.01f) - here).defaultNormal().direction();
        const cVector ring = around(u, here.z(), 0);
        return cVector2(here) + ring.x() * aside + ring.y() * cVector::ZAXIS;
    });
}

/// A curve in the xy plane, spun round the y axis.
void addTurned(Mesh& mesh, const std::vector<cVector>& profile) {
    addSurface(mesh, 24, 10, [&](Real u, Real v) {
        const cVector here = curve(profile, v);
        const cVector ring = around(u, here.x(), 0);
        return cVector(ring.x(), here.y(), ring.y());
    });
}

/// The unit vectors with these sizes of part, in each turn of their order and with every sign.
std::vector<cVector> symmetric(std::initializer_list<cVector> seeds) {
    std::vector<cVector> all;
    for (const cVector& seed : seeds) {
        for (int variant = 0; variant < 24; ++variant) {
            cVector point;
            for (int axis = 0; axis < 3; ++axis)
                point[axis] = seed[(axis + variant / 8) % 3] * (variant >> axis & 1 ? -1.0f : 1.0f);
            if (std::find(all.begin(), all.end(), point.normalize()) == all.end())
                all.push_back(point);
        }
    }
    return all;
}

/// The face that looks toward `outward`: the corners that reach farthest that way.
void addFace(Mesh& mesh, std::vector<cVector> corners, const cVector& outward) {
    Real reach = 0;
    for (const cVector& corner : corners) reach = std::max(reach, corner % outward);
    std::erase_if(corners, [&](const cVector& corner) { return corner % outward < reach - 0.01f; });
    const cVector across = outward.defaultNormal().direction();
    const auto bearing = [&](const cVector& c) {
        return math::atan2(c % (outward * across), c % across);
    };
    std::sort(corners.begin(), corners.end(),
              [&](const cVector& a, const cVector& b) { return bearing(a) < bearing(b); });
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const cVector& next = corners[(index + 1) % corners.size()];
        mesh.edges.push_back({corners[index], next});
        for (const cVector& corner : {reach * outward, corners[index], next})
            mesh.triangles.push_back({corner, outward, {}});
    }
}

} // namespace

Mesh sphereMesh(int slices, int stacks) {
    Mesh mesh;
    addSurface(mesh, slices, stacks,
               [](Real u, Real v) { return around(u, math::sin(pi * v), -math::cos(pi * v)); });
    return mesh;
}

Mesh coneMesh(Real height, int slices, int stacks) {
    Mesh mesh;
    addSurface(mesh, slices, stacks, [=](Real u, Real v) { return around(u, 1 - v, height * v); });
    addSurface(mesh, slices, 2, [](Real u, Real v) { return around(u, v, 0); });
    return mesh;
}

Mesh torusMesh(Real tubeRadius, int sides, int rings) {
    Mesh mesh;
    addSurface(mesh, rings, sides, [=](Real u, Real v) {
        const cVector tube = around(v, tubeRadius, 0);
        return around(u, 1 + tube.x(), tube.y());
    });
    return mesh;
}

Mesh teapotMesh() {
    Mesh mesh;
    // The body, the lid, the spout and the handle.
    addTurned(mesh, {{0, -0.75f}, {1.3f, -0.85f}, {1.15f, -0.1f}, {0.66f, 0.45f}});
    addTurned(mesh, {{0.66f, 0.45f}, {0.5f, 0.62f}, {-0.3f, 0.5f}, {0.4f, 0.85f}, {0, 0.82f}});
    addTube(
        mesh,
        {{0.8f, -0.3f, 0.24f}, {1.45f, -0.3f, 0.16f}, {1.15f, 0.3f, 0.1f}, {1.55f, 0.45f, 0.08f}});
    addTube(mesh, {{-0.7f, 0.25f, 0.08f},
                   {-1.7f, 0.45f, 0.08f},
                   {-1.65f, -0.3f, 0.08f},
                   {-0.85f, -0.42f, 0.08f}});
    return mesh;
}

// A regular solid's faces look toward the corners of its dual.
Mesh polyhedronMesh(int faces) {
    constexpr Real golden = 1.618034f;
    const bool cubic = faces <= 8;
    std::vector<cVector> fewer = cubic ? symmetric({{1, 0, 0}}) : symmetric({{0, golden, 1}});
    std::vector<cVector> more =
        cubic ? symmetric({{1, 1, 1}}) : symmetric({{1, 1, 1}, {0, 1 / golden, golden}});
    if (faces == 4) { // the cube's corners make two tetrahedra
        fewer = more;
        std::erase_if(fewer, [](const cVector& c) { return c.x() * c.y() * c.z() > 0; });
        std::erase_if(more, [](const cVector& c) { return c.x() * c.y() * c.z() < 0; });
    }
    if (faces == 8 || faces == 20) std::swap(fewer, more);
    Mesh mesh;
    for (const cVector& outward : fewer) addFace(mesh, more, outward);
    return mesh;
}

SharedMesh wireOf(const SharedMesh& solid) {
    static std::map<std::weak_ptr<const Mesh>, SharedMesh, std::owner_less<>> wires;
    if (const auto found = wires.find(solid); found != wires.end()) return found->second;
    std::erase_if(wires, [](const auto& entry) { return entry.first.expired(); });
    Mesh wire;
    const std::vector<Mesh::Vertex>& corners = solid->triangles;
    for (std::size_t index = 0; index < corners.size(); ++index)
        wire.edges.push_back(
            {corners[index].position, corners[index - index % 3 + (index + 1) % 3].position});
    return wires[solid] = std::make_shared<const Mesh>(std::move(wire));
}

SharedMesh finished(Mesh mesh, Finish finish) {
    if (finish == Finish::solid)
        mesh.edges.clear();
    else
        mesh.triangles.clear();
    return std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace pop
