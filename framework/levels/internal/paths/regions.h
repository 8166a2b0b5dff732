// Which cells of a map are open, and a coarse map of how they are joined.
#pragma once

#include "framework/levels/internal/terrain.h"

namespace pop {

/// The map is cut into square blocks. A region is a connected set of open cells in one block. There
/// are far fewer regions than cells, so they can all be searched in one tick, and a changed tile
/// affects only its own block. The numbering depends only on what is open now.
class Regions {
public:
    static constexpr int blockSide = 16;
    static constexpr int mostInABlock = blockSide * blockSide / 2; ///< as on a chessboard

    /// It examines every cell.
    explicit Regions(const Terrain& terrain);
    /// Examines these cells again. It returns whether any has opened or closed.
    bool update(const CellRange& cells);

    const MapData& map() const { return _map; }
    /// Whether the cell is on the map, and has nothing solid or one-way in it.
    bool isOpen(CPoint cell) const {
        return _map.contains(cell) && _labels[_map.indexOf(cell)] != 0;
    }
    /// Every region's number is less than this.
    int limit() const { return static_cast<int>(_links.size()) * mostInABlock; }
    /// The cell must be open.
    int regionOf(CPoint cell) const {
        return blockOf(cell) * mostInABlock + _labels[_map.indexOf(cell)] - 1;
    }
    /// The middle of the region's block, which need not be open.
    CPoint middleOf(int region) const;
    /// The region's own cell that is nearest to that.
    CPoint cellIn(int region) const;

    /// Calls `visit(neighbour)` for each region that is one straight step from this one.
    template <class Visit> void forEachNeighbour(int region, Visit visit) const {
        for (const Link& link : _links[region / mostInABlock])
            if (link.from == region) visit(link.to);
    }

private:
    struct Link {
        int from;
        int to;
        bool operator==(const Link& other) const = default;
    };

    int blockOf(CPoint cell) const {
        return cell.y / blockSide * _blocksAcross + cell.x / blockSide;
    }
    CellRange cellsOf(int block) const;
    void label(int block);
    void link(int block);

    const Terrain& _terrain;
    const MapData& _map;
    int _blocksAcross;
    std::vector<std::uint8_t> _labels; ///< each cell's region within its block, from 1; 0 is closed
    std::vector<std::vector<Link>> _links; ///< for each block, the steps that lead out of it
};

/// The goal of a search that has not begun, or is out of date.
inline constexpr int noGoal = -1;

/// Right, down, left and up.
inline constexpr std::array<std::array<int, 2>, 4> straightSteps = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline int squaredDistance(CPoint first, CPoint second) {
    const CPoint gap(first.x - second.x, first.y - second.y);
    return gap.x * gap.x + gap.y * gap.y;
}

} // namespace pop
