#include "framework/levels/internal/pathfinder.h"

#include <algorithm>

namespace pop {

namespace {

constexpr std::array<std::array<int, 2>, 4> straightSteps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

} // namespace

PathFinder::PathFinder(const Terrain& terrain) : _terrain(terrain) {
    // For square tiles this gives 408 and 577, whose ratio is within 0.0002% of the root of 2.
    constexpr double longSide = 408;
    const CPoint size = terrain.map().cellSize;
    const double scale = longSide / std::max(size.x, size.y);
    const auto costOf = [&](double pixels) {
        return static_cast<Cost>(std::max(std::lround(pixels * scale), 1L));
    };
    _stepCosts = {costOf(size.x), costOf(size.y),
                  costOf(std::sqrt(static_cast<double>(size.x * size.x + size.y * size.y)))};
}

/// Calls `visit(neighbour, kind)` for each step from the cell. The kind is an index of _stepCosts.
template <class Visit> void PathFinder::forEachStep(int cell, Visit visit) const {
    const MapData& map = _terrain.map();
    const CPoint from = map.cellOf(cell);
    std::array<bool, 4> open{};
    for (int side = 0; side < 4; ++side) {
        const CPoint to(from.x + straightSteps[side][0], from.y + straightSteps[side][1]);
        open[side] = _terrain.isOpen(to);
        if (open[side]) visit(map.indexOf(to), side % 2);
    }
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        const CPoint to(from.x + straightSteps[side][0] + straightSteps[next][0],
                        from.y + straightSteps[side][1] + straightSteps[next][1]);
        if (open[side] && open[next] && _terrain.isOpen(to)) visit(map.indexOf(to), 2);
    }
}

bool PathFinder::canStep(int from, int to) const {
    bool found = false;
    forEachStep(from, [&](int neighbour, int /*kind*/) { found = found || neighbour == to; });
    return found;
}

std::vector<int> PathFinder::find(int start, int goal) {
    const MapData& map = _terrain.map();
    if (!_terrain.isOpen(map.cellOf(start)) || !_terrain.isOpen(map.cellOf(goal))) return {};
    if (_revision != _terrain.openRevision()) {
        _revision = _terrain.openRevision();
        for (Search& search : _searches) search.goal = -1;
        _regions.clear();
    }
    // A search for a cell that is walled off would cover the whole map, so a long one asks first.
    constexpr std::size_t shortSearch = 4096;
    Search& search = searchTo(goal);
    if (!advance(search, start, shortSearch)) {
        if (!areConnected(start, goal)) return {};
        advance(search, start, std::numeric_limits<std::size_t>::max());
    }
    if (search.costs[start] == unreached) return {};

    // Of the steps that are equally good, it takes the one that heads most directly for the goal.
    const CPoint end = map.cellOf(goal);
    std::vector<int> path = {start};
    while (path.back() != goal) {
        const int here = path.back();
        std::pair<int, int> best(std::numeric_limits<int>::max(), goal);
        forEachStep(here, [&](int neighbour, int kind) {
            if (std::uint64_t{search.costs[neighbour]} + _stepCosts[kind] != search.costs[here])
                return;
            const CPoint cell = map.cellOf(neighbour);
            const CPoint gap(cell.x - end.x, cell.y - end.y);
            best = std::min(best, {gap.x * gap.x + gap.y * gap.y, neighbour});
        });
        path.push_back(best.second);
    }
    return path;
}

PathFinder::Search& PathFinder::searchTo(int goal) {
    constexpr std::size_t searchesKept = 4;
    auto found = std::find_if(_searches.begin(), _searches.end(),
                              [&](const Search& search) { return search.goal == goal; });
    if (found == _searches.end()) {
        if (_searches.size() < searchesKept) _searches.emplace_back();
        found = std::prev(_searches.end());
        const MapData& map = _terrain.map();
        found->costs.resize(static_cast<std::size_t>(map.columns) * map.rows, unreached);
        for (const int cell : found->reached) found->costs[cell] = unreached;
        for (auto& queue : found->queues) queue.clear();
        found->goal = goal;
        found->costs[goal] = 0;
        found->reached = {goal};
        found->queues[0].push_back({0, goal});
    }
    _searches.splice(_searches.begin(), _searches, found);
    return *found;
}

bool PathFinder::advance(Search& search, int start, std::size_t mostSteps) const {
    for (std::size_t step = 0; step < mostSteps; ++step) {
        std::deque<Search::Entry>* cheapest = nullptr;
        for (auto& queue : search.queues)
            if (!queue.empty() && (!cheapest || queue.front().cost < cheapest->front().cost))
                cheapest = &queue;
        if (!cheapest || cheapest->front().cost >= search.costs[start]) return true;
        const Search::Entry entry = cheapest->front();
        cheapest->pop_front();
        if (entry.cost > search.costs[entry.cell]) continue; // a better way was found meanwhile
        forEachStep(entry.cell, [&](int neighbour, int kind) {
            const Cost cost = entry.cost + _stepCosts[kind];
            Cost& known = search.costs[neighbour];
            if (cost >= known) return;
            if (known == unreached) search.reached.push_back(neighbour);
            known = cost;
            search.queues[kind].push_back({cost, neighbour});
        });
    }
    return false;
}

// No path cuts a corner, so straight steps alone reach all that a path can.
bool PathFinder::areConnected(int first, int second) {
    const MapData& map = _terrain.map();
    _regions.resize(static_cast<std::size_t>(map.columns) * map.rows);
    std::vector<int> waiting;
    if (_regions[first] == 0 && _regions[second] == 0) {
        _regions[first] = first + 1;
        waiting.push_back(first);
    }
    while (!waiting.empty()) {
        const CPoint from = map.cellOf(waiting.back());
        waiting.pop_back();
        for (const auto& [across, down] : straightSteps) {
            const CPoint to(from.x + across, from.y + down);
            if (!_terrain.isOpen(to) || _regions[map.indexOf(to)] != 0) continue;
            _regions[map.indexOf(to)] = first + 1;
            waiting.push_back(map.indexOf(to));
        }
    }
    return _regions[first] == _regions[second];
}

} // namespace pop
