#include "framework/render/shapepainter.h"

#include "framework/render/shapeshaders.h"

#include <utility>

namespace pop {

namespace {

void uploadPicture(const gl::Texture& texture, const Mesh& mesh) {
    // Colours are multiplied by alpha first, or clear pixels would tint the edges beside them.
    std::vector<std::uint8_t> rgba = mesh.picture->rgba;
    for (std::size_t byte = 0; byte < rgba.size(); ++byte)
        if (byte % 4 != 3) rgba[byte] = (rgba[byte] * rgba[byte | 3U] + 127) / 255;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, mesh.picture->width, mesh.picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, mesh.tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

} // namespace

ShapePainter::ShapePainter()
    : _fillProgram(std::string(shaders::shapeInputs) + shaders::fillVertex, shaders::fillFragment),
      _pictureProgram(std::string(shaders::shapeInputs) + shaders::fillVertex,
                      shaders::pictureFragment),
      _lineProgram(std::string(shaders::shapeInputs) + shaders::lineVertex, shaders::lineFragment) {
}

ShapePainter::GpuMesh& ShapePainter::gpuCopyOf(const SharedMesh& mesh) {
    GpuMesh& copy = _meshes[mesh.get()];
    copy.idleFrames = 0;
    if (copy.source) return copy;
    copy.source = mesh;
    if (mesh->picture) uploadPicture(copy.picture.emplace(), *mesh);
    std::vector<Mesh::Vertex> vertices = mesh->triangles;
    constexpr std::array<Rgba, 6> corners = {{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
    for (const auto& [from, to] : mesh->edges)
        for (const Rgba& corner : corners) vertices.push_back({from, to, corner});
    gl::upload(copy.vertices, vertices, GL_STATIC_DRAW);
    return copy;
}

void ShapePainter::forgetUnusedMeshes() {
    for (auto& entry : _meshes) ++entry.second.idleFrames;
    std::erase_if(_meshes, [](const auto& entry) { return entry.second.idleFrames > framesKept; });
}

// The depth buffer keeps solid fills and lines in order, so they may be sorted by mesh. See-through
// fills blend, so they stay in the order given, and only neighbours share a call.
void ShapePainter::gather(const Layer& layer, Pass pass) {
    _batches.clear();
    _batchOfShape.assign(layer.shapes.size(), -1);
    for (std::size_t index = 0; index < layer.shapes.size(); ++index) {
        const Shape& shape = layer.shapes[index];
        const Pass fillPass =
            shape.fill.alpha < 1 || shape.mesh->seeThrough ? Pass::clearFills : Pass::solidFills;
        const bool wanted =
            pass == Pass::lines ? shape.line.alpha > 0 : shape.fill.alpha > 0 && pass == fillPass;
        if (!wanted) continue;
        GpuMesh& mesh = gpuCopyOf(shape.mesh);
        if (mesh.batch < 0 || (pass == Pass::clearFills && _batches.back().mesh != &mesh)) {
            mesh.batch = static_cast<int>(_batches.size());
            _batches.push_back({&mesh, 0, 0});
        }
        _batchOfShape[index] = mesh.batch;
        ++_batches[mesh.batch].count;
    }
    int total = 0;
    for (Batch& batch : _batches) {
        batch.mesh->batch = -1;
        batch.first = total;
        total += std::exchange(batch.count, 0);
    }

    _instances.resize(total);
    const float depthStep = 2.0f / static_cast<float>(layer.shapes.size() + 2);
    for (std::size_t index = 0; index < layer.shapes.size(); ++index) {
        if (_batchOfShape[index] < 0) continue;
        const Shape& shape = layer.shapes[index];
        Batch& batch = _batches[_batchOfShape[index]];
        Instance& instance = _instances[batch.first + batch.count++];
        const float depth = 1 - depthStep * static_cast<float>(index + 1);
        instance = {shape.model,
                    shape.fill,
                    {depth, shape.lit ? 1.0f : 0.0f, float(shape.tiles.x), float(shape.tiles.y)},
                    shape.clip};
        if (pass != Pass::lines) continue;
        instance.color = shape.line;
        instance.style = {depth - depthStep / 2, shape.linePixels, shape.lineWorldWidth,
                          shape.glow};
    }
}

void ShapePainter::drawPass(const Layer& layer, Pass pass, Canvas& canvas) {
    gather(layer, pass);
    if (_batches.empty()) return;
    pass == Pass::solidFills ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    gl::upload(_instanceBuffer, _instances, GL_STREAM_DRAW);
    const gl::Program* inUse = nullptr;
    for (const Batch& batch : _batches) {
        const std::optional<gl::Texture>& picture = batch.mesh->picture;
        const gl::Program* program = pass == Pass::lines ? &_lineProgram
                                     : picture           ? &_pictureProgram
                                                         : &_fillProgram;
        if (std::exchange(inUse, program) != program) canvas.prepare(*program, layer);
        if (picture) glBindTexture(GL_TEXTURE_2D, *picture);
        // A picture is mostly solid or clear, so it hides what is behind it even if it blends.
        glDepthMask(pass == Pass::solidFills || picture);
        glBindBuffer(GL_ARRAY_BUFFER, batch.mesh->vertices);
        gl::pointAttributes(0, {3, 3, 4}, false);
        glBindBuffer(GL_ARRAY_BUFFER, _instanceBuffer);
        gl::pointAttributes(3, {4, 4, 4, 4, 4, 4, 4}, true, batch.first);
        const auto fillVertices = static_cast<GLsizei>(batch.mesh->source->triangles.size());
        const auto lineVertices = static_cast<GLsizei>(6 * batch.mesh->source->edges.size());
        if (pass == Pass::lines)
            glDrawArraysInstanced(GL_TRIANGLES, fillVertices, lineVertices, batch.count);
        else
            glDrawArraysInstanced(GL_TRIANGLES, 0, fillVertices, batch.count);
        ++canvas.drawCalls;
    }
}

void ShapePainter::draw(const Layer& layer, Canvas& canvas) {
    glBindVertexArray(_vertexArray);
    for (const Pass pass : {Pass::solidFills, Pass::clearFills, Pass::lines})
        drawPass(layer, pass, canvas);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

} // namespace pop
