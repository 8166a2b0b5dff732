// A box for a body, and the ground under a box or a ball. The boxes' moves are made together, in
// framework/core/internal/bodies.
#include "framework/base/error.h"
#include "framework/core/internal/bodies/body.h"
#include "framework/core/internal/world.h"

#include <algorithm>
#include <fmt/format.h>

void cCritter::setBox(Real width, Real height, Real depth) {
    constexpr Real smallest = 0.02f;
    if (depth == 0) depth = width;
    if (!(std::min({width, height, depth}) >= smallest) || !std::isfinite(width + height + depth))
        pop::fail(fmt::format("{} called setBox({}, {}, {}). Each side must be at least {}.",
                              pop::className(*this), width, height, depth, smallest));
    if (isWall())
        pop::fail(pop::className(*this) + " called setBox, but a wall has a shape of its own.");
    const pop::World* world = _pownerbiota ? &_pownerbiota->_world : pop::World::current();
    if (world && !world->border.isFlat() && world->upFrame().up() == cVector::ZAXIS)
        std::swap(height, depth);
    if (_pbody && !_isbox) _pbody->leaveGround();
    _ballstands = false;
    body().half = cVector(width, height, depth) / 2;
    _isbox = true;
    _attitudetomotionlock = FALSE;
    fixMass();
    reportMove();
}

pop::Body& cCritter::body() {
    if (!_pbody) _pbody = std::make_unique<pop::Body>();
    return *_pbody;
}

Real cCritter::halfDiagonal() const {
    return _pbody->half.magnitude() + pop::slop;
}

void cCritter::gatherSolids(const pop::Bounds& /*region*/, std::vector<pop::Solid>& solids) const {
    if (_isbox)
        return solids.push_back(
            pop::Solid::fromBounds(pop::Bounds::around(_position, _pbody->half)));
    // To a box, a fixed ball is an eight-sided pillar.
    const Real r = radius();
    const Real s = 0.41421f * r; // half a side: the tangent of 22.5 degrees
    if (r <= 0) return;
    pop::Solid pillar{{{{r, -s}, {r, s}, {s, r}, {-s, r}, {-r, s}, {-r, -s}, {-s, -r}, {s, -r}}},
                      pop::Solid::mostCorners,
                      {0, 0, 1},
                      r};
    for (cVector& corner : pillar.corners) corner += _position;
    solids.push_back(pillar);
}

void cCritter::planBoxMove(Real dt) {
    if (!_pownerbiota) {
        _position += dt * _velocity;
        return;
    }
    _pbody->travel = dt * _velocity;
    _pownerbiota->_boxesdt = dt;
    if (pop::verticalOf(*this).level(_acceleration) % _velocity > 0) _pbody->driven = true;
}

void cCritter::noteBoxMove(const cVector& from, bool continuous) {
    if (continuous && _pownerbiota && !_fixedflag) {
        _pbody->glide += _position - from;
    } else if (_position.distanceTo(from) > pop::slop) {
        _pbody->travel = _pbody->glide = {};
        _pbody->leaveGround();
    }
}

int cCritter::clampBox(const cRealBox& room) {
    int outcode = BOX_INSIDE;
    for (int axis = 0; axis < 3; ++axis) {
        const Real inset = std::min(_pbody->half[axis], room.size()[axis] / 2);
        const Real lo = room.locorner()[axis] + inset;
        const Real inside = std::max(lo, std::min(_position[axis], room.hicorner()[axis] - inset));
        if (std::abs(inside - _position[axis]) > pop::slop)
            outcode |= (inside > _position[axis] ? BOX_LOX : BOX_HIX) << (2 * axis);
        _position[axis] = inside;
    }
    reportMove();
    return outcode;
}

cVector cCritter::groundNormal() const {
    if (riding() == pop::Riding::standing && _pride->offset.y() <= _pride->floor)
        return upFrame().up();
    if (_isbox || _ballstands) return _pbody->groundNormal;
    if (_wrapflag == WRAP) return {};
    // A ball meets the edges of its movebox in its own move.
    const pop::Vertical vertical = pop::verticalOf(*this);
    for (int face = LOX; face <= HIZ; ++face) {
        cVector inward;
        inward[face / 2] = face % 2 == 0 ? 1 : -1;
        if ((_outcode & 1 << face) && vertical.isGround(inward)) return inward;
    }
    return {};
}

cCritter* cCritter::pground() const {
    if (riding() == pop::Riding::standing && _pride->offset.y() <= _pride->floor) return pcarrier();
    return _isbox || _ballstands ? _pbody->ground.get() : nullptr;
}

cVector cCritter::groundVelocity() const {
    if (pcarrier()) return _pride->carried;
    return _isbox ? _pbody->carried : cVector();
}

void cCritter::dropThrough() {
    if (_isbox) _pbody->dropping = true;
}
