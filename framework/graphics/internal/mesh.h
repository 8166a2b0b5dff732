// Shapes as the renderer takes them. A mesh never changes, so all who need it share one.
#pragma once

#include "framework/graphics/internal/image.h"
#include "framework/math/vector.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pop {

/// Red, green, blue and alpha, each 0..1.
struct Rgba {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    static Rgba of(COLORREF color, Real alpha = 1) {
        return {GetRValue(color) / 255.0f, GetGValue(color) / 255.0f, GetBValue(color) / 255.0f,
                CLAMP(alpha, 0, 1)};
    }
    Rgba operator*(const Rgba& other) const {
        return {red * other.red, green * other.green, blue * other.blue, alpha * other.alpha};
    }
};

/// How a picture is looked up: what lies past its edges, and how it is smoothed.
struct Sampling {
    enum class Wrap : std::uint8_t { repeat, clamp, mirror };

    Wrap across = Wrap::repeat;
    Wrap down = Wrap::repeat;
    bool smoothEnlarged = true;
    bool smoothReduced = true;
    bool mipmapped = true;

    auto operator<=>(const Sampling& other) const = default; // NOLINT(modernize-use-nullptr)
};

/// What a model's mesh has besides its colours and its picture.
struct Material {
    Sampling sampling;
    /// Above 0, a pixel with less alpha than this is left out, and any other is solid.
    Real alphaCutoff = 0;
    Rgba emission = {0, 0, 0};                         ///< light that it gives off by itself
    std::shared_ptr<const Image> emissionPicture = {}; ///< multiplies the emission
};

struct Mesh {
    struct Vertex {
        cVector position;
        cVector normal;
        Rgba tint;   ///< multiplies the shape's fill colour
        float u = 0; ///< its place in the picture: 0..1 from the left,
        float v = 0; ///< and from the top
    };

    /// The joints of a skin that move one vertex. The weights add up to 1.
    struct Influence {
        std::array<float, 4> joints = {}; ///< whole numbers, as the vertex shader takes them
        std::array<float, 4> weights = {};
    };

    std::vector<Vertex> triangles; ///< three vertices to each
    std::vector<std::array<cVector, 2>> edges;
    std::shared_ptr<const Image> picture = {};
    /// Empty, or one for each vertex, whose u and v then run over that region of the picture.
    std::vector<PictureRegion> regions = {};
    std::vector<Influence> influences = {}; ///< empty, or one for each vertex
    std::optional<Material> material = {};  ///< with one, the alpha of a vertex's tint counts too
    bool tiled = false;
    bool particle = false;    ///< it hides nothing that is drawn after it, and sniff cannot see it
    bool flatPolygon = false; ///< it has one colour, lies in the xy plane, and has radius 1
    bool seeThrough = false;  ///< its picture or its vertices are partly clear

    /// Sets the picture, and notes whether it is see-through.
    void setPicture(std::shared_ptr<const Image> image);
    /// Adds a rectangle that shows a region, with none of the pixels round it at any zoom. The
    /// corners are where the region's top left, top right, bottom right and bottom left go.
    void addTile(const std::array<cVector, 4>& corners, const PictureRegion& region,
                 const Rgba& tint = {});
};

using SharedMesh = std::shared_ptr<const Mesh>;

/// The place for the mesh with this key. It is null if the mesh has yet to be built.
SharedMesh& cachedMesh(std::uint64_t key);
/// Call it for each frame. A mesh that no recent frame has asked for is dropped.
void ageCachedMeshes();

/// The polygon with this outline divided by `size`: flat, or a prism from z = -0.5 to 0.5.
/// No corner may be farther out than `size`. Outlines that differ only in size get the same mesh,
/// so they are drawn together.
SharedMesh polygonMesh(std::span<const cVector> outline, Real size, bool prism);

/// A unit square that shows the picture.
SharedMesh pictureMesh(const std::shared_ptr<const Image>& picture, bool tiled);

/// The same square, for a particle.
SharedMesh particleMesh(const std::shared_ptr<const Image>& picture);

/// The same square with no picture. It may be stretched, so it is not a `flatPolygon`.
SharedMesh squareMesh();

/// One edge, from the origin to (1, 0, 0).
SharedMesh lineMesh();

/// The corners of a regular polygon of radius 1, counterclockwise from +x.
std::vector<cVector> regularOutline(int corners, Real firstAngle = 0);

/// True if the outline never turns clockwise.
bool isConvex(std::span<const cVector> outline);

} // namespace pop
