#include "framework/levels/internal/paths/regions.h"

#include <algorithm>

namespace pop {

namespace {

/// The label of an open cell whose region is not yet known.
constexpr std::uint8_t unlabelled = 255;

int blocksToCover(int cells) {
    return (cells + Regions::blockSide - 1) / Regions::blockSide;
}

} // namespace

Regions::Regions(const Terrain& terrain)
    : _terrain(terrain), _map(terrain.map()), _blocksAcross(blocksToCover(_map.columns)),
      _labels(static_cast<std::size_t>(_map.columns) * _map.rows),
      _links(static_cast<std::size_t>(_blocksAcross) * blocksToCover(_map.rows)) {
    update({{0, 0}, {_map.columns - 1, _map.rows - 1}});
}

bool Regions::update(const CellRange& cells) {
    std::set<int> changed;
    cells.forEach([&](CPoint cell) {
        const bool open = _terrain.isOpen(cell);
        if (open == isOpen(cell)) return;
        _labels[_map.indexOf(cell)] = open ? unlabelled : 0;
        changed.insert(changed.end(), blockOf(cell));
    });
    std::set<int> touched = changed;
    for (const int block : changed) {
        label(block);
        const CPoint corner = cellsOf(block).first;
        for (const auto& [across, down] : straightSteps) {
            const CPoint beside(corner.x + across * blockSide, corner.y + down * blockSide);
            if (_map.contains(beside)) touched.insert(blockOf(beside));
        }
    }
    for (const int block : touched) link(block);
    return !changed.empty();
}

CellRange Regions::cellsOf(int block) const {
    const CPoint first(block % _blocksAcross * blockSide, block / _blocksAcross * blockSide);
    return {first,
            {std::min(first.x + blockSide, _map.columns) - 1,
             std::min(first.y + blockSide, _map.rows) - 1}};
}

// This is a flood fill. No path cuts a corner, so straight steps alone reach all that a path can.
void Regions::label(int block) {
    const CellRange cells = cellsOf(block);
    cells.forEach([&](CPoint cell) {
        if (isOpen(cell)) _labels[_map.indexOf(cell)] = unlabelled;
    });
    std::uint8_t next = 1;
    std::vector<CPoint> waiting;
    const auto claim = [&](CPoint cell) {
        if (!cells.contains(cell) || _labels[_map.indexOf(cell)] != unlabelled) return;
        _labels[_map.indexOf(cell)] = next;
        waiting.push_back(cell);
    };
    cells.forEach([&](CPoint seed) {
        claim(seed);
        if (waiting.empty()) return;
        while (!waiting.empty()) {
            const CPoint from = waiting.back();
            waiting.pop_back();
            for (const auto& [across, down] : straightSteps)
                claim({from.x + across, from.y + down});
        }
        ++next;
    });
}

void Regions::link(int block) {
    const CellRange cells = cellsOf(block);
    std::vector<Link>& links = _links[block];
    links.clear();
    cells.forEach([&](CPoint from) {
        if (!isOpen(from)) return;
        for (const auto& [across, down] : straightSteps) {
            const CPoint to(from.x + across, from.y + down);
            if (cells.contains(to) || !isOpen(to)) continue;
            const Link found{regionOf(from), regionOf(to)};
            if (std::find(links.begin(), links.end(), found) == links.end()) links.push_back(found);
        }
    });
}

CPoint Regions::middleOf(int region) const {
    const CellRange cells = cellsOf(region / mostInABlock);
    return {(cells.first.x + cells.last.x) / 2, (cells.first.y + cells.last.y) / 2};
}

CPoint Regions::cellIn(int region) const {
    const CPoint middle = middleOf(region);
    std::pair<int, int> nearest(std::numeric_limits<int>::max(), 0);
    cellsOf(region / mostInABlock).forEach([&](CPoint cell) {
        if (isOpen(cell) && regionOf(cell) == region)
            nearest = std::min(nearest, {squaredDistance(cell, middle), _map.indexOf(cell)});
    });
    return _map.cellOf(nearest.second);
}

} // namespace pop
