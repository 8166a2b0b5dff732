#include "framework/levels/internal/paths/cellsearch.h"

#include <algorithm>

namespace pop {

CellSearch::CellSearch(const Regions& regions)
    : _regions(regions), _map(regions.map()),
      _costs(static_cast<std::size_t>(_map.columns) * _map.rows, unreached) {
    // For square tiles this gives 408 and 577, whose ratio is within 0.0002% of the root of 2.
    constexpr double longSide = 408;
    const CPoint size = _map.cellSize;
    const double scale = longSide / std::max(size.x, size.y);
    const auto costOf = [&](double pixels) {
        return static_cast<Cost>(std::max(std::lround(pixels * scale), 1L));
    };
    _stepCosts = {costOf(size.x), costOf(size.y),
                  costOf(std::sqrt(static_cast<double>(size.x * size.x + size.y * size.y)))};
}

/// Calls `visit(neighbour, kind)` for each step from the cell. The kind is an index of _stepCosts.
template <class Visit> void CellSearch::forEachStep(int cell, Visit visit) const {
    const CPoint from = _map.cellOf(cell);
    std::array<bool, 4> open{};
    for (int side = 0; side < 4; ++side) {
        const CPoint to(from.x + straightSteps[side][0], from.y + straightSteps[side][1]);
        open[side] = _regions.isOpen(to);
        if (open[side]) visit(to, side % 2);
    }
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        const CPoint to(from.x + straightSteps[side][0] + straightSteps[next][0],
                        from.y + straightSteps[side][1] + straightSteps[next][1]);
        if (open[side] && open[next] && _regions.isOpen(to)) visit(to, 2);
    }
}

bool CellSearch::canStep(int from, int to) const {
    bool found = false;
    forEachStep(from,
                [&](CPoint cell, int /*kind*/) { found = found || _map.indexOf(cell) == to; });
    return found;
}

bool CellSearch::mayEnter(CPoint cell) const {
    return _within.empty() ||
           std::find(_within.begin(), _within.end(), _regions.regionOf(cell)) != _within.end();
}

void CellSearch::restart(int goal, std::vector<int> within) {
    for (const int cell : _reached) _costs[cell] = unreached;
    for (auto& queue : _queues) queue.clear();
    _goal = goal;
    _within = std::move(within);
    _stepsTaken = 0;
    _costs[goal] = 0;
    _reached = {goal};
    _queues[0].push_back({0, goal});
}

bool CellSearch::settle(int start, std::size_t mostSteps) {
    for (;; ++_stepsTaken) {
        std::deque<Entry>* cheapest = nullptr;
        for (auto& queue : _queues)
            if (!queue.empty() && (!cheapest || queue.front().cost < cheapest->front().cost))
                cheapest = &queue;
        if (!cheapest || cheapest->front().cost >= _costs[start]) return true;
        if (_stepsTaken >= mostSteps) return false;
        const Entry entry = cheapest->front();
        cheapest->pop_front();
        if (entry.cost > _costs[entry.cell]) continue; // a better way was found meanwhile
        forEachStep(entry.cell, [&](CPoint cell, int kind) {
            const Entry next{entry.cost + _stepCosts[kind], _map.indexOf(cell)};
            Cost& known = _costs[next.cell];
            if (next.cost >= known || !mayEnter(cell)) return;
            if (known == unreached) _reached.push_back(next.cell);
            known = next.cost;
            _queues[kind].push_back(next);
        });
    }
}

// Of the steps that are equally good, it takes the one that heads most directly for the goal.
std::vector<int> CellSearch::pathFrom(int start, std::size_t mostCells) const {
    if (_costs[start] == unreached) return {};
    const CPoint end = _map.cellOf(_goal);
    std::vector<int> path = {start};
    while (path.back() != _goal && path.size() < mostCells) {
        const int here = path.back();
        std::pair<int, int> best(std::numeric_limits<int>::max(), _goal);
        forEachStep(here, [&](CPoint cell, int kind) {
            const int neighbour = _map.indexOf(cell);
            if (std::uint64_t{_costs[neighbour]} + _stepCosts[kind] == _costs[here])
                best = std::min(best, {squaredDistance(cell, end), neighbour});
        });
        path.push_back(best.second);
    }
    return path;
}

} // namespace pop
