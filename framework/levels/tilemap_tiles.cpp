// Asking a map about its tiles and its places, and changing its tiles.
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/levels/internal/paths/pathfinder.h"
#include "framework/levels/internal/reading/readmap.h"
#include "framework/levels/tilemap.h"

#include <fmt/format.h>

namespace pop {

namespace {

std::string suggestionFor(const std::string& word, const std::vector<std::string>& choices) {
    const std::string nearest = nearestWord(word, choices);
    return nearest.empty() ? "" : " The nearest name is " + inQuotes(nearest) + ".";
}

} // namespace

int TileMap::columns() const {
    return _pterrain->map().columns;
}

int TileMap::rows() const {
    return _pterrain->map().rows;
}

cVector TileMap::centerOf(int column, int row) const {
    return _pterrain->map().centerOf({std::clamp(column, -limits::figure, limits::figure),
                                      std::clamp(row, -limits::figure, limits::figure)});
}

/// The index of the layer that tileAt and setTile mean, or -1 if the map has no tiles at all.
int TileMap::layerAt(const cVector& point, const std::string& name) const {
    if (name.empty()) return _pterrain->mainLayerAt(point);
    const std::vector<MapLayer>& layers = _pterrain->map().layers;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (layers[index].tiles.empty()) continue;
        if (layers[index].name == name) return static_cast<int>(index);
        names.push_back(layers[index].name);
    }
    fail(_filename + " has no tile layer " + inQuotes(name) + "." + suggestionFor(name, names));
}

int TileMap::tileAt(const cVector& point, const std::string& layer) const {
    const int index = layerAt(point, layer);
    return index < 0 ? 0 : static_cast<int>(_pterrain->tileAt(index, point) & tileNumberBits);
}

void TileMap::setTile(const cVector& point, int tile, const std::string& layer) {
    const int index = layerAt(point, layer);
    if (index < 0) fail("setTile needs a tile layer, and " + _filename + " has none.");
    if (_pterrain->map().typed && (tile == ' ' || tile == '.')) tile = 0;
    if (tile < 0 || !_pterrain->canHold(index, tile))
        fail(fmt::format("setTile was given {}, which is not a tile of {}. Use 0 for no tile.",
                         tile, _filename));
    changeTile(index, point, tile);
}

void TileMap::changeTile(int layer, const cVector& point, Tile tile) {
    const MapData& map = _pterrain->map();
    const std::optional<CPoint> cell = map.cellAt(point, map.layers[layer].offset);
    if (!cell) return;
    _pterrain->setTile(layer, map.indexOf(*cell), tile);
    if (_ppaths) _ppaths->update(_pterrain->cellsReachedFrom(layer, *cell));
    _changes = _pterrain->checksumOfChanges();
}

void TileMap::setTileSheet(const std::string& filename, int frameWidth, int frameHeight) {
    if (!_pterrain->map().typed)
        fail("setTileSheet is for a typed map. Choose the pictures of " + _filename + " in Tiled.");
    if (std::min(frameWidth, frameHeight) < 1 ||
        std::max(frameWidth, frameHeight) > limits::pixelsASide)
        fail(fmt::format(
            "setTileSheet was given frames of {} by {} pixels. Each side must be from 1 "
            "to {}.",
            frameWidth, frameHeight, limits::pixelsASide));
    _pterrain->setSheet(filename, {frameWidth, frameHeight});
}

void TileMap::setPicture(const cVector& point, int frame) {
    if (!_pterrain->hasSheet()) fail("Call setTileSheet before setPicture.");
    const Tile tile = frame < 0 ? 0 : Terrain::firstPicture + frame;
    if (!_pterrain->canHold(Terrain::pictureLayer, tile))
        fail(fmt::format("setPicture was given the frame {}, which no sheet has.", frame));
    changeTile(Terrain::pictureLayer, point, tile);
}

bool TileMap::isSolidAt(const cVector& point) const {
    return _pterrain->isSolidAt(point);
}

bool TileMap::isClearBetween(const cVector& from, const cVector& to) const {
    return _pterrain->isClearBetween(from, to);
}

void TileMap::gatherSolids(const Bounds& region, std::vector<Solid>& solids) const {
    _pterrain->gatherSolids(region, solids);
}

std::vector<cVector> TileMap::places(const std::string& name) const {
    const MapData& map = _pterrain->map();
    std::vector<cVector> centers;
    if (const std::optional<Tile> marker = map.typed ? typedTileOf(name) : std::nullopt)
        for (int index = 0; index < map.columns * map.rows; ++index)
            if (map.layers[0].tiles[index] == *marker)
                centers.push_back(map.centerOf(map.cellOf(index)));
    for (const MapLayer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (!name.empty() && (object.name == name || object.className == name))
                centers.push_back(map.toWorld(object.center));
    return centers;
}

cVector TileMap::place(const std::string& name) const {
    const std::vector<cVector> centers = places(name);
    if (!centers.empty()) return centers[0];
    if (_pterrain->map().typed) fail(_filename + " has no marker " + inQuotes(name) + ".");
    std::vector<std::string> names;
    for (const MapLayer& layer : _pterrain->map().layers)
        for (const MapObject& object : layer.objects)
            for (const std::string& each : {object.name, object.className})
                if (!each.empty()) names.push_back(each);
    fail(_filename + " has no object whose name or class is " + inQuotes(name) + "." +
         suggestionFor(name, names));
}

PathFinder& TileMap::paths() const {
    if (!_ppaths) _ppaths = std::make_unique<PathFinder>(*_pterrain);
    return *_ppaths;
}

std::vector<cVector> TileMap::findPath(const cVector& from, const cVector& to) const {
    const MapData& map = _pterrain->map();
    const std::optional<CPoint> start = map.cellAt(from);
    const std::optional<CPoint> goal = map.cellAt(to);
    std::vector<cVector> path;
    if (start && goal)
        for (const int index : paths().find(map.indexOf(*start), map.indexOf(*goal)))
            path.push_back(map.centerOf(map.cellOf(index)));
    return path;
}

} // namespace pop
