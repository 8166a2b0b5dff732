#include "framework/levels/internal/objectsolids.h"

#include "framework/levels/internal/outlines.h"

#include <algorithm>

namespace pop {

ObjectSolids::ObjectSolids(const MapData& map) : _map(map) {
    for (const MapLayer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            for (const Outline& piece : object.pieces)
                _solids.push_back(
                    Solid::fromOutline(PieceInWorld(map, piece, {}).corners(), object.oneWay));
    if (_solids.empty()) return;

    const auto bucketsOf = [&](const Solid& solid) {
        return bucketsNear(boundsOfPoints(cornersOfSolid(solid)));
    };
    // The buckets are made larger if the solids would be listed in too many of them.
    constexpr std::uint64_t mostEntries = 4'000'000;
    for (;; _bucketSide *= 2) {
        std::uint64_t entries = 0;
        for (const Solid& solid : _solids) entries += bucketsOf(solid).count();
        if (entries <= std::max<std::uint64_t>(mostEntries, _solids.size())) break;
    }
    _buckets.resize(indexOf({0, map.rows / _bucketSide + 1}));
    for (int index = 0; index < static_cast<int>(_solids.size()); ++index)
        bucketsOf(_solids[index]).forEach([&](CPoint bucket) {
            _buckets[indexOf(bucket)].push_back(index);
        });
}

CellRange ObjectSolids::bucketsNear(const Bounds& region) const {
    static const MapLayer plainGrid;
    const CellRange cells = _map.cellsNear(plainGrid, region.lo, region.hi);
    return {{cells.first.x / _bucketSide, cells.first.y / _bucketSide},
            {cells.last.x / _bucketSide, cells.last.y / _bucketSide}};
}

void ObjectSolids::gather(const Bounds& region, std::vector<Solid>& solids) const {
    if (_buckets.empty()) return;
    std::vector<int> found;
    bucketsNear(region).forEach([&](CPoint bucket) {
        for (const int index : _buckets[indexOf(bucket)])
            if (touchesInPlane(cornersOfSolid(_solids[index]), region)) found.push_back(index);
    });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    for (const int index : found) solids.push_back(_solids[index]);
}

} // namespace pop
