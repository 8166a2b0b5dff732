#include "framework/levels/chase.h"

#include "framework/base/internal/context.h"
#include "framework/base/internal/required.h"
#include "framework/levels/internal/paths/pathfinder.h"
#include "framework/levels/tilemap.h"

#include <algorithm>

IMPLEMENT_SERIAL(pop::ForceChase, cForceObject, 0)

namespace pop {

namespace {

/// The open cell that a point is in. On a slope or a ledge, it is the nearest open one beside that.
std::optional<int> openCellNear(const MapData& map, const PathFinder& paths, const cVector& point) {
    const std::optional<CPoint> own = map.cellAt(point);
    if (!own) return std::nullopt;
    if (paths.isOpen(*own)) return map.indexOf(*own);
    std::optional<int> nearest;
    Real least = BIG_REAL;
    for (const CPoint step : {CPoint(0, -1), CPoint(-1, 0), CPoint(1, 0), CPoint(0, 1)}) {
        const CPoint cell(own->x + step.x, own->y + step.y);
        const Real distance = map.centerOf(cell).distanceTo(cVector2(point));
        if (distance >= least || !paths.isOpen(cell)) continue;
        least = distance;
        nearest = map.indexOf(cell);
    }
    return nearest;
}

} // namespace

ForceChase::ForceChase(TileMap* pmap, cCritter* ptarget, Real intensity)
    : cForceObject(ptarget), _pmap(&required(pmap, "pop::ForceChase")) {
    _intensity = intensity;
    _pmap->paths(); // A large map is examined now, and not in the middle of play.
}

cVector ForceChase::force(cCritter* pcritter) {
    if (!_pmap || !_pnode) return {};
    const MapData& map = _pmap->_pterrain->map();
    const std::optional<int> here = openCellNear(map, _pmap->paths(), pcritter->position());
    const std::optional<int> goal = openCellNear(map, _pmap->paths(), _pnode->position());
    if (!here || !goal) return {};
    // The path may be from a save, and the map's file may have been made smaller since then.
    if (!_path.empty() && !map.contains(map.cellOf(_path.back()))) plan(*here, *goal);
    cVector aim = _pnode->position();
    if (*here != *goal) {
        follow(*here, *goal, pcritter->id());
        if (_path.empty()) return {};
        if (_path.back() != *goal || _path.size() > 1) aim = map.centerOf(map.cellOf(_path.back()));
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
void ForceChase::follow(int here, int goal, int critterId) {
    constexpr std::size_t mostCellsSkipped = 4;
    const bool wasIdle = _path.empty();
    for (std::size_t count = 1; count <= std::min(mostCellsSkipped, _path.size()); ++count) {
        if (_path[_path.size() - count] != here) continue;
        _path.resize(_path.size() - count);
        if (_path.empty()) _goal = -1; // so that it plans again at once
        break;
    }
    PathFinder& paths = _pmap->paths();
    if (isTimeToPlan(goal, critterId)) {
        // Far from the target each chaser needs a search of its own, so a crowd sets off by turns.
        constexpr int turns = 8;
        if (wasIdle && (Context::current().tick() + critterId) % turns != 0 &&
            !paths.isNear(here, goal))
            _goal = -1;
        else
            plan(here, goal);
    }
    if (_path.empty() || paths.canStep(here, _path.back())) return;

    // It has been pushed off its path, or a door has shut. The way back is usually short.
    const std::vector<int> wayBack = paths.findNearby(here, _path.back());
    if (wayBack.size() < 2 || wayBack.size() > mostCellsSkipped) return plan(here, goal);
    _path.insert(_path.end(), wayBack.rbegin() + 1, wayBack.rend() - 1);
}

// A long path is renewed less often, since a target that is far off seems to move slowly.
bool ForceChase::isTimeToPlan(int goal, int critterId) const {
    constexpr std::int64_t nearCells = 64;
    if (_goal < 0) return true;
    const std::int64_t tick = Context::current().tick();
    const bool mapChanged = _mapchanges != _pmap->_changes;
    const bool mayBeStale = mapChanged || _goal != goal || _path.empty();
    // A path that stops short of the goal needs a search of its own, so such chasers take turns.
    if (!_path.empty() && _path.front() != _goal)
        return mayBeStale && (tick + critterId) % nearCells == 0;

    const auto length = static_cast<std::int64_t>(_path.size());
    if (mapChanged && length < nearCells) return true;
    // The periods are powers of two, so that chasers plan in the same ticks and share one search.
    std::int64_t period = 8;
    while (period < length) period *= 2;
    return mayBeStale && tick % period == 0;
}

void ForceChase::plan(int here, int goal) {
    const std::vector<int> cells = _pmap->paths().nextLeg(here, goal);
    _path.assign(cells.rbegin(), cells.rend() - (cells.empty() ? 0 : 1));
    _goal = goal;
    _mapchanges = _pmap->_changes;
}

} // namespace pop
