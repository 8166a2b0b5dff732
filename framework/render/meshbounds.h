// What the renderer measures of a mesh, so that it can leave out what would not show.
#pragma once

#include "framework/graphics/internal/mesh.h"
#include "framework/math/matrix.h"

namespace pop {

struct MeshBounds {
    MeshBounds() = default;
    explicit MeshBounds(std::span<const Mesh::Vertex> vertices);

    /// Whether the eye is outside the box by more than `clearance`, once the matrix has placed it.
    /// It is false if the matrix is a mirror.
    bool isClearOf(const cMatrix& model, const cVector& eye, Real clearance) const;

    glm::vec3 low{0}; ///< a corner of the box that holds the vertices
    glm::vec3 high{0};
    cVector center;  ///< of that box
    Real radius = 0; ///< of a ball round the centre that holds them
};

/// Makes each triangle counterclockwise as seen from outside the centre. Returns whether they then
/// make a closed surface, whose back faces can be seen only from inside it.
bool turnOutward(std::span<Mesh::Vertex> triangles, const cVector& center);

/// A run of a mesh's vertices.
struct MeshPiece {
    std::size_t first;
    std::size_t count;
    MeshBounds bounds;
};

/// Reorders the triangles into pieces, each of which has those that are in one place.
std::vector<MeshPiece> sortIntoPieces(std::span<Mesh::Vertex> triangles);

} // namespace pop
