#include "framework/levels/chase.h"

#include "framework/base/internal/context.h"
#include "framework/base/internal/required.h"
#include "framework/levels/internal/pathfinder.h"
#include "framework/levels/tilemap.h"

#include <algorithm>

IMPLEMENT_SERIAL(pop::ForceChase, cForceObject, 0)

namespace pop {

namespace {

/// The open cell that a point is in. On a slope or a ledge, it is the nearest open one beside that.
std::optional<int> openCellNear(const Terrain& terrain, const cVector& point) {
    const MapData& map = terrain.map();
    const std::optional<CPoint> own = map.cellAt(point);
    if (!own) return std::nullopt;
    if (terrain.isOpen(*own)) return map.indexOf(*own);
    std::optional<int> nearest;
    Real least = BIG_REAL;
    for (const CPoint step : {CPoint(0, -1), CPoint(-1, 0), CPoint(1, 0), CPoint(0, 1)}) {
        const CPoint cell(own->x + step.x, own->y + step.y);
        const Real distance = map.centerOf(cell).distanceTo(cVector2(point));
        if (distance >= least || !terrain.isOpen(cell)) continue;
        least = distance;
        nearest = map.indexOf(cell);
    }
    return nearest;
}

} // namespace

ForceChase::ForceChase(TileMap* pmap, cCritter* ptarget, Real intensity)
    : cForceObject(ptarget), _pmap(&required(pmap, "pop::ForceChase")) {
    _intensity = intensity;
}

cVector ForceChase::force(cCritter* pcritter) {
    if (!_pmap || !_pnode) return {};
    const Terrain& terrain = *_pmap->_pterrain;
    const std::optional<int> here = openCellNear(terrain, pcritter->position());
    const std::optional<int> goal = openCellNear(terrain, _pnode->position());
    if (!here || !goal) return {};
    cVector aim = _pnode->position();
    if (*here != *goal) {
        follow(*here, *goal);
        if (_path.empty()) return {};
        if (_path.back() != *goal || _path.size() > 1)
            aim = terrain.map().centerOf(terrain.map().cellOf(_path.back()));
    }

    const cVector way = cVector2(aim - pcritter->position());
    const cVector wanted =
        way.isPracticallyZero() ? cVector() : pcritter->maxspeed() * way.direction();
    const cVector correction = wanted - pcritter->velocity();
    // It asks for no more than would correct the velocity in one tick, so it does not jitter.
    const Real acceleration = std::min(_intensity, correction.magnitude() * ticksPerSecond);
    return pcritter->mass() * acceleration * correction.direction();
}

/// Brings the path up to date, for a critter that is now in the cell `here`.
void ForceChase::follow(int here, int goal) {
    constexpr std::size_t mostCellsSkipped = 4;
    for (std::size_t count = 1; count <= std::min(mostCellsSkipped, _path.size()); ++count) {
        if (_path[_path.size() - count] != here) continue;
        _path.resize(_path.size() - count);
        if (_path.empty()) _goal = -1; // it has arrived, and the target has gone on
        break;
    }
    if (isTimeToPlan(goal)) plan(here, goal);
    PathFinder& paths = *_pmap->_ppaths;
    if (_path.empty() || paths.canStep(here, _path.back())) return;

    // It has been pushed off its path, or a door has shut. The way back is usually short.
    const std::vector<int> wayBack = paths.find(here, _path.back());
    if (wayBack.empty() || wayBack.size() > mostCellsSkipped) return plan(here, goal);
    _path.insert(_path.end(), wayBack.rbegin() + 1, wayBack.rend() - 1);
}

// A long path is renewed less often, since a target that is far off seems to move slowly. The
// periods are powers of two, so that chasers plan in the same ticks and share one search.
bool ForceChase::isTimeToPlan(int goal) const {
    constexpr std::size_t nearCells = 64;
    if (_goal < 0 || (_mapchanges != _pmap->_changes && _path.size() < nearCells)) return true;
    std::int64_t period = 8;
    while (period < static_cast<std::int64_t>(_path.size())) period *= 2;
    return (_goal != goal || _mapchanges != _pmap->_changes) &&
           Context::current().tick() % period == 0;
}

void ForceChase::plan(int here, int goal) {
    const std::vector<int> cells = _pmap->_ppaths->find(here, goal);
    _path.assign(cells.rbegin(), cells.rend() - (cells.empty() ? 0 : 1));
    _goal = goal;
    _mapchanges = _pmap->_changes;
}

} // namespace pop
