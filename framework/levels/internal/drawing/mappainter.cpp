#include "framework/levels/internal/drawing/mappainter.h"

#include "framework/base/internal/hash.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/levels/internal/drawing/layermeshes.h"
#include "framework/levels/internal/drawing/plainlook.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

/// The sprites' layers that a map is drawn in, behind the critters and in front of them.
constexpr int mapBackLayer = -100, mapFrontLayer = 100;
/// A view that shows more tiles than this gets an overview.
constexpr int mostTilesDrawn = 65'536;

/// Widens the range to whole blocks, so that a view that scrolls can keep its mesh for a while.
CellRange inWholeBlocks(const CellRange& range, const MapData& map) {
    constexpr int side = 8;
    if (range.count() == 0) return range;
    return {{range.first.x / side * side, range.first.y / side * side},
            {std::min(range.last.x / side * side + side, map.columns) - 1,
             std::min(range.last.y / side * side + side, map.rows) - 1}};
}

Hash& addRange(Hash& key, const CellRange& range) {
    return key.add(range.first.x, range.first.y, range.last.x, range.last.y);
}

template <class Build> SharedMesh meshWithKey(const Hash& key, Build build) {
    SharedMesh& mesh = cachedMesh(key.value());
    if (!mesh) mesh = std::make_shared<const Mesh>(build());
    return mesh;
}

/// A view that shows the horizon has no bounds, so it is given what is near the viewer.
Bounds regionInView(const cGraphics& graphics) {
    constexpr Real sight = 100;
    const std::optional<cRealBox> area = GraphicsAccess::visibleArea(graphics);
    return area ? Bounds{area->locorner(), area->hicorner()}
                : Bounds::around(graphics.eyePosition(), {sight, sight});
}

std::uint64_t nextPainterSerial() {
    static std::uint64_t count = 0;
    return ++count;
}

} // namespace

/// One view of the map, while it is being drawn.
struct MapPainter::Frame {
    const MapData& map;
    cGraphics& graphics;
    int drawflags;
    Real seconds;
    Bounds region; ///< of the world; it holds all that is in view

    cVector center() const { return (region.lo + region.hi) / 2; }
    /// The shift is in the map's pixels. Parts of a higher order are nearer in a 3D view.
    Shape& add(const SharedMesh& mesh, const Rgba& tint, const cVector& shift, int order,
               bool inFront = false) const {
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
};

MapPainter::MapPainter(const Terrain& terrain)
    : _terrain(terrain), _map(terrain.map()), _serial(nextPainterSerial()) {
    const auto load = [](const PictureFile& file) {
        if (!file.name.empty()) imageOf(file);
    };
    for (const MapLayer& layer : _map.layers) {
        load(layer.picture);
        for (const Tile tile : layer.usedTiles) {
            load(_map.setOf(tile).picture);
            if (const TileKind* kind = _map.kindOf(tile)) load(kind->picture);
        }
    }
}

void MapPainter::draw(cGraphics& graphics, int drawflags, Real seconds) {
    const Frame frame{_map, graphics, drawflags, seconds, regionInView(graphics)};
    if (_map.typed && !_terrain.hasSheet()) return drawPlain(frame);
    drawBackground(frame);
    updateAtlas();
    for (int index = _map.typed ? Terrain::pictureLayer : 0;
         index < static_cast<int>(_map.layers.size()); ++index)
        if (_map.layers[index].visible) drawLayer(frame, index);
}

// It fills a flat view. In 3D that would hide the sky, so there it only lies under the map.
void MapPainter::drawBackground(const Frame& frame) const {
    if (!_map.background) return;
    const cVector corner = _map.toWorld(_map.cornerOf({_map.columns, 0}));
    const Bounds area = frame.graphics.is3D() ? Bounds{-corner, corner} : frame.region.widened(1);
    const cVector size = _map.toPixels(area.hi) - _map.toPixels(area.lo);
    const std::array<cVector, 4> square = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    frame.add(polygonMesh(square, 2, false), *_map.background, _map.toPixels(area.lo), -1).model *=
        cMatrix::scale(2 * size.x(), 2 * size.y(), 1);
}

void MapPainter::drawPlain(const Frame& frame) const {
    const Bounds region = frame.region.widened(1); // a rim glows beyond its tile
    const CellRange range =
        inWholeBlocks(_map.cellsNear(_map.layers[0], region.lo, region.hi), _map);
    if (range.count() == 0) return;
    Hash key;
    key.add(_serial, "plain", _terrain.lookRevision(0));
    constexpr Real leastPixelsForRims = 4;
    const Real tilesAcross = frame.region.hi.x() - frame.region.lo.x();
    const bool tiny = !frame.graphics.is3D() && GraphicsAccess::listOf(frame.graphics).size.x <
                                                    leastPixelsForRims * tilesAcross;
    if (range.count() > mostTilesDrawn || tiny) {
        const auto build = [&] { return overviewOfTiles(_map, _map.layers[0], plainColorOf); };
        frame.add(meshWithKey(key, build), Rgba(), {}, 0);
        return;
    }
    addRange(key, range);
    int order = 0;
    for (const PlainPart& part : plainParts()) {
        key.add(++order);
        const SharedMesh mesh = meshWithKey(key, [&] { return part.build(_map, range); });
        Shape& shape = frame.add(mesh, part.fill, {}, order);
        if (frame.drawflags & DF_WIREFRAME) shape.fill.alpha = 0;
        shape.line = part.line;
        shape.linePixels = part.glow > 0 ? 1.7f : 1;
        shape.glow = part.glow;
    }
}

void MapPainter::drawLayer(const Frame& frame, int index) {
    const MapLayer& layer = _map.layers[index];
    // A layer with a parallax of 1 stays with the world, and one with 0 stays with the view.
    const cVector travel = _map.toPixels(frame.center()) - _map.parallaxOrigin;
    const cVector drift(travel.x() * (1 - layer.parallax.x()),
                        travel.y() * (1 - layer.parallax.y()));
    if (!layer.picture.name.empty()) return drawPicture(frame, index, layer.offset + drift);
    if (layer.usedTiles.empty() || !_atlas) return;

    const TileAtlas& atlas = *_atlas;
    const cVector back = cVector(-drift.x(), drift.y()) / static_cast<Real>(_map.cellSize.x);
    const CellRange range =
        inWholeBlocks(_map.cellsNear(layer, frame.region.lo + back, frame.region.hi + back), _map);
    const bool overview = !layer.tiles.empty() && range.count() > mostTilesDrawn;
    Hash key;
    key.add(_serial, index, _terrain.lookRevision(index), _atlasContents, overview);
    if (!overview) key.add(animationKey(layer, frame.seconds));
    if (!overview && !layer.tiles.empty()) addRange(key, range);
    const SharedMesh mesh = meshWithKey(key, [&] {
        if (layer.tiles.empty()) return meshOfObjects(_map, layer, atlas, frame.seconds);
        if (!overview) return meshOfTiles(_map, layer, range, atlas, frame.seconds);
        return overviewOfTiles(_map, layer, [&](Tile tile) {
            const TileAtlas::Slot* slot = atlas.slotOf(tile);
            return slot ? slot->average : Rgba{0, 0, 0, 0};
        });
    });
    frame.add(mesh, layer.tint, layer.offset + drift, index, layer.inFront);
}

void MapPainter::drawPicture(const Frame& frame, int index, const cVector& shift) const {
    const MapLayer& layer = _map.layers[index];
    const std::shared_ptr<const Image> image = imageOf(layer.picture);
    const auto copyAt = [&](const cVector& point) {
        const cVector pixel = _map.toPixels(point) - shift;
        return CPoint(layer.repeatsAcross ? truncated(std::floor(pixel.x() / image->width)) : 0,
                      layer.repeatsDown ? truncated(std::floor(pixel.y() / image->height)) : 0);
    };
    const Bounds& region = frame.region;
    CellRange copies{copyAt({region.lo.x(), region.hi.y()}),
                     copyAt({region.hi.x(), region.lo.y()})};
    constexpr int mostEachWay = 128;
    const CPoint middle = copyAt(frame.center());
    copies = {{std::max(copies.first.x, middle.x - mostEachWay),
               std::max(copies.first.y, middle.y - mostEachWay)},
              {std::min(copies.last.x, middle.x + mostEachWay),
               std::min(copies.last.y, middle.y + mostEachWay)}};
    Hash key;
    addRange(key.add(_serial, index), copies);
    frame.add(meshWithKey(key, [&] { return meshOfPicture(image, copies); }), layer.tint, shift,
              index, layer.inFront);
}

void MapPainter::updateAtlas() {
    std::uint64_t contents = _terrain.sheetRevision(); // none of these numbers ever goes down
    for (const MapLayer& layer : _map.layers) contents += layer.usedTiles.size();
    if (std::exchange(_atlasContents, contents) == contents) return;

    std::set<Tile> tiles;
    for (const MapLayer& layer : _map.layers) {
        for (const Tile tile : layer.usedTiles) {
            tiles.insert(tile);
            if (const TileKind* kind = _map.kindOf(tile))
                for (const TileKind::Frame& shown : kind->frames) tiles.insert(shown.tile);
        }
    }
    _atlas.emplace(_map, tiles);
}

std::uint64_t MapPainter::animationKey(const MapLayer& layer, Real seconds) const {
    Hash key;
    for (const Tile tile : layer.usedTiles) key.add(frameShownBy(_map, tile, seconds));
    return key.value();
}

} // namespace pop
