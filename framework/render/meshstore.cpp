#include "framework/render/meshstore.h"

#include "framework/base/internal/hash.h"

namespace pop {

namespace {

constexpr int framesKept = 30;

Sampling samplingOf(const Mesh& mesh) {
    const Sampling::Wrap wrap = mesh.tiled ? Sampling::Wrap::repeat : Sampling::Wrap::clamp;
    return mesh.material ? mesh.material->sampling : Sampling{wrap, wrap};
}

/// For the texture that is bound.
void setSampling(const Sampling& sampling) {
    const auto codeOf = [](Sampling::Wrap wrap) {
        if (wrap == Sampling::Wrap::mirror) return GL_MIRRORED_REPEAT;
        return wrap == Sampling::Wrap::clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    };
    const GLint mipmapped =
        sampling.smoothReduced ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
    const GLint plain = sampling.smoothReduced ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.mipmapped ? mipmapped : plain);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    sampling.smoothEnlarged ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, codeOf(sampling.across));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, codeOf(sampling.down));
}

/// Puts the triangles in the order in which they are drawn.
void arrange(GpuMesh& copy, std::span<Mesh::Vertex> triangles) {
    constexpr std::size_t largeMesh = 6000; // vertices
    const Mesh& mesh = *copy.source;
    if (!mesh.regions.empty() || !mesh.influences.empty() || mesh.seeThrough) return;
    const bool hasHoles = mesh.material && mesh.material->alphaCutoff > 0;
    copy.isClosed = !hasHoles && turnOutward(triangles, copy.bounds.center);
    if (triangles.size() > largeMesh) copy.pieces = sortIntoPieces(triangles);
}

void uploadIndices(GpuMesh& copy) {
    const Mesh& mesh = *copy.source;
    std::vector<Mesh::Vertex> vertices = mesh.triangles;
    // The indices must follow the order of the vertices that were uploaded.
    arrange(copy, vertices);
    std::unordered_map<std::uint64_t, GLuint> firstByHash;
    std::vector<GLuint> indices(vertices.size());
    for (GLuint index = 0; index < indices.size(); ++index) {
        Hash hash;
        const auto addFrom = [&](const auto& list) {
            if (!list.empty())
                hash.add(
                    std::string_view(reinterpret_cast<const char*>(&list[index]), sizeof list[0]));
        };
        addFrom(vertices);
        addFrom(mesh.regions);
        addFrom(mesh.influences);
        indices[index] = firstByHash.try_emplace(hash.value(), index).first->second;
    }
    // Only a vertex array can hold indices.
    const gl::VertexArray holder;
    glBindVertexArray(holder);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy.indices.emplace());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(GLuint), indices.data(),
                 GL_STATIC_DRAW);
}

} // namespace

std::shared_ptr<const gl::Texture> MeshStore::textureOf(const Image& picture,
                                                        const Sampling& sampling) {
    std::weak_ptr<const gl::Texture>& known = _textures[{&picture, sampling}];
    if (!known.expired()) return known.lock();
    auto texture = std::make_shared<const gl::Texture>();
    known = texture;

    // Colours are multiplied by alpha first, or clear pixels would tint the edges beside them.
    std::vector<std::uint8_t> rgba = picture.rgba;
    for (std::size_t byte = 0; byte < rgba.size(); ++byte)
        if (byte % 4 != 3) rgba[byte] = (rgba[byte] * rgba[byte | 3U] + 127) / 255;
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    setSampling(sampling);
    return texture;
}

GpuMesh& MeshStore::copyOf(const SharedMesh& mesh) {
    GpuMesh& copy = _meshes[mesh.get()];
    copy.idleFrames = 0;
    if (copy.hasLasted && !copy.indices) uploadIndices(copy);
    if (copy.source) return copy;
    copy.source = mesh;
    if (mesh->picture) copy.picture = textureOf(*mesh->picture, samplingOf(*mesh));
    if (mesh->material && mesh->material->emissionPicture)
        copy.emissionPicture = textureOf(*mesh->material->emissionPicture, samplingOf(*mesh));
    std::vector<Mesh::Vertex> vertices = mesh->triangles;
    // The edges' ends are added only while the bounds are measured.
    for (const auto& edge : mesh->edges)
        for (const cVector& end : edge) vertices.push_back({end, {}, {}});
    copy.bounds = MeshBounds(vertices);
    vertices.resize(mesh->triangles.size());
    constexpr std::array<Rgba, 6> corners = {{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
    for (const auto& [from, to] : mesh->edges)
        for (const Rgba& corner : corners) vertices.push_back({from, to, corner});
    arrange(copy, {vertices.data(), mesh->triangles.size()});
    gl::upload(copy.vertices, vertices, GL_STATIC_DRAW);
    if (!mesh->regions.empty()) gl::upload(copy.regions.emplace(), mesh->regions, GL_STATIC_DRAW);
    if (!mesh->influences.empty())
        gl::upload(copy.influences.emplace(), mesh->influences, GL_STATIC_DRAW);
    return copy;
}

void MeshStore::forgetUnused() {
    for (auto& [mesh, copy] : _meshes) {
        ++copy.idleFrames;
        copy.hasLasted = true;
    }
    // A mesh that nothing else holds was made for one frame, as a morph's pose is.
    std::erase_if(_meshes, [](const auto& entry) {
        const GpuMesh& copy = entry.second;
        return copy.idleFrames > (copy.source.use_count() == 1 ? 1 : framesKept);
    });
    std::erase_if(_textures, [](const auto& entry) { return entry.second.expired(); });
}

} // namespace pop
