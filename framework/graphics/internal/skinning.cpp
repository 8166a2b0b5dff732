#include "framework/graphics/internal/skinning.h"

#include <glm/mat3x3.hpp>

namespace pop {

cVector transformNormal(const cMatrix& matrix, const cVector& normal) {
    const glm::dvec3 x = glm::vec3(matrix.column(0));
    const glm::dvec3 y = glm::vec3(matrix.column(1));
    const glm::dvec3 z = glm::vec3(matrix.column(2));
    // These cross products are the columns of the inverse transpose, times the determinant.
    const glm::dvec3 turned = glm::dmat3(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)) *
                              glm::dvec3(glm::vec3(normal));
    const double length = glm::length(turned);
    if (!(length > 0) || !std::isfinite(length)) return cVector::ZAXIS;
    return glm::vec3(turned / (isMirroring(matrix) ? -length : length));
}

bool isMirroring(const cMatrix& matrix) {
    return matrix.column(0) * matrix.column(1) % matrix.column(2) < 0;
}

cVector skinnedPosition(const Mesh& mesh, std::size_t vertex, std::span<const cMatrix> joints) {
    const Mesh::Influence& influence = mesh.influences[vertex];
    cVector sum;
    for (std::size_t slot = 0; slot < influence.joints.size(); ++slot) {
        const cMatrix& joint = joints[static_cast<std::size_t>(influence.joints[slot])];
        sum += influence.weights[slot] * (joint * mesh.triangles[vertex].position);
    }
    return sum;
}

} // namespace pop
