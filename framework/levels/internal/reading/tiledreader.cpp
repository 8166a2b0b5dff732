// A Tiled map's size and layers.
#include "framework/levels/internal/reading/tiledreader.h"

#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/levels/internal/reading/tiledata.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

std::optional<Rgba> colorAttribute(const Element& element, const char* name) {
    if (element.text(name).empty()) return std::nullopt;
    const std::optional<std::uint32_t> color = colorIn(element.text(name));
    if (!color) element.refuse(inQuotes(element.text(name)) + " is not a colour.");
    const auto part = [&](unsigned shift) {
        return static_cast<float>(*color >> shift & 255U) / 255;
    };
    return Rgba{part(16), part(8), part(0), part(24)};
}

/// The cells of a chunk, by Tiled's columns and rows.
CellRange rangeOfChunk(const Element& chunk) {
    constexpr int most = limits::mapPixels;
    const CPoint first(static_cast<int>(chunk.whole("x", 0, -most, most)),
                       static_cast<int>(chunk.whole("y", 0, -most, most)));
    return {first,
            {first.x + static_cast<int>(chunk.whole("width", 0, 1, most)) - 1,
             first.y + static_cast<int>(chunk.whole("height", 0, 1, most)) - 1}};
}

void widenToChunks(const Element& element, std::optional<CellRange>& range) {
    for (const Element& child : element.children) widenToChunks(child, range);
    if (element.tag != "chunk") return;
    const CellRange own = rangeOfChunk(element);
    const CellRange old = range.value_or(own);
    range = {{std::min(old.first.x, own.first.x), std::min(old.first.y, own.first.y)},
             {std::max(old.last.x, own.last.x), std::max(old.last.y, own.last.y)}};
}

/// A layer with the element's settings on top of its group's, and nothing in it yet.
MapLayer layerWithin(const MapLayer& group, const Element& element) {
    MapLayer layer;
    layer.name = element.text("name");
    layer.visible = element.flag("visible", true) && group.visible;
    layer.offset = group.offset + cVector(element.number("offsetx"), element.number("offsety"));
    const auto factor = [&](const char* name, Real outer) {
        constexpr Real most = 1000;
        return std::clamp(outer * element.number(name, 1), -most, most);
    };
    layer.parallax = {factor("parallaxx", group.parallax.x()),
                      factor("parallaxy", group.parallax.y())};
    const Rgba tint = colorAttribute(element, "tintcolor").value_or(Rgba());
    const Real opacity = std::clamp(element.number("opacity", 1), 0.0f, 1.0f);
    layer.tint = {tint.red * group.tint.red, tint.green * group.tint.green,
                  tint.blue * group.tint.blue, tint.alpha * group.tint.alpha * opacity};
    layer.repeatsAcross = element.flag("repeatx", false);
    layer.repeatsDown = element.flag("repeaty", false);
    return layer;
}

} // namespace

MapData TiledReader::read(const std::string& name) {
    const Element root = parse(name, "map");
    if (const std::string kind = root.text("orientation", "orthogonal"); kind != "orthogonal")
        root.refuse("the map is " + inQuotes(kind) + ", and Popkit reads only orthogonal maps.");
    readSize(root);
    _map.drawnLeftward = root.text("renderorder").starts_with("left");
    _map.drawnUpward = root.text("renderorder").ends_with("up");
    _map.parallaxOrigin = {root.number("parallaxoriginx"), root.number("parallaxoriginy")};
    _map.background = colorAttribute(root, "backgroundcolor");
    for (const Element& child : root.children)
        if (child.tag == "tileset")
            readTileSet(child, static_cast<Tile>(child.whole("firstgid", 0, 1, tileNumberBits)));
    readLayers(root, MapLayer());
    return std::move(_map);
}

void TiledReader::countDetails(const Element& element, std::size_t count) {
    _detailCount += count;
    if (_detailCount > limits::mapDetails)
        element.refuse(
            fmt::format("the map has over {} corners and properties.", limits::mapDetails));
}

void TiledReader::readSize(const Element& root) {
    _map.cellSize = {static_cast<int>(root.whole("tilewidth", 0, 1, limits::pixelsASide)),
                     static_cast<int>(root.whole("tileheight", 0, 1, limits::pixelsASide))};
    _infinite = root.flag("infinite", false);
    std::optional<CellRange> chunks; // only an infinite map has any
    widenToChunks(root, chunks);
    constexpr int most = std::numeric_limits<int>::max();
    if (chunks) _map.firstCell = chunks->first;
    _map.columns = chunks ? chunks->last.x - chunks->first.x + 1
                          : static_cast<int>(root.whole("width", 0, 1, most));
    _map.rows = chunks ? chunks->last.y - chunks->first.y + 1
                       : static_cast<int>(root.whole("height", 0, 1, most));
    if (const auto objection = objectionToMapSize(_map.columns, _map.rows)) root.refuse(*objection);
}

void TiledReader::readLayers(const Element& parent, const MapLayer& group) {
    for (const Element& element : parent.children) {
        const std::string& tag = element.tag;
        if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group")
            continue;
        MapLayer layer = layerWithin(group, element);
        layer.solidity = solidityOf(element, propertiesOf(element)).orElse(group.solidity);
        layer.inFront = _pastObjects;
        if (tag == "layer") readTiles(element, layer);
        if (tag == "objectgroup") readObjects(element, layer);
        if (tag == "imagelayer") layer.picture = pictureOf(element);
        if (tag == "group")
            readLayers(element, layer);
        else
            _map.layers.push_back(std::move(layer));
    }
}

void TiledReader::readTiles(const Element& element, MapLayer& layer) {
    const std::size_t cells = static_cast<std::size_t>(_map.columns) * _map.rows;
    const auto countTiles = [&](std::size_t count) {
        _tileCount += count;
        if (_tileCount > limits::tilesInAMap)
            element.refuse(fmt::format("the layers have over {} tiles.", limits::tilesInAMap));
    };
    countTiles(cells);
    const Element* data = element.child("data");
    if (!data) element.refuse("the layer has no data.");
    layer.tiles.resize(cells);
    const auto copyIn = [&](const Element& holder, CPoint first, int columns, int rows) {
        const std::vector<Tile> tiles =
            decodeTiles(*data, holder, static_cast<std::size_t>(columns) * rows);
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (index > 0 && tiles[index] == tiles[index - 1]) continue;
            checkTile(holder, tiles[index]);
            _map.noteUse(layer, tiles[index]);
        }
        for (int row = 0; row < rows; ++row)
            std::copy_n(tiles.begin() + static_cast<std::ptrdiff_t>(row) * columns, columns,
                        layer.tiles.begin() + _map.indexOf({first.x, first.y + row}));
    };
    std::size_t cellsInChunks = 0;
    for (const Element& chunk : data->children) {
        if (chunk.tag != "chunk") continue;
        const CellRange range = rangeOfChunk(chunk);
        cellsInChunks += range.count();
        if (cellsInChunks > cells) chunk.refuse("the layer's chunks overlap.");
        copyIn(chunk, {range.first.x - _map.firstCell.x, range.first.y - _map.firstCell.y},
               range.last.x - range.first.x + 1, range.last.y - range.first.y + 1);
    }
    if (!_infinite && cellsInChunks == 0) copyIn(*data, {0, 0}, _map.columns, _map.rows);
}

void TiledReader::checkTile(const Element& element, Tile tile) const {
    const Tile number = tile & tileNumberBits;
    if (tile != 0 && (_map.tileSets.empty() || number < _map.tileSets[0].firstTile))
        element.refuse(fmt::format("the tile {} is in none of the map's tile sets.", number));
}

} // namespace pop
