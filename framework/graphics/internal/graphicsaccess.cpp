#include "framework/graphics/internal/graphicsaccess.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace pop {

Shape& GraphicsAccess::drawMesh(cGraphics& graphics, const SharedMesh& mesh) {
    Shape& shape = graphics._plist->world.shapes.emplace_back();
    shape.mesh = mesh;
    shape.model = graphics._matrix;
    shape.line.alpha = 0;
    graphics._usesLayers = true; // the caller may give it one
    if (const std::optional<cRealBox>& box = graphics._clipbox)
        shape.clip = {box->lox(), box->loy(), box->hix(), box->hiy()};
    return shape;
}

std::optional<cRealBox> GraphicsAccess::visibleArea(const cGraphics& graphics) {
    const Layer& world = graphics._plist->world;
    const glm::dmat4 toClip = glm::mat4(world.projection * world.view * graphics._matrix);
    // A point of the plane has no z, and its depth does not matter, so three rows and columns do.
    const auto xyw = [&](int column) {
        return glm::dvec3(toClip[column].x, toClip[column].y, toClip[column].w);
    };
    const glm::dmat3 toPlane = glm::inverse(glm::dmat3(xyw(0), xyw(1), xyw(3)));
    glm::dvec2 low(BIG_REAL);
    glm::dvec2 high(-BIG_REAL);
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            const glm::dvec3 point = toPlane * glm::dvec3(x, y, 1);
            const glm::dvec2 place = glm::dvec2(point) / point.z;
            if (!(point.z > 0 && glm::length(place) < BIG_REAL)) return std::nullopt;
            low = glm::min(low, place);
            high = glm::max(high, place);
        }
    }
    return cRealBox(cVector(low.x, low.y), cVector(high.x, high.y));
}

void GraphicsAccess::giveLayer(cGraphics& graphics, std::size_t firstShape, int layer) {
    graphics._usesLayers = true;
    for (Shape& shape : std::span(listOf(graphics).world.shapes).subspan(firstShape))
        if (shape.layer == 0) shape.layer = layer;
}

void GraphicsAccess::sortByLayer(cGraphics& graphics, std::size_t firstShape) {
    if (!graphics._usesLayers) return;
    const std::span shapes = std::span(listOf(graphics).world.shapes).subspan(firstShape);
    const auto isBehind = [](const Shape& a, const Shape& b) { return a.layer < b.layer; };
    if (!std::is_sorted(shapes.begin(), shapes.end(), isBehind))
        std::stable_sort(shapes.begin(), shapes.end(), isBehind);
}

void GraphicsAccess::mirror(cGraphics& graphics) {
    graphics._mirrored = !graphics._mirrored;
    graphics.multMatrix(cMatrix::scale(-1, 1, 1));
}

} // namespace pop
