#include "framework/levels/internal/drawing/layermeshes.h"

#include <algorithm>

namespace pop {

namespace {

Mesh emptyMeshShowing(const std::shared_ptr<const Image>& image) {
    Mesh mesh;
    mesh.picture = image;
    mesh.seeThrough = true;
    return mesh;
}

/// Adds the unit square, moved by `placement`. With no region it shows all of the mesh's picture.
void addQuad(Mesh& mesh, const cMatrix& placement, const PictureRegion& region = {}) {
    mesh.addTile({placement * cVector(0, 0), placement * cVector(1, 0), placement * cVector(1, 1),
                  placement * cVector(0, 1)},
                 region);
}

cMatrix placementBetween(const cVector& first, const cVector& last) {
    return cMatrix::translation(first) *
           cMatrix::scale(last.x() - first.x(), last.y() - first.y(), 1);
}

} // namespace

Tile frameShownBy(const MapData& map, Tile tile, Real seconds) {
    const TileKind* kind = map.kindOf(tile);
    if (!kind || kind->frames.empty()) return tile;
    std::int64_t length = 0;
    for (const TileKind::Frame& frame : kind->frames) length += frame.milliseconds;
    const std::int64_t ticks = std::max(truncated(seconds * ticksPerSecond + 0.5f), 0);
    std::int64_t time = ticks * 1000 / ticksPerSecond % std::max<std::int64_t>(length, 1);
    for (const TileKind::Frame& frame : kind->frames) {
        time -= frame.milliseconds;
        if (time < 0) return frame.tile | (tile & ~tileNumberBits);
    }
    return tile;
}

// Neighbours' corners are the same whole numbers of pixels, so no gap can open between them.
Mesh meshOfTiles(const MapData& map, const MapLayer& layer, const CellRange& range,
                 const TileAtlas& atlas, Real seconds) {
    Mesh mesh = emptyMeshShowing(atlas.image());
    for (int down = 0; down <= range.last.y - range.first.y; ++down) {
        for (int across = 0; across <= range.last.x - range.first.x; ++across) {
            const CPoint cell(map.drawnLeftward ? range.last.x - across : range.first.x + across,
                              map.drawnUpward ? range.last.y - down : range.first.y + down);
            if (layer.tiles[map.indexOf(cell)] == 0) continue;
            const Tile tile = frameShownBy(map, layer.tiles[map.indexOf(cell)], seconds);
            const TileAtlas::Slot* slot = atlas.slotOf(tile);
            if (!slot) continue;
            cMatrix placement = map.placementOf(tile);
            placement.translate(map.cornerOf(cell));
            addQuad(mesh, placement, slot->region);
        }
    }
    return mesh;
}

Mesh meshOfObjects(const MapData& map, const MapLayer& layer, const TileAtlas& atlas,
                   Real seconds) {
    std::vector<const MapObject*> shown;
    for (const MapObject& object : layer.objects)
        if (object.tile && object.visible && !object.critterClass) shown.push_back(&object);
    std::stable_sort(shown.begin(), shown.end(), [](const MapObject* a, const MapObject* b) {
        return a->sortKey < b->sortKey;
    });
    Mesh mesh = emptyMeshShowing(atlas.image());
    for (const MapObject* object : shown)
        if (const TileAtlas::Slot* slot = atlas.slotOf(frameShownBy(map, object->tile, seconds)))
            addQuad(mesh, cMatrix::translation(-layer.offset) * object->tilePlacement,
                    slot->region);
    return mesh;
}

Mesh meshOfPicture(const std::shared_ptr<const Image>& image, const CellRange& copies) {
    Mesh mesh = emptyMeshShowing(image);
    const auto cornerOf = [&](int column, int row) {
        return cVector(static_cast<Real>(column) * image->width,
                       static_cast<Real>(row) * image->height);
    };
    for (int row = copies.first.y; row <= copies.last.y; ++row)
        for (int column = copies.first.x; column <= copies.last.x; ++column)
            addQuad(mesh, placementBetween(cornerOf(column, row), cornerOf(column + 1, row + 1)));
    return mesh;
}

Mesh overviewOfTiles(const MapData& map, const MapLayer& layer,
                     const std::function<Rgba(Tile)>& colorOf) {
    Image image{map.columns, map.rows, {}};
    image.rgba.reserve(4 * layer.tiles.size());
    for (const Tile tile : layer.tiles) {
        const Rgba color = colorOf(tile);
        for (const float part : {color.red, color.green, color.blue, color.alpha})
            image.rgba.push_back(static_cast<std::uint8_t>(std::lround(255 * part)));
    }
    Mesh mesh = emptyMeshShowing(std::make_shared<const Image>(std::move(image)));
    addQuad(mesh, placementBetween(map.cornerOf({0, 0}), map.cornerOf({map.columns, map.rows})));
    return mesh;
}

} // namespace pop
