// What the shaders are told of each shape, and what each batch can do without.
#include "framework/render/shapes/shapepainter.h"

#include <utility>

namespace pop {

namespace {

bool needsRegions(const Shape& shape) {
    return shape.mesh->picture && (shape.pixelated || shape.region.width > 0 || shape.glow > 0 ||
                                   !shape.mesh->regions.empty());
}

/// Pixel art that is enlarged needs just one texel for each pixel, so it gets a quicker shader.
/// All of a mesh's triangles are taken to be drawn at the same scale as its first.
bool isEnlargedPixelArt(const Shape& shape, const Layer& layer, const Canvas& canvas) {
    const Mesh& mesh = *shape.mesh;
    if (!shape.pixelated || !mesh.picture || mesh.tiled || mesh.material ||
        mesh.triangles.empty() || glm::mat4(layer.projection)[3][3] == 0)
        return false;
    const PictureRegion& region = mesh.regions.empty() ? shape.region : mesh.regions.front();
    const glm::vec2 texels = region.width > 0
                                 ? glm::vec2(region.width, region.height)
                                 : glm::vec2(mesh.picture->width, mesh.picture->height);
    const cMatrix toClip = layer.projection * layer.view * shape.model;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Mesh::Vertex& from = mesh.triangles[corner];
        const Mesh::Vertex& to = mesh.triangles[(corner + 1) % 3];
        const cVector edge = toClip.timesDirection(to.position - from.position) / 2;
        const glm::vec2 pixels(edge.x() * canvas.pixels.x, edge.y() * canvas.pixels.y);
        if (glm::length(texels * glm::vec2(to.u - from.u, to.v - from.v)) >
            1.3f * glm::length(pixels))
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

} // namespace pop
