#include "framework/levels/internal/drawing/plainview.h"

#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/levels/internal/drawing/layermeshes.h"
#include "framework/levels/internal/drawing/plainlook.h"

namespace pop {

void drawPlainLook(const MapView& view, Hash key) {
    const MapData& map = view.map;
    const Bounds region = view.region.widened(1); // a rim glows beyond its tile
    const CellRange range = inWholeBlocks(map.cellsNear(map.layers[0], region.lo, region.hi), map);
    if (range.count() == 0) return;
    constexpr Real leastPixelsForRims = 4;
    const Real tilesAcross = view.region.hi.x() - view.region.lo.x();
    const bool tiny = !view.graphics.is3D() && GraphicsAccess::listOf(view.graphics).size.x <
                                                   leastPixelsForRims * tilesAcross;
    if (range.count() > mostTilesDrawn || tiny) {
        const auto build = [&] { return overviewOfTiles(map, map.layers[0], plainColorOf); };
        view.add(meshWithKey(key, build), Rgba(), {}, 0);
        return;
    }
    addRange(key, range);
    int order = 0;
    for (const PlainPart& part : plainParts()) {
        key.add(++order);
        const SharedMesh mesh = meshWithKey(key, [&] { return part.build(map, range); });
        Shape& shape = view.add(mesh, part.fill, {}, order);
        if (view.drawflags & DF_WIREFRAME) shape.fill.alpha = 0;
        shape.line = part.line;
        shape.linePixels = part.glow > 0 ? 1.7f : 1;
        shape.glow = part.glow;
    }
}

} // namespace pop
