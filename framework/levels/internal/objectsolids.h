// The solid shapes of a map's object layers.
#pragma once

#include "framework/core/internal/bodies/solid.h"
#include "framework/levels/internal/mapdata.h"

namespace pop {

/// It lists them in a coarse grid of buckets, so that a query looks only at those that are near.
class ObjectSolids {
public:
    /// The map must outlive it.
    explicit ObjectSolids(const MapData& map);

    /// Adds those that may touch the region, in the order that the map has them.
    void gather(const Bounds& region, std::vector<Solid>& solids) const;
    /// If it is false, none of them is in this cell of the map.
    bool mayReach(CPoint cell) const {
        return !_buckets.empty() &&
               !_buckets[indexOf({cell.x / _bucketSide, cell.y / _bucketSide})].empty();
    }

private:
    CellRange bucketsNear(const Bounds& region) const;
    int indexOf(CPoint bucket) const {
        return bucket.y * (_map.columns / _bucketSide + 1) + bucket.x;
    }

    const MapData& _map;
    std::vector<Solid> _solids;
    std::vector<std::vector<int>> _buckets; ///< each lists the solids that may reach into it
    int _bucketSide = 8;                    ///< in cells
};

} // namespace pop
