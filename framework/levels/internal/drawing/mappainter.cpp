#include "framework/levels/internal/drawing/mappainter.h"

#include "framework/levels/internal/drawing/layermeshes.h"
#include "framework/levels/internal/drawing/plainview.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

std::uint64_t nextPainterSerial() {
    static std::uint64_t count = 0;
    return ++count;
}

} // namespace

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
    const MapView view(_map, graphics, drawflags, seconds);
    if (_map.typed && !_terrain.hasSheet())
        return drawPlainLook(view, Hash().add(_serial, "plain", _terrain.lookRevision(0)));
    drawBackground(view);
    updateAtlas();
    for (int index = _map.typed ? Terrain::pictureLayer : 0;
         index < static_cast<int>(_map.layers.size()); ++index)
        if (_map.layers[index].visible) drawLayer(view, index);
}

// It fills a flat view. In 3D that would hide the sky, so there it only lies under the map.
void MapPainter::drawBackground(const MapView& view) const {
    if (!_map.background) return;
    const cVector corner = _map.toWorld(_map.cornerOf({_map.columns, 0}));
    const Bounds area = view.graphics.is3D() ? Bounds{-corner, corner} : view.region.widened(1);
    const cVector size = _map.toPixels(area.hi) - _map.toPixels(area.lo);
    const std::array<cVector, 4> square = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    view.add(polygonMesh(square, 2, false), *_map.background, _map.toPixels(area.lo), -1).model *=
        cMatrix::scale(2 * size.x(), 2 * size.y(), 1);
}

void MapPainter::drawLayer(const MapView& view, int index) {
    const MapLayer& layer = _map.layers[index];
    // A layer with a parallax of 1 stays with the world, and one with 0 stays with the view.
    const cVector travel = _map.toPixels(view.center()) - _map.parallaxOrigin;
    const cVector drift(travel.x() * (1 - layer.parallax.x()),
                        travel.y() * (1 - layer.parallax.y()));
    if (!layer.picture.name.empty()) return drawPicture(view, index, layer.offset + drift);
    if (layer.usedTiles.empty() || !_atlas) return;

    const TileAtlas& atlas = *_atlas;
    const cVector back = cVector(-drift.x(), drift.y()) / static_cast<Real>(_map.cellSize.x);
    const CellRange range =
        inWholeBlocks(_map.cellsNear(layer, view.region.lo + back, view.region.hi + back), _map);
    const bool overview = !layer.tiles.empty() && range.count() > mostTilesDrawn;
    Hash key;
    key.add(_serial, index, _terrain.lookRevision(index), _atlasContents, overview);
    if (!overview) key.add(animationKey(layer, view.seconds));
    if (!overview && !layer.tiles.empty()) addRange(key, range);
    const SharedMesh mesh = meshWithKey(key, [&] {
        if (layer.tiles.empty()) return meshOfObjects(_map, layer, atlas, view.seconds);
        if (!overview) return meshOfTiles(_map, layer, range, atlas, view.seconds);
        return overviewOfTiles(_map, layer, [&](Tile tile) {
            const TileAtlas::Slot* slot = atlas.slotOf(tile);
            return slot ? slot->average : Rgba{0, 0, 0, 0};
        });
    });
    view.add(mesh, layer.tint, layer.offset + drift, index, layer.inFront);
}

void MapPainter::drawPicture(const MapView& view, int index, const cVector& shift) const {
    const MapLayer& layer = _map.layers[index];
    const std::shared_ptr<const Image> image = imageOf(layer.picture);
    const auto copyAt = [&](const cVector& point) {
        const cVector pixel = _map.toPixels(point) - shift;
        return CPoint(layer.repeatsAcross ? truncated(std::floor(pixel.x() / image->width)) : 0,
                      layer.repeatsDown ? truncated(std::floor(pixel.y() / image->height)) : 0);
    };
    const Bounds& region = view.region;
    CellRange copies{copyAt({region.lo.x(), region.hi.y()}),
                     copyAt({region.hi.x(), region.lo.y()})};
    constexpr int mostEachWay = 128;
    const CPoint middle = copyAt(view.center());
    copies = {{std::max(copies.first.x, middle.x - mostEachWay),
               std::max(copies.first.y, middle.y - mostEachWay)},
              {std::min(copies.last.x, middle.x + mostEachWay),
               std::min(copies.last.y, middle.y + mostEachWay)}};
    Hash key;
    addRange(key.add(_serial, index), copies);
    view.add(meshWithKey(key, [&] { return meshOfPicture(image, copies); }), layer.tint, shift,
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
