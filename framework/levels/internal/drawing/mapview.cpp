#include "framework/levels/internal/drawing/mapview.h"

#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/levels/internal/drawing/plainlook.h"

#include <algorithm>

namespace pop {

namespace {

/// The sprites' layers that a map is drawn in, behind the critters and in front of them.
constexpr int mapBackLayer = -100, mapFrontLayer = 100;

/// A view that shows the horizon has no bounds, so it is given what is near the viewer.
Bounds regionInView(const cGraphics& graphics) {
    constexpr Real sight = 100;
    const std::optional<cRealBox> area = GraphicsAccess::visibleArea(graphics);
    return area ? Bounds{area->locorner(), area->hicorner()}
                : Bounds::around(graphics.eyePosition(), {sight, sight});
}

} // namespace

MapView::MapView(const MapData& shown, cGraphics& target, int flags, Real time)
    : map(shown), graphics(target), drawflags(flags), seconds(time), region(regionInView(target)) {}

Shape& MapView::add(const SharedMesh& mesh, const Rgba& tint, const cVector& shift, int order,
                    bool inFront) const {
    constexpr Real gap = 0.01f;
    const Real scale = 1.0f / map.cellSize.x;
    const auto orders = static_cast<int>(map.layers.size() + plainParts().size());
    cVector origin = map.toWorld(shift);
    origin.setZ(gap * (inFront ? order + 1 : order - orders));
    Shape& shape = GraphicsAccess::drawMesh(graphics, mesh);
    shape.model *= cMatrix({scale, 0}, {0, -scale}, cVector::ZAXIS, origin);
    shape.fill = mesh->triangles.empty() ? Rgba{0, 0, 0, 0} : tint;
    shape.pixelated = true;
    shape.layer = inFront ? mapFrontLayer : mapBackLayer;
    return shape;
}

CellRange inWholeBlocks(const CellRange& range, const MapData& map) {
    constexpr int side = 8;
    if (range.count() == 0) return range;
    return {{range.first.x / side * side, range.first.y / side * side},
            {std::min(range.last.x / side * side + side, map.columns) - 1,
             std::min(range.last.y / side * side + side, map.rows) - 1}};
}

} // namespace pop
