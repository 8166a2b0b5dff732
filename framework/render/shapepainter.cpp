// Choosing what each pass draws, and in what order. The OpenGL calls are in shapepainter_calls.cpp.
#include "framework/render/shapepainter.h"

#include "framework/render/frustum.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pop {

namespace {

bool needsRegions(const Shape& shape) {
    return shape.mesh->picture && (shape.pixelated || shape.region.width > 0 || shape.glow > 0 ||
                                   !shape.mesh->regions.empty());
}

/// No vector's length is multiplied by more than this.
Real stretchOf(const cMatrix& matrix) {
    return std::sqrt(matrix.column(0).magnitudeSquared() + matrix.column(1).magnitudeSquared() +
                     matrix.column(2).magnitudeSquared());
}

/// The radius of a ball round the origin that holds the mesh, wherever the joints have put it.
Real reachOf(const Shape& shape, const GpuMesh& mesh) {
    if (!shape.joints) return mesh.radius;
    Real reach = 0;
    for (const cMatrix& joint : *shape.joints)
        reach = std::max(reach, joint.lastColumn().magnitude() + stretchOf(joint) * mesh.radius);
    return reach;
}

} // namespace

bool ShapePainter::takesPart(const Shape& shape, Pass pass, bool painted) {
    const Mesh& mesh = *shape.mesh;
    const bool solid = shape.fill.alpha == 1 && !mesh.seeThrough;
    if (isLines(pass))
        return shape.line.alpha > 0 && !mesh.edges.empty() &&
               (solid && !painted) == (pass == Pass::solidLines);
    if (pass == Pass::casters)
        return shape.lit && shape.castsShadow &&
               (solid || (shape.fill.alpha == 1 && mesh.material));
    if (pass == Pass::solidPixels)
        return mesh.seeThrough && !mesh.particle && shape.fill.alpha >= solidAlpha;
    return shape.fill.alpha > 0 && solid == (pass == Pass::solidFills);
}

const std::vector<int>& ShapePainter::shapesFor(const Layer& layer, Pass pass) {
    if (pass == Pass::casters) return _everyShape; // what is out of view may cast a shadow into it
    if (pass != Pass::clearFills || layer.painted) return _shapesInView;

    // Depths are rounded, so that shapes in one plane that faces the viewer keep their order.
    constexpr Real stepsInAUnit = 1024;
    _farthestFirst.clear();
    _depthOfShape.resize(layer.shapes.size());
    for (const int index : _shapesInView) {
        const Shape& shape = layer.shapes[index];
        if (!takesPart(shape, pass, false)) continue;
        const Real depth = -(layer.view * (shape.model * _meshOfShape[index]->center)).z();
        _depthOfShape[index] = std::isnan(depth) ? 0 : std::round(stepsInAUnit * depth);
        _farthestFirst.push_back(index);
    }
    std::stable_sort(_farthestFirst.begin(), _farthestFirst.end(),
                     [&](int a, int b) { return _depthOfShape[a] > _depthOfShape[b]; });
    return _farthestFirst;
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
        const Real radius = stretchOf(shape.model) * reachOf(shape, mesh) + shape.lineWorldWidth;
        if (shape.linePixels > widestLine || frustum.mayShow(shape.model.lastColumn(), radius))
            _shapesInView.push_back(index);
        if (shape.clipped()) _anyClipped = true;
    }
}

// The depth buffer keeps solid fills and lines in order, so they may be sorted by mesh. See-through
// fills and stamps blend, so they stay in their order, and only neighbours share a call.
void ShapePainter::chooseBatches(const Layer& layer, Pass pass) {
    _batches.clear();
    _shapesAndBatches.clear();
    const bool keepsOrder = pass == Pass::solidPixels || pass == Pass::clearFills;
    for (const int index : shapesFor(layer, pass)) {
        if (const int stamp = _stamps.stampOf(index); stamp >= 0) {
            if (pass != Pass::clearFills) continue;
            if (_batches.empty() || _batches.back().mesh) _batches.push_back({nullptr, stamp, 0});
            ++_batches.back().count;
        } else if (takesPart(layer.shapes[index], pass, layer.painted)) {
            GpuMesh& mesh = *_meshOfShape[index];
            if (mesh.batch < 0 || (keepsOrder && _batches.back().mesh != &mesh)) {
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
    _firstJoints.clear();
    for (const auto& [index, batchIndex] : _shapesAndBatches) {
        const Shape& shape = layer.shapes[index];
        Batch& batch = _batches[batchIndex];
        Instance& instance = _instances[batch.first + batch.count++];
        instance = {shape.model,
                    shape.fill,
                    {paintedDepth(layer, index), shape.lit ? 1.0f : 0.0f, float(shape.tiles.x),
                     float(shape.tiles.y)},
                    shape.clip};
        if (batch.mesh->influences) {
            _firstJoints.resize(total);
            _firstJoints[batch.first + batch.count - 1] =
                static_cast<float>(_joints.firstJointOf(index));
        }
        if (!isLines(pass)) {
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

void ShapePainter::draw(const Layer& layer, Canvas& canvas) {
    cull(layer, canvas);
    _stamps.gather(layer, _shapesInView, canvas);
    _joints.gather(layer);
    if (layer.shadowBox) {
        if (!_shadows) _shadows.emplace(_shadowPixels);
        _shadows->render(layer, [&] { drawPass(layer, Pass::casters, canvas); });
    }
    // In 3D, all that hides what is behind it goes first, so the depth buffer orders it exactly.
    // Then what is partly clear is laid over it, from the farthest to the nearest.
    drawPass(layer, Pass::solidFills, canvas);
    if (!layer.painted) {
        drawPass(layer, Pass::solidPixels, canvas);
        drawPass(layer, Pass::solidLines, canvas);
    }
    drawPass(layer, Pass::clearFills, canvas);
    drawPass(layer, Pass::lines, canvas);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

} // namespace pop
