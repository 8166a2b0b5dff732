// The buffers and OpenGL calls with which a pass is drawn.
#include "framework/render/shapes/shapepainter.h"

#include "framework/render/shapes/frustum.h"

#include <utility>

namespace pop {

void ShapePainter::pointAttributes(const Batch& batch) const {
    glBindBuffer(GL_ARRAY_BUFFER, _instanceBuffer);
    gl::pointAttributes(4, {4, 4, 4, 4, 4, 4, 4}, true, batch.first);

    constexpr GLuint regionLocation = 11;
    constexpr GLuint jointsLocation = 13;
    if (batch.mesh->influences) {
        glBindBuffer(GL_ARRAY_BUFFER, *batch.mesh->influences);
        gl::pointAttributes(jointsLocation, {4, 4}, false);
        glBindBuffer(GL_ARRAY_BUFFER, _firstJointBuffer);
        gl::pointAttributes(jointsLocation + 2, {1}, true, batch.first);
    } else {
        for (const GLuint offset : {0, 1, 2}) glDisableVertexAttribArray(jointsLocation + offset);
    }
    if (!batch.regions) {
        glDisableVertexAttribArray(regionLocation);
        glDisableVertexAttribArray(regionLocation + 1);
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, _pictureInstanceBuffer);
    gl::pointAttributes(regionLocation, {4, 2}, true, batch.first);
    if (const std::optional<gl::Buffer>& regions = batch.mesh->regions) {
        glBindBuffer(GL_ARRAY_BUFFER, *regions);
        gl::pointAttributes(regionLocation, {4}, false);
    }
}

void ShapePainter::drawBatch(const Layer& layer, Pass pass, const Batch& batch,
                             Canvas& canvas) const {
    const auto drawVertices = [&](std::size_t first, std::size_t count) {
        if (count == 0) return;
        ++canvas.drawCalls;
        const bool indexed = batch.mesh->indices && !isLines(pass);
        // Intel Macs misdraw instances whose first vertex is not 0.
        glBindBuffer(GL_ARRAY_BUFFER, batch.mesh->vertices);
        gl::pointAttributes(0, {3, 3, 4, 2}, false, indexed ? 0 : first);
        const auto size = static_cast<GLsizei>(count);
        if (!indexed) return glDrawArraysInstanced(GL_TRIANGLES, 0, size, batch.count);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, *batch.mesh->indices);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* start = reinterpret_cast<const void*>(first * sizeof(GLuint));
        glDrawElementsInstanced(GL_TRIANGLES, size, GL_UNSIGNED_INT, start, batch.count);
    };
    const Mesh& mesh = *batch.mesh->source;
    if (isLines(pass)) return drawVertices(mesh.triangles.size(), 6 * mesh.edges.size());
    std::size_t first = 0;
    if (_inSoftware && batch.count == 1 && pass != Pass::casters) {
        const Frustum frustum(layer, canvas, 1);
        const cMatrix model = _instances[batch.first].model;
        for (const MeshPiece& piece : batch.mesh->pieces) {
            if (frustum.mayShow(model * piece.bounds.center,
                                stretchOf(model) * piece.bounds.radius))
                continue;
            drawVertices(first, piece.first - first);
            first = piece.first + piece.count;
        }
    }
    drawVertices(first, mesh.triangles.size() - first);
}

void ShapePainter::drawPass(const Layer& layer, Pass pass, const std::vector<int>& shapes,
                            Canvas& canvas) {
    chooseBatches(layer, pass, shapes);
    if (_batches.empty()) return;
    fillInstances(layer, pass, canvas);
    const bool solid = pass == Pass::solidFills || pass == Pass::casters;
    solid ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    gl::upload(_instanceBuffer, _instances, GL_STREAM_DRAW);
    if (!_pictureInstances.empty())
        gl::upload(_pictureInstanceBuffer, _pictureInstances, GL_STREAM_DRAW);
    if (!_firstJoints.empty()) gl::upload(_firstJointBuffer, _firstJoints, GL_STREAM_DRAW);

    const gl::Program* inUse = nullptr;
    for (const Batch& batch : _batches) {
        if (!batch.mesh) {
            _stamps.draw(batch.first, batch.count, layer, canvas);
            inUse = nullptr;
            continue;
        }
        glBindVertexArray(_vertexArray);
        const gl::Program& program = programFor(layer, pass, batch);
        if (std::exchange(inUse, &program) != &program) setUpProgram(program, layer, pass, canvas);
        setUpBatch(program, batch, pass);
        // In a painted layer, a picture hides the outlines that are under it even if it blends.
        const Mesh& mesh = *batch.mesh->source;
        glDepthMask(solid || pass == Pass::solidPixels ||
                    (layer.painted && mesh.picture && !mesh.particle));
        pointAttributes(batch);
        if (!batch.showsBacks) glEnable(GL_CULL_FACE);
        drawBatch(layer, pass, batch, canvas);
        glDisable(GL_CULL_FACE);
    }
}

} // namespace pop
