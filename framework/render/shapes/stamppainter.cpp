#include "framework/render/shapes/stamppainter.h"

#include "framework/graphics/internal/distancefield.h"
#include "framework/render/shaders/stamp.h"

#include <algorithm>

namespace pop {
namespace {

constexpr int crowd = 32;        ///< fewer of a mesh than this are not worth a tile
constexpr Real widestStamp = 40; ///< pixels
constexpr std::size_t mostEdges = 64;
constexpr int tilesAcross = 8;
constexpr int tileTexels = 64;
constexpr Real tileReach = 1.5f; ///< from its centre to its edge, in the mesh's radii

} // namespace

StampPainter::Tools::Tools() : program(shaders::stampVertex, shaders::stampFragment) {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    gl::pointAttributes(0, {4, 4, 4, 4}, false);
    glBindTexture(GL_TEXTURE_2D, tiles);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, tilesAcross * tileTexels, tilesAcross * tileTexels, 0,
                 GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

std::optional<StampPainter::Stamp>
StampPainter::stampFor(const Shape& shape, const cMatrix& worldToPixels, Real lineScale) {
    if (!shape.mesh->flatPolygon || shape.glow > 0 || shape.clipped() ||
        shape.mesh->edges.size() > mostEdges)
        return std::nullopt;

    const cVector2 xAxis = worldToPixels.timesDirection(shape.model.column(0));
    const cVector2 yAxis = worldToPixels.timesDirection(shape.model.column(1));
    const Real handedness = (xAxis * yAxis).z() < 0 ? -1 : 1;
    const cVector skew = handedness * yAxis - cVector(-xAxis.y(), xAxis.x());
    const Real line =
        std::max(shape.linePixels * lineScale, shape.lineWorldWidth * worldToPixels.scalefactor());
    const Real radius = xAxis.magnitude();
    const bool fits =
        radius > 0.01f && 2 * radius + line + 1 <= widestStamp && skew.magnitudeSquared() < 0.01f;
    if (!fits) return std::nullopt;

    const cVector center = worldToPixels * shape.model.lastColumn();
    return Stamp{{center.x(), center.y()},
                 {xAxis.x(), xAxis.y()},
                 handedness,
                 line / 2,
                 0,
                 0,
                 shape.fill,
                 shape.line};
}

bool StampPainter::hasTile(const SharedMesh& mesh, Pattern& pattern) {
    if (pattern.uses < crowd) return false;
    if (pattern.tile >= 0) return true;
    if (_tilesInUse == tilesAcross * tilesAcross) return false;

    pattern.mesh = mesh;
    pattern.tile = _tilesInUse++;
    std::vector<std::uint8_t> texels;
    for (const Real outside : distanceField(*mesh, tileReach, tileTexels))
        texels.push_back(std::lround(255 * std::clamp((outside + 1) / 3, 0.0f, 1.0f)));
    if (!_tools) _tools.emplace();
    glBindTexture(GL_TEXTURE_2D, _tools->tiles);
    glTexSubImage2D(GL_TEXTURE_2D, 0, pattern.tile % tilesAcross * tileTexels,
                    pattern.tile / tilesAcross * tileTexels, tileTexels, tileTexels, GL_RED,
                    GL_UNSIGNED_BYTE, texels.data());
    return true;
}

void StampPainter::gather(const Layer& layer, std::span<const int> shapesInView,
                          const Canvas& canvas) {
    const std::size_t count = layer.shapes.size();
    _stampOfShape.assign(count, -1);
    const bool perspective = glm::mat4(layer.projection)[3][3] == 0;
    if (!layer.painted || perspective || count < crowd) return;

    // When the tiles run out, they are handed out afresh to the meshes that are still in use.
    const bool stale = std::any_of(_patterns.begin(), _patterns.end(), [](const auto& entry) {
        return entry.second.tile >= 0 && entry.second.uses < crowd;
    });
    if (_tilesInUse == tilesAcross * tilesAcross && stale) {
        _patterns.clear();
        _tilesInUse = 0;
    }
    std::erase_if(_patterns, [](const auto& entry) { return entry.second.tile < 0; });
    for (auto& entry : _patterns) entry.second.uses = 0;

    const cMatrix worldToPixels =
        cMatrix::scale(canvas.pixels.x / 2.0f, canvas.pixels.y / 2.0f, 1) * layer.projection *
        layer.view;
    _stamps.resize(count);
    _patternOfShape.assign(count, nullptr);
    for (const int index : shapesInView) {
        const Shape& shape = layer.shapes[index];
        const std::optional<Stamp> stamp = stampFor(shape, worldToPixels, canvas.lineScale);
        if (!stamp) continue;
        _stamps[index] = *stamp;
        _patternOfShape[index] = &_patterns[shape.mesh.get()];
        ++_patternOfShape[index]->uses;
    }

    int kept = 0;
    for (const int index : shapesInView) {
        Pattern* pattern = _patternOfShape[index];
        if (!pattern || !hasTile(layer.shapes[index].mesh, *pattern)) continue;
        _stampOfShape[index] = kept;
        Stamp& stamp = _stamps[kept++] = _stamps[index];
        stamp.depth = paintedDepth(layer, index);
        stamp.tile = pattern->tile;
    }
    _stamps.resize(kept);
    if (kept > 0) gl::upload(_tools->buffer, _stamps, GL_STREAM_DRAW);
}

void StampPainter::draw(int first, int count, const Layer& layer, Canvas& canvas) {
    canvas.prepare(_tools->program, layer);
    glUniform2f(_tools->program.uniform("viewCorner"), canvas.corner.x, canvas.corner.y);
    glBindVertexArray(_tools->vertexArray);
    glBindTexture(GL_TEXTURE_2D, _tools->tiles);
    glDepthMask(GL_TRUE);
    glDrawArrays(GL_POINTS, first, count);
    ++canvas.drawCalls;
}

} // namespace pop
