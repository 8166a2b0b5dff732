#include "framework/render/meshstore.h"

namespace pop {

namespace {
constexpr int framesKept = 30;
}

std::shared_ptr<const gl::Texture> MeshStore::textureOf(const Mesh& mesh) {
    std::weak_ptr<const gl::Texture>& known = _textures[{mesh.picture.get(), mesh.tiled}];
    if (!known.expired()) return known.lock();
    auto texture = std::make_shared<const gl::Texture>();
    known = texture;

    // Colours are multiplied by alpha first, or clear pixels would tint the edges beside them.
    std::vector<std::uint8_t> rgba = mesh.picture->rgba;
    for (std::size_t byte = 0; byte < rgba.size(); ++byte)
        if (byte % 4 != 3) rgba[byte] = (rgba[byte] * rgba[byte | 3U] + 127) / 255;
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, mesh.picture->width, mesh.picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, mesh.tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return texture;
}

GpuMesh& MeshStore::copyOf(const SharedMesh& mesh) {
    GpuMesh& copy = _meshes[mesh.get()];
    copy.idleFrames = 0;
    if (copy.source) return copy;
    copy.source = mesh;
    if (mesh->picture) copy.picture = textureOf(*mesh);
    std::vector<Mesh::Vertex> vertices = mesh->triangles;
    constexpr std::array<Rgba, 6> corners = {{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
    for (const auto& [from, to] : mesh->edges)
        for (const Rgba& corner : corners) vertices.push_back({from, to, corner});
    gl::upload(copy.vertices, vertices, GL_STATIC_DRAW);
    if (!mesh->regions.empty()) gl::upload(copy.regions.emplace(), mesh->regions, GL_STATIC_DRAW);

    for (const Mesh::Vertex& vertex : mesh->triangles)
        copy.radius = std::max(copy.radius, vertex.position.magnitude());
    for (const auto& [from, to] : mesh->edges)
        copy.radius = std::max({copy.radius, from.magnitude(), to.magnitude()});
    return copy;
}

void MeshStore::forgetUnused() {
    for (auto& entry : _meshes) ++entry.second.idleFrames;
    std::erase_if(_meshes, [](const auto& entry) { return entry.second.idleFrames > framesKept; });
    std::erase_if(_textures, [](const auto& entry) { return entry.second.expired(); });
}

} // namespace pop
