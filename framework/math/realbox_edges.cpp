// What happens to a moving point at a box's faces: clamp, wrap and bounce.
#include "framework/math/realbox.h"

#include "framework/base/internal/required.h"

namespace {

constexpr int lowFace(int axis) {
    return BOX_LOX << 2 * axis;
}

constexpr int highFace(int axis) {
    return BOX_HIX << 2 * axis;
}

} // namespace

int cRealBox3::clamp(cVector& point) const {
    cVector unused;
    return clamp(point, unused);
}

int cRealBox3::clamp(cVector& point, cVector& velocity) const {
    int code = BOX_INSIDE;
    for (int axis = 0; axis < 3; ++axis) {
        if (point[axis] < _locorner[axis]) {
            code |= lowFace(axis);
            point[axis] = _locorner[axis];
            if (velocity[axis] < 0) velocity[axis] = 0;
        } else if (point[axis] > _hicorner[axis]) {
            code |= highFace(axis);
            point[axis] = _hicorner[axis];
            if (velocity[axis] > 0) velocity[axis] = 0;
        }
    }
    return code;
}

int cRealBox3::wrap(cVector& point) const {
    const int code = outcode(point);
    if (code == BOX_INSIDE) return code;
    // A point exactly on a face stays, or a critter at rest there would change sides every tick.
    for (int axis = 0; axis < 3; ++axis) {
        if (point[axis] < _locorner[axis])
            point[axis] += size()[axis];
        else if (point[axis] > _hicorner[axis])
            point[axis] -= size()[axis];
    }
    clamp(point);
    return code;
}

int cRealBox3::wrap(cVector& point, cVector& xghost, cVector& yghost, cVector& xyghost,
                    Real radius) const {
    int code = wrap(point);
    cVector shift;
    for (int axis = 0; axis < 2; ++axis) {
        if (point[axis] - radius <= _locorner[axis]) {
            code |= lowFace(axis);
            shift[axis] = size()[axis];
        } else if (point[axis] + radius >= _hicorner[axis]) {
            code |= highFace(axis);
            shift[axis] = -size()[axis];
        }
    }
    xghost = point + cVector(shift.x(), 0);
    yghost = point + cVector(0, shift.y());
    xyghost = shift.x() != 0 && shift.y() != 0 ? point + shift : point;
    return code;
}

int cRealBox3::addBounce(cVector& point, cVector& velocity, Real bounciness, Real dt) const {
    if (std::abs(dt) < SMALL_REAL) return BOX_INSIDE;
    point += dt * velocity;
    const int code = outcode(point);
    if (code == BOX_INSIDE) return code;
    for (int axis = 0; axis < 3; ++axis) {
        const bool low = code & lowFace(axis);
        if (!low && !(code & highFace(axis))) continue;
        const Real face = low ? _locorner[axis] : _hicorner[axis];
        point[axis] = face - bounciness * (point[axis] - face);
        const bool leaving = low ? velocity[axis] < 0 : velocity[axis] > 0;
        if (leaving) velocity[axis] *= -bounciness;
    }
    clamp(point);
    return code;
}

const cRealBox3& cRealBox3::at(const cRealBox3* pbox) {
    return pop::required(pbox, "cRealBox");
}

cVector cRealBox3::closestSurfacePoint(const cVector& /*oldpos*/, int oldoutcode,
                                       const cVector& newpos, int newoutcode,
                                       BOOL crossedwall) const {
    if (oldoutcode == BOX_INSIDE) return closestSurfacePoint(newpos);
    const bool roundsAnEdge =
        !crossedwall && newoutcode != BOX_INSIDE && !isFaceOutcode(oldoutcode);
    const int faces = roundsAnEdge ? newoutcode : oldoutcode;
    cVector point = newpos;
    for (int axis = 0; axis < 3; ++axis) {
        if (faces & lowFace(axis)) point[axis] = _locorner[axis];
        if (faces & highFace(axis)) point[axis] = _hicorner[axis];
    }
    return point;
}

cVector cRealBox3::escapeVector(const cVector& point, int faces) const {
    if (faces == BOX_INVALIDOUTCODE || faces == BOX_INSIDE) return escapeVector(point);
    cVector away = point - closestSurfacePoint(point, faces, point, faces, FALSE);
    if (away.isZero())
        for (int axis = 0; axis < 3; ++axis)
            away[axis] = faces & highFace(axis) ? 1 : faces & lowFace(axis) ? -1 : 0;
    return away.direction();
}

void cRealBox3::reflect(cVector& velocity, int faces) const {
    for (int axis = 0; axis < 3; ++axis) {
        const int entered = velocity[axis] > 0 ? lowFace(axis) : highFace(axis);
        if (faces & entered) velocity[axis] = -velocity[axis];
    }
}
