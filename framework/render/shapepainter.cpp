#include "framework/render/shapepainter.h"

#include "framework/render/fillshaders.h"
#include "framework/render/frustum.h"
#include "framework/render/pictureshaders.h"
#include "framework/render/shapeshaders.h"

#include <numeric>
#include <utility>

namespace pop {

namespace {

void setLightUniforms(const gl::Program& program, const Layer& layer) {
    constexpr int most = cLightingModel::MAXLIGHTS;
    std::array<glm::vec3, most> toLight{};
    std::array<glm::vec3, most> colors{};
    for (std::size_t index = 0; index < std::min<std::size_t>(layer.lights.size(), most); ++index) {
        toLight[index] = layer.view.timesDirection(-layer.lights[index].direction).direction();
        const Rgba color = Rgba::of(layer.lights[index].color);
        colors[index] = {color.red, color.green, color.blue};
    }
    glUniform3f(program.uniform("ambient"), layer.ambient.red, layer.ambient.green,
                layer.ambient.blue);
    glUniform3fv(program.uniform("toLight"), most, glm::value_ptr(toLight[0]));
    glUniform3fv(program.uniform("lightColor"), most, glm::value_ptr(colors[0]));
}

bool needsRegions(const Shape& shape) {
    return shape.mesh->picture && (shape.pixelated || shape.region.width > 0 || shape.glow > 0 ||
                                   !shape.mesh->regions.empty());
}

} // namespace

const gl::Program& ShapePainter::programFor(const Layer& layer, Pass pass, const Batch& batch) {
    const auto compiled = [&](const std::string& heading, const char* vertex,
                              const char* fragment) -> const gl::Program& {
        const auto found = _programs.find(heading);
        if (found != _programs.end()) return found->second;
        return _programs
            .try_emplace(heading, heading + shaders::shapeInputs + shaders::safeLevel + vertex,
                         heading + shaders::samplePicture + fragment)
            .first->second;
    };
    if (pass == Pass::lines)
        return compiled("// lines\n", shaders::lineVertex, shaders::lineFragment);
    if (pass == Pass::casters)
        return compiled("// casters\n", shaders::casterVertex, shaders::casterFragment);
    return compiled(std::string(batch.mesh->picture ? "#define PICTURE\n" : "") +
                        (batch.regions ? "#define REGIONS\n" : "") +
                        (layer.shadowBox ? "#define SHADOWED\n" : "") +
                        (_anyClipped ? "#define CLIPPED\n" : ""),
                    shaders::fillVertex, shaders::fillFragment);
}

bool ShapePainter::takesPart(const Shape& shape, Pass pass) {
    if (pass == Pass::lines) return shape.line.alpha > 0 && !shape.mesh->edges.empty();
    const bool solid = shape.fill.alpha == 1 && !shape.mesh->seeThrough;
    if (pass == Pass::casters) return solid && shape.lit && shape.castsShadow;
    return shape.fill.alpha > 0 && solid == (pass == Pass::solidFills);
}

void ShapePainter::cull(const Layer& layer, const Canvas& canvas) {
    constexpr Real widestLine = 8; // a shape with a wider one is always drawn
    constexpr Real widestGlow = 14;
    const Frustum frustum(layer, canvas, (widestLine / 2 + widestGlow) * canvas.lineScale);
    _meshOfShape.clear();
    _everyShape.resize(layer.shapes.size());
    std::iota(_everyShape.begin(), _everyShape.end(), 0);
    _shapesInView.clear();
    _anyClipped = false;
    for (const int index : _everyShape) {
        const Shape& shape = layer.shapes[index];
        const GpuMesh& mesh = *_meshOfShape.emplace_back(&_meshes.copyOf(shape.mesh));
        const Real stretch = std::sqrt(shape.model.column(0).magnitudeSquared() +
                                       shape.model.column(1).magnitudeSquared() +
                                       shape.model.column(2).magnitudeSquared());
        if (shape.linePixels > widestLine ||
            frustum.mayShow(shape.model.lastColumn(), stretch * mesh.radius + shape.lineWorldWidth))
            _shapesInView.push_back(index);
        if (shape.clipped()) _anyClipped = true;
    }
}

// The depth buffer keeps solid fills and lines in order, so they may be sorted by mesh. See-through
// fills and stamps blend, so they stay in the order given, and only neighbours share a call.
void ShapePainter::chooseBatches(const Layer& layer, Pass pass) {
    _batches.clear();
    _shapesAndBatches.clear();
    // What is out of view may still cast a shadow into it.
    for (const int index : pass == Pass::casters ? _everyShape : _shapesInView) {
        if (const int stamp = _stamps.stampOf(index); stamp >= 0) {
            if (pass != Pass::clearFills) continue;
            if (_batches.empty() || _batches.back().mesh) _batches.push_back({nullptr, stamp, 0});
            ++_batches.back().count;
        } else if (takesPart(layer.shapes[index], pass)) {
            GpuMesh& mesh = *_meshOfShape[index];
            if (mesh.batch < 0 || (pass == Pass::clearFills && _batches.back().mesh != &mesh)) {
                mesh.batch = static_cast<int>(_batches.size());
                _batches.push_back({&mesh, 0, 0});
            }
            _shapesAndBatches.emplace_back(index, mesh.batch);
            ++_batches[mesh.batch].count;
        }
    }
}

void ShapePainter::fillInstances(const Layer& layer, Pass pass) {
    int total = 0;
    for (Batch& batch : _batches) {
        if (!batch.mesh) continue;
        batch.mesh->batch = -1;
        batch.first = total;
        total += std::exchange(batch.count, 0);
    }
    _instances.resize(total);
    _pictureInstances.clear();
    for (const auto& [index, batchIndex] : _shapesAndBatches) {
        const Shape& shape = layer.shapes[index];
        Batch& batch = _batches[batchIndex];
        Instance& instance = _instances[batch.first + batch.count++];
        instance = {shape.model,
                    shape.fill,
                    {paintedDepth(layer, index), shape.lit ? 1.0f : 0.0f, float(shape.tiles.x),
                     float(shape.tiles.y)},
                    shape.clip};
        if (pass != Pass::lines) {
            if (!needsRegions(shape)) continue;
            batch.regions = true;
            _pictureInstances.resize(total);
            _pictureInstances[batch.first + batch.count - 1] = {
                shape.region, shape.pixelated ? 1.0f : 0.0f, shape.glow};
            continue;
        }
        instance.color = shape.line;
        instance.style = {paintedDepth(layer, index + 0.5f), shape.linePixels, shape.lineWorldWidth,
                          shape.glow};
    }
}

void ShapePainter::pointAttributes(const Batch& batch, Pass pass) const {
    // The lines' vertices follow the fills'. Intel Macs misdraw instances whose first vertex is
    // not 0.
    glBindBuffer(GL_ARRAY_BUFFER, batch.mesh->vertices);
    gl::pointAttributes(0, {3, 3, 4, 2}, false,
                        pass == Pass::lines ? batch.mesh->source->triangles.size() : 0);
    glBindBuffer(GL_ARRAY_BUFFER, _instanceBuffer);
    gl::pointAttributes(4, {4, 4, 4, 4, 4, 4, 4}, true, batch.first);

    constexpr GLuint regionLocation = 11;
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

void ShapePainter::drawPass(const Layer& layer, Pass pass, Canvas& canvas) {
    chooseBatches(layer, pass);
    if (_batches.empty()) return;
    fillInstances(layer, pass);
    const bool solid = pass == Pass::solidFills || pass == Pass::casters;
    solid ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    gl::upload(_instanceBuffer, _instances, GL_STREAM_DRAW);
    if (!_pictureInstances.empty())
        gl::upload(_pictureInstanceBuffer, _pictureInstances, GL_STREAM_DRAW);

    const gl::Program* inUse = nullptr;
    for (const Batch& batch : _batches) {
        if (!batch.mesh) {
            _stamps.draw(batch.first, batch.count, layer, canvas);
            inUse = nullptr;
            continue;
        }
        glBindVertexArray(_vertexArray);
        const gl::Texture* picture = batch.mesh->picture.get();
        const gl::Program& program = programFor(layer, pass, batch);
        if (std::exchange(inUse, &program) != &program) {
            canvas.prepare(program, layer);
            setLightUniforms(program, layer);
            if (layer.shadowBox) _shadows->setUniforms(program);
        }
        if (picture) glBindTexture(GL_TEXTURE_2D, *picture);
        // A picture is mostly solid or clear, so it hides what is behind it even if it blends.
        const Mesh& mesh = *batch.mesh->source;
        glDepthMask(solid || (picture && !mesh.particle));
        pointAttributes(batch, pass);
        const std::size_t vertices =
            pass == Pass::lines ? 6 * mesh.edges.size() : mesh.triangles.size();
        glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices), batch.count);
        ++canvas.drawCalls;
    }
}

void ShapePainter::draw(const Layer& layer, Canvas& canvas) {
    cull(layer, canvas);
    _stamps.gather(layer, _shapesInView, canvas);
    if (layer.shadowBox) {
        if (!_shadows) _shadows.emplace(_shadowPixels);
        _shadows->render(layer, [&] { drawPass(layer, Pass::casters, canvas); });
    }
    for (const Pass pass : {Pass::solidFills, Pass::clearFills, Pass::lines})
        drawPass(layer, pass, canvas);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

} // namespace pop
