// A map's tiles, and the record of their changes.
#include "framework/levels/internal/terrain.h"

#include "framework/assets/internal/pictures.h"
#include "framework/base/archivetypes.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/limits.h"

#include <algorithm>

namespace pop {

Terrain::Terrain(MapData map)
    : _map(std::move(map)), _lookRevisions(_map.layers.size()), _objects(_map) {
    for (const bool onlySolid : {true, false}) {
        for (std::size_t index = 0; index < _map.layers.size(); ++index) {
            const MapLayer& layer = _map.layers[index];
            if (!layer.tiles.empty() && (layer.solidity.blocks() || !onlySolid))
                _mainLayers.push_back(static_cast<int>(index));
        }
        if (!_mainLayers.empty()) break;
    }
    _tilesMayBlock = std::any_of(_map.kinds.begin(), _map.kinds.end(),
                                 [](const auto& entry) { return entry.second.solidity.blocks(); });
}

int Terrain::mainLayerAt(const cVector& point) const {
    const auto topmost = std::find_if(_mainLayers.rbegin(), _mainLayers.rend(),
                                      [&](int layer) { return tileAt(layer, point) != 0; });
    if (topmost != _mainLayers.rend()) return *topmost;
    return _mainLayers.empty() ? -1 : _mainLayers[0];
}

Tile Terrain::tileAt(int layer, const cVector& point) const {
    const std::optional<CPoint> cell = _map.cellAt(point, _map.layers[layer].offset);
    return cell ? _map.layers[layer].tiles[_map.indexOf(*cell)] : 0;
}

bool Terrain::canHold(int layer, Tile tile) const {
    if (layer < 0 || layer >= static_cast<int>(_map.layers.size()) ||
        _map.layers[layer].tiles.empty() || tile > tileNumberBits)
        return false;
    if (tile == 0) return true;
    if (_map.typed) return (tile >= firstPicture) == (layer == pictureLayer);
    return !_map.tileSets.empty() && tile >= _map.tileSets[0].firstTile;
}

void Terrain::setTile(int layer, int cell, Tile tile) {
    MapLayer& changed = _map.layers[layer];
    Tile& held = changed.tiles[cell];
    if (held == tile) return;
    // Exclusive or takes the old tile out of the checksum, and puts the new one in.
    _checksum ^= Hash().add(layer, cell, held).value() ^ Hash().add(layer, cell, tile).value();
    held = tile;
    _changed.emplace(layer, cell);
    _map.noteUse(changed, tile);
    ++_lookRevisions[layer];
}

void Terrain::setSheet(const std::string& filename, CPoint frameSize) {
    if (!hasSheet()) {
        MapLayer& layer = _map.layers.emplace_back();
        layer.solidity = {false, false};
        layer.tiles.resize(static_cast<std::size_t>(_map.columns) * _map.rows);
        _lookRevisions.push_back(0);
        _map.tileSets.emplace_back();
    }
    TileSet& set = _map.tileSets.back();
    set.firstTile = firstPicture;
    set.picture.name = filename;
    set.tileSize = frameSize;
    set.fitsCell = true;
    ++_sheetRevision;
    if (!filename.empty()) picture(0, filename, false); // so that a missing one is reported now
}

void Terrain::Serialize(CArchive& ar) {
    bool sheeted = hasSheet();
    TileSet sheet = sheeted ? _map.tileSets.back() : TileSet();
    int columns = _map.columns;
    ar.transfer(sheeted, sheet.picture.name, sheet.tileSize, columns);
    if (ar.IsStoring()) {
        transferCount(ar, _changed.size());
        for (const auto& [layer, cell] : _changed)
            ar << layer << cell << _map.layers[layer].tiles[cell];
        return;
    }
    for (const int length : {sheet.tileSize.x, sheet.tileSize.y, columns})
        ar.expectWithin(length, 1, std::max(limits::pixelsASide, limits::tilesASide));
    if (sheeted && _map.typed) setSheet(sheet.picture.name, sheet.tileSize);
    for (int left = transferCount(ar, 0); left > 0; --left) {
        int layer = 0;
        int cell = 0;
        Tile tile = 0;
        ar >> layer >> cell >> tile;
        // The file may have been edited since the save, and a change that no longer fits is
        // dropped.
        const CPoint place(cell % columns, cell / columns);
        if (canHold(layer, tile) && cell >= 0 && place.x < _map.columns && place.y < _map.rows)
            setTile(layer, _map.indexOf(place), tile);
    }
}

} // namespace pop
