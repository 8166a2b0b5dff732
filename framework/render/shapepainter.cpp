// Choosing what each pass draws, and in what order. The OpenGL calls are in shapepainter_calls.cpp.
#include "framework/render/shapepainter.h"

#include "framework/render/frustum.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

bool needsRegions(const Shape& shape) {
    return shape.mesh->picture && (shape.pixelated || shape.region.width > 0 || shape.glow > 0 ||
                                   !shape.mesh->regions.empty());
}

/// The radius of a ball round the mesh's centre that holds it, wherever the joints have put it.
Real reachOf(const Shape& shape, const MeshBounds& bounds) {
    if (!shape.joints) return bounds.radius;
    Real reach = 0;
    for (const cMatrix& joint : *shape.joints)
        reach = std::max(reach, bounds.center.distanceTo(joint * bounds.center) +
                                    stretchOf(joint) * bounds.radius);
    return reach;
}

/// If so, each pixel needs just one texel. All of a mesh's triangles are taken to be like its first.
bool isEnlargedPixelArt(const Shape& shape, const Layer& layer, const Canvas& canvas) {
    const Mesh& mesh = *shape.mesh;
    if (!shape.pixelated || !mesh.picture || mesh.tiled || mesh.material || mesh.triangles.empty() ||
        glm::mat4(layer.projection)[3][3] == 0)
        return false;
    const PictureRegion& region = mesh.regions.empty() ? shape.region : mesh.regions.front();
    const glm::vec2 texels = region.width > 0 ? glm::vec2(region.width, region.height)
                                              : glm::vec2(mesh.picture->width, mesh.picture->height);
    const cMatrix toClip = layer.projection * layer.view * shape.model;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Mesh::Vertex& from = mesh.triangles[corner];
        const Mesh::Vertex& to = mesh.triangles[(corner + 1) % 3];
        const cVector edge = toClip.timesDirection(to.position - from.position) / 2;
        const glm::vec2 pixels(edge.x() * canvas.pixels.x, edge.y() * canvas.pixels.y);
        if (glm::length(texels * glm::vec2(to.u - from.u, to.v - from.v)) > 1.3f * glm::length(pixels))
            return false;
    }
    return true;
}

/// From the eye to a corner of the near plane. It is nothing if the layer has no perspective.
std::optional<Real> clearanceOf(const Layer& layer) {
    const glm::mat4 lens = layer.projection;
    if (layer.painted || lens[3][3] != 0) return std::nullopt;
    const glm::vec4 corner = glm::inverse(lens) * glm::vec4(1, 1, -1, 1);
    return glm::length(glm::vec3(corner) / corner.w);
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
        const Real radius = stretchOf(shape.model) * reachOf(shape, mesh.bounds) + shape.lineWorldWidth;
        if (shape.linePixels > widestLine || frustum.mayShow(shape.model * mesh.bounds.center, radius))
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

void ShapePainter::fillInstances(const Layer& layer, Pass pass, const Canvas& canvas) {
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
    const std::optional<Real> clearance =
        pass == Pass::solidFills ? clearanceOf(layer) : std::nullopt;
    const cVector eye = clearance ? layer.view.inverse().lastColumn() : cVector();
    for (const auto& [index, batchIndex] : _shapesAndBatches) {
        const Shape& shape = layer.shapes[index];
        Batch& batch = _batches[batchIndex];
        Instance& instance = _instances[batch.first + batch.count++];
        instance = {shape.model,
                    shape.fill,
                    {paintedDepth(layer, index), shape.lit ? 1.0f : 0.0f, float(shape.tiles.x),
                     float(shape.tiles.y)},
                    shape.clip};
        if (!clearance || !batch.mesh->isClosed || shape.clipped() ||
            !batch.mesh->bounds.isClearOf(shape.model, eye, *clearance))
            batch.showsBacks = true;
        if (shape.lit) batch.lit = true;
        batch.crisp = batch.crisp && isEnlargedPixelArt(shape, layer, canvas);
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
