#include "framework/graphics/internal/mesh.h"

#include "framework/base/internal/hash.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace pop {

namespace {

void addCap(Mesh& mesh, std::span<const cVector> outline, const cVector& lift) {
    const cVector normal(0, 0, lift.z() < 0 ? -1 : 1);
    // A shape with dents is filled as a fan from its centre, as in the book.
    const bool convex = isConvex(outline);
    const cVector hub = convex ? outline.front() : cVector();
    const std::size_t end = convex ? outline.size() - 1 : outline.size();
    for (std::size_t index = convex ? 1 : 0; index < end; ++index)
        for (const cVector& corner : {hub, outline[index], outline[(index + 1) % outline.size()]})
            mesh.triangles.push_back({corner + lift, normal, {}});
    for (std::size_t index = 0; index < outline.size(); ++index)
        mesh.edges.push_back({outline[index] + lift, outline[(index + 1) % outline.size()] + lift});
}

void addSides(Mesh& mesh, std::span<const cVector> outline, const cVector& lift) {
    constexpr Real cosineOfSoftCorner = 0.9f; // a rounder corner than this gets no upright edge
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const cVector& from = outline[index];
        const cVector& to = outline[(index + 1) % outline.size()];
        const cVector along = (to - from).direction();
        for (const cVector& corner :
             {from - lift, to - lift, to + lift, from - lift, to + lift, from + lift})
            mesh.triangles.push_back({corner, along * cVector::ZAXIS, {}});
        const cVector onward = (outline[(index + 2) % outline.size()] - to).direction();
        if (along % onward < cosineOfSoftCorner) mesh.edges.push_back({to - lift, to + lift});
    }
}

Mesh buildPolygon(std::span<const cVector> outline, bool prism) {
    Mesh mesh;
    mesh.flatPolygon = !prism && std::all_of(outline.begin(), outline.end(),
                                             [](const cVector& corner) { return corner.z() == 0; });
    const cVector lift(0, 0, prism ? 0.5f : 0);
    addCap(mesh, outline, lift);
    if (prism) {
        addCap(mesh, outline, -lift);
        addSides(mesh, outline, lift);
    }
    return mesh;
}

Mesh buildSquare() {
    Mesh mesh = buildPolygon(
        std::array<cVector, 4>{{{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}}},
        false);
    mesh.flatPolygon = false;
    return mesh;
}

/// Keeps each mesh for as long as it is asked for, in two generations: when the young one is
/// full, or has seen enough frames, the old one is dropped.
class MeshCache {
public:
    SharedMesh& operator[](std::uint64_t key) {
        if (const auto young = _young.find(key); young != _young.end()) return young->second;
        if (_young.size() >= generationSize) _old = std::exchange(_young, {});
        auto survivor = _old.extract(key);
        return survivor ? _young.insert(std::move(survivor)).position->second : _young[key];
    }

    void noteFrame() {
        _frames = (_frames + 1) % generationFrames;
        if (_frames == 0) _old = std::exchange(_young, {});
    }

private:
    static constexpr std::size_t generationSize = 4096;
    static constexpr int generationFrames = 60;

    int _frames = 0;
    std::unordered_map<std::uint64_t, SharedMesh> _young;
    std::unordered_map<std::uint64_t, SharedMesh> _old;
};

MeshCache& meshCache() {
    static MeshCache cache;
    return cache;
}

} // namespace

void Mesh::setPicture(std::shared_ptr<const Image> image) {
    picture = std::move(image);
    flatPolygon = false;
    seeThrough = false;
    for (std::size_t alpha = 3; !seeThrough && alpha < picture->rgba.size(); alpha += 4)
        seeThrough = picture->rgba[alpha] != 255;
}

void Mesh::addTile(const std::array<cVector, 4>& corners, const PictureRegion& region,
                   const Rgba& tint) {
    for (const int corner : {0, 3, 2, 0, 2, 1}) {
        const bool right = corner == 1 || corner == 2;
        const bool bottom = corner >= 2;
        triangles.push_back(
            {corners[corner], cVector::ZAXIS, tint, right ? 1.0f : 0.0f, bottom ? 1.0f : 0.0f});
        regions.push_back(region);
    }
}

SharedMesh& cachedMesh(std::uint64_t key) {
    return meshCache()[key];
}

void ageCachedMeshes() {
    meshCache().noteFrame();
}

SharedMesh polygonMesh(std::span<const cVector> outline, Real size, bool prism) {
    // Corners snap to a grid far finer than a pixel. That absorbs the rounding of a resize, and
    // makes the mesh depend on its key alone, whichever outline asked first.
    constexpr int gridSteps = 8192;
    const Real scale = gridSteps / size;
    const auto snap = [scale](Real coordinate) {
        return static_cast<std::uint64_t>(coordinate * scale + (2 * gridSteps + 0.5f));
    };
    Hash key;
    key.add(prism);
    for (const cVector& corner : outline)
        key.add(snap(corner.x()) << 32U | snap(corner.y()) << 16U | snap(corner.z()));

    SharedMesh& mesh = cachedMesh(key.value());
    if (mesh) return mesh;
    std::vector<cVector> snapped(outline.begin(), outline.end());
    for (cVector& corner : snapped)
        for (int axis = 0; axis < 3; ++axis)
            corner[axis] = static_cast<Real>(snap(corner[axis])) / gridSteps - 2;
    return mesh = std::make_shared<const Mesh>(buildPolygon(snapped, prism));
}

SharedMesh pictureMesh(const std::shared_ptr<const Image>& picture, bool tiled) {
    SharedMesh& cached = cachedMesh(
        Hash().add("picture", reinterpret_cast<std::uintptr_t>(picture.get()), tiled).value());
    if (cached) return cached;
    Mesh mesh = buildSquare();
    mesh.setPicture(picture);
    mesh.tiled = tiled;
    for (Mesh::Vertex& vertex : mesh.triangles) {
        vertex.u = 0.5f + vertex.position.x();
        vertex.v = 0.5f - vertex.position.y();
    }
    return cached = std::make_shared<const Mesh>(std::move(mesh));
}

SharedMesh particleMesh(const std::shared_ptr<const Image>& picture) {
    const std::uint64_t key =
        Hash().add("particle", reinterpret_cast<std::uintptr_t>(picture.get())).value();
    if (const SharedMesh& cached = cachedMesh(key)) return cached;
    Mesh mesh = *pictureMesh(picture, false);
    mesh.particle = mesh.seeThrough = true;
    return cachedMesh(key) = std::make_shared<const Mesh>(std::move(mesh));
}

SharedMesh squareMesh() {
    static const auto mesh = std::make_shared<const Mesh>(buildSquare());
    return mesh;
}

SharedMesh lineMesh() {
    static const auto mesh = std::make_shared<const Mesh>(Mesh{{}, {{cVector(), cVector(1, 0)}}});
    return mesh;
}

std::vector<cVector> regularOutline(int corners, Real firstAngle) {
    std::vector<cVector> outline(std::max(corners, 0), cVector::XAXIS);
    for (int index = 0; index < corners; ++index)
        outline[index].turn(firstAngle + 2 * pi * index / corners);
    return outline;
}

bool isConvex(std::span<const cVector> outline) {
    const std::size_t count = outline.size();
    for (std::size_t index = 0; index < count; ++index) {
        const cVector& corner = outline[(index + 1) % count];
        const cVector turn = (corner - outline[index]) * (outline[(index + 2) % count] - corner);
        if (turn.z() < -SMALL_REAL) return false;
    }
    return true;
}

} // namespace pop
