// A box's shape, and where a point lies in relation to it.
#include "framework/math/realbox.h"

#include "framework/base/archive.h"
#include "framework/base/fieldtypes.h"
#include "framework/math/randomizer.h"

#include <algorithm>

void cRealBox3::set(const cVector& locorner, const cVector& hicorner) {
    for (int axis = 0; axis < 3; ++axis) {
        Real lo = std::min(locorner[axis], hicorner[axis]);
        Real hi = std::max(locorner[axis], hicorner[axis]);
        if (hi - lo < MINSIZE / 2) {
            const Real middle = (lo + hi) / 2;
            lo = middle - MINSIZE / 2;
            hi = middle + MINSIZE / 2;
        }
        _locorner[axis] = lo;
        _hicorner[axis] = hi;
    }
}

void cRealBox3::set(const cVector& center, Real xsize, Real ysize, Real zsize) {
    const cVector half = cVector(xsize, ysize, zsize) / 2;
    set(center - half, center + half);
}

cVector cRealBox3::corner(int index) const {
    return {index & 4 ? hix() : lox(), index & 2 ? hiy() : loy(), index & 1 ? hiz() : loz()};
}

Real cRealBox3::minsize() const {
    return std::min({xsize(), ysize(), isFlat() ? xsize() : zsize()});
}

Real cRealBox3::maxsize() const {
    return std::max({xsize(), ysize(), zsize()});
}

cVector cRealBox3::randomVector() const {
    cVector point = center();
    for (int axis = 0; axis < (isFlat() ? 2 : 3); ++axis)
        point[axis] = cRandomizer::pinstance()->randomReal(_locorner[axis], _hicorner[axis]);
    return point;
}

cRealBox3 cRealBox3::innerBox(Real margin) const {
    const cVector inset(std::min(margin, xradius()), std::min(margin, yradius()),
                        std::min(margin, zradius()));
    return {_locorner + inset, _hicorner - inset};
}

int cRealBox3::outcode(const cVector& point) const {
    int code = BOX_INSIDE;
    for (int axis = 0; axis < 3; ++axis) {
        if (point[axis] <= _locorner[axis]) code |= BOX_LOX << 2 * axis;
        if (point[axis] >= _hicorner[axis]) code |= BOX_HIX << 2 * axis;
    }
    return code;
}

Real cRealBox3::distanceTo(const cVector& point) const {
    cVector nearest = point;
    clamp(nearest);
    return point.distanceTo(nearest);
}

Real cRealBox3::distanceToOutcode(const cVector& point, int& pointoutcode) const {
    pointoutcode = outcode(point);
    return distanceTo(point);
}

Real cRealBox3::maxDistanceToCorner(const cVector& point) const {
    Real farthest = 0;
    for (int index = 0; index < 8; ++index)
        farthest = std::max(farthest, point.distanceTo(corner(index)));
    return farthest;
}

cVector cRealBox3::escapeVector(const cVector& point) const {
    cVector nearest = point;
    clamp(nearest);
    if (point.distanceTo(nearest) >= SMALL_REAL) return (point - nearest).direction();

    cVector escape;
    Real shallowest = BIG_REAL;
    for (int axis = 0; axis < (isFlat() ? 2 : 3); ++axis) {
        const Real offset = point[axis] - center()[axis];
        const Real depth = size()[axis] / 2 - std::abs(offset);
        if (depth >= shallowest) continue;
        shallowest = depth;
        escape.setZero();
        escape[axis] = offset < 0 ? -1 : 1;
    }
    return escape;
}

cVector cRealBox3::closestSurfacePoint(const cVector& point) const {
    cVector nearest = inside(point) ? point + maxsize() * escapeVector(point) : point;
    clamp(nearest);
    return nearest;
}

CArchive& operator<<(CArchive& ar, const cRealBox3& box) {
    return ar << box.locorner() << box.hicorner();
}

CArchive& operator>>(CArchive& ar, cRealBox3& box) {
    cVector locorner;
    cVector hicorner;
    ar >> locorner >> hicorner;
    box.set(locorner, hicorner);
    return ar;
}

void visitField(pop::FieldVisitor& visitor, cRealBox3& box) {
    std::array corners = {box.locorner(), box.hicorner()};
    visitField(visitor, corners);
    if (visitor.writes()) box.set(corners[0], corners[1]);
}
