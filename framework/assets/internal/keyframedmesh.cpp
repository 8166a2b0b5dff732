#include "framework/assets/internal/keyframedmesh.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"

#include <glm/common.hpp>

namespace pop {

cRealBox KeyframedMesh::box() const {
    const std::vector<Mesh::Vertex> vertices = keyFrame(0);
    glm::vec3 low = vertices.front().position;
    glm::vec3 high = low;
    for (const Mesh::Vertex& vertex : vertices) {
        low = glm::min(low, glm::vec3(vertex.position));
        high = glm::max(high, glm::vec3(vertex.position));
    }
    return {cVector(low), cVector(high)};
}

Mesh KeyframedMesh::pose(int from, int to, Real fraction) const {
    Mesh mesh;
    mesh.triangles = keyFrame(from);
    const std::vector<Mesh::Vertex> next = keyFrame(to);
    for (std::size_t index = 0; index < next.size(); ++index) {
        Mesh::Vertex& vertex = mesh.triangles[index];
        vertex.position += fraction * (next[index].position - vertex.position);
        vertex.normal =
            (vertex.normal + fraction * (next[index].normal - vertex.normal)).direction();
    }
    return mesh;
}

std::shared_ptr<const KeyframedMesh> md2Figure(const std::string& filename) {
    try {
        return cachedAsset<KeyframedMesh>("md2", filename, [](const std::string& path) {
            return decodeMd2(readFile(path, limits::md2Megabytes), path);
        });
    } catch (const InputError& error) {
        warnOnce("asset " + filename, std::string(error.what()) + ". A disc stands in.");
    }
    return nullptr;
}

} // namespace pop
