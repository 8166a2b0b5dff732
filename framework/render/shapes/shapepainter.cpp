// Choosing what each pass draws, and in what order.
#include "framework/render/shapes/shapepainter.h"

#include "framework/render/shapes/frustum.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

/// The radius of a ball round the mesh's centre that holds it, wherever the joints have put it.
Real reachOf(const Shape& shape, const MeshBounds& bounds) {
    if (!shape.joints) return bounds.radius;
    Real reach = 0;
    for (const cMatrix& joint : *shape.joints)
        reach = std::max(reach, bounds.center.distanceTo(joint * bounds.center) +
                                    stretchOf(joint) * bounds.radius);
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

const std::vector<int>& ShapePainter::clearFillsInOrder(const Layer& layer) {
    if (layer.painted) return _shapesInView;

    // Depths are rounded, so that shapes in one plane that faces the viewer keep their order.
    constexpr Real stepsInAUnit = 1024;
    _sorted.clear();
    _depthOfShape.resize(layer.shapes.size());
    for (const int index : _shapesInView) {
        const Shape& shape = layer.shapes[index];
        if (!takesPart(shape, Pass::clearFills, false)) continue;
        // The parts of a model share one origin, so that cannot say which of them is nearer.
        const cVector place = shape.mesh->material ? _meshOfShape[index]->bounds.center : cVector();
        const Real depth = -(layer.view * (shape.model * place)).z();
        _depthOfShape[index] = std::isnan(depth) ? 0 : std::round(stepsInAUnit * depth);
        _sorted.push_back(index);
    }
    std::stable_sort(_sorted.begin(), _sorted.end(),
                     [&](int a, int b) { return _depthOfShape[a] > _depthOfShape[b]; });
    return _sorted;
}

void ShapePainter::cull(const Layer& layer, const Canvas& canvas) {
    constexpr Real widestLine = 8; // a shape with a wider one is always drawn
    constexpr Real widestGlow = 14;
    const Frustum frustum(layer, canvas, (widestLine / 2 + widestGlow) * canvas.lineScale);
    _meshOfShape.clear();
    _casters.clear();
    _shapesInView.clear();
    _anyClipped = false;
    for (int index = 0; index < std::ssize(layer.shapes); ++index) {
        const Shape& shape = layer.shapes[index];
        const GpuMesh& mesh = *_meshOfShape.emplace_back(&_meshes.copyOf(shape.mesh));
        const Real radius =
            stretchOf(shape.model) * reachOf(shape, mesh.bounds) + shape.lineWorldWidth;
        if (shape.linePixels > widestLine ||
            frustum.mayShow(shape.model * mesh.bounds.center, radius))
            _shapesInView.push_back(index);
        if (shape.clipped()) _anyClipped = true;
        if (layer.shadowBox && takesPart(shape, Pass::casters, false)) _casters.push_back(index);
    }
}

// The depth buffer keeps solid fills and lines in order, so they may be sorted by mesh. See-through
// fills and stamps blend, so they stay in their order, and only neighbours share a call.
void ShapePainter::chooseBatches(const Layer& layer, Pass pass, const std::vector<int>& shapes) {
    _batches.clear();
    _shapesAndBatches.clear();
    const bool keepsOrder = pass == Pass::solidPixels || pass == Pass::clearFills;
    for (const int index : shapes) {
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

// In 3D, all that hides what is behind it goes first, so the depth buffer orders it exactly. Then
// what is partly clear is laid over it, from the farthest to the nearest.
void ShapePainter::drawSolids(const Layer& layer, Canvas& canvas) {
    cull(layer, canvas);
    _stamps.gather(layer, _shapesInView, canvas);
    _joints.gather(layer);
    if (layer.shadowBox) {
        if (!_shadows) _shadows.emplace(_inSoftware);
        _shadows->render(layer, _casters, [&](const std::vector<int>& casters) {
            drawPass(layer, Pass::casters, casters, canvas);
        });
    }
    // Each painted shape has a depth of its own. The topmost go first, which spares the pixels that
    // they cover from being coloured twice.
    _sorted = _shapesInView;
    if (layer.painted) std::reverse(_sorted.begin(), _sorted.end());
    drawPass(layer, Pass::solidFills, _sorted, canvas);
}

void ShapePainter::drawTheRest(const Layer& layer, Canvas& canvas) {
    if (!layer.painted) {
        drawPass(layer, Pass::solidPixels, _shapesInView, canvas);
        drawPass(layer, Pass::solidLines, _shapesInView, canvas);
    }
    drawPass(layer, Pass::clearFills, clearFillsInOrder(layer), canvas);
    drawPass(layer, Pass::lines, _shapesInView, canvas);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

} // namespace pop
