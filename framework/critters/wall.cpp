#include "framework/critters/wall.h"

#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/internal/bodies/contacts.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/player.h"
#include "framework/critters/viewer.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/polygon.h"

#include <algorithm>
#include <bit>

IMPLEMENT_SERIAL(cCritterWall, cCritter, 0)
POP_STATICS(cCritterWall, THICKNESS, WALLPRISMDZ, CORNERJIGGLETURN, CORNERJIGGLEKICK, WALLFILLCOLOR)

namespace {

int faceCount(int outcode) {
    return std::popcount(static_cast<unsigned>(outcode));
}

/// How far along its travel, 0..1, a point first comes within `half` of the origin on every axis.
std::optional<Real> entryIntoBox(const cVector& start, const cVector& travel, const cVector& half) {
    Real entry = 0;
    Real exit = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(travel[axis]) < SMALL_REAL) {
            if (std::abs(start[axis]) > half[axis]) return std::nullopt;
            continue;
        }
        const Real nearFace = std::copysign(half[axis], -travel[axis]);
        entry = std::max(entry, (nearFace - start[axis]) / travel[axis]);
        exit = std::min(exit, (-nearFace - start[axis]) / travel[axis]);
    }
    return entry <= exit ? std::optional(entry) : std::nullopt;
}

} // namespace

cCritterWall::cCritterWall(const cVector& enda, const cVector& endb, Real thickness, Real height,
                           cGame* pownergame)
    : cCritter(pownergame) {
    [[maybe_unused]] static const bool noted = pop::noteBuiltInMethods(*this);
    pop::CritterAccess::makeWall(*this);
    _psprite->setColorStyle(cColorStyle(TRUE, TRUE, WALLFILLCOLOR));
    setEndsThicknessHeight(enda, endb, thickness, height);
}

void cCritterWall::setEndsThicknessHeight(const cVector& enda, const cVector& endb, Real thickness,
                                          Real height) {
    const cVector along = (endb - enda).direction();
    cMatrix frame(along, along.defaultNormal().direction(), cVector::ZAXIS, {});
    frame.orthonormalize();
    _position = _oldposition = (enda + endb) / 2;
    setAttitude(frame);
    reshape(enda.distanceTo(endb), thickness, height);
    if (_pownerbiota) cCritterWall::clamp(_movebox);
}

void cCritterWall::reshape(Real length, Real thickness, Real height) {
    _skeleton.set(length, thickness, height);
    _defaultprismdz = height;
    auto slab = std::make_unique<cSpriteRectangle>(-xradius(), -yradius(), xradius(), yradius());
    slab->setColorStyle(*psprite()->pcolorstyle());
    setSprite(std::move(slab));
}

Real cCritterWall::distanceTo(const cVector& point) const {
    return _skeleton.distanceTo(globalToLocalPosition(point));
}

BOOL cCritterWall::blocks(const cVector& start, const cVector& end) const {
    return crossed(_skeleton.outcode(globalToLocalPosition(start)),
                   _skeleton.outcode(globalToLocalPosition(end)));
}

BOOL cCritterWall::crossed(int startoutcode, int endoutcode) {
    return startoutcode == BOX_INSIDE || endoutcode == BOX_INSIDE ||
           (faceCount(startoutcode) == 1 && !(endoutcode & startoutcode));
}

BOOL cCritterWall::touch(const cLine& line) {
    const cVector nearest = line._origin + line.lineCoord(_position) * line._tangent;
    const cVector halfSpan = boundingRadius() * line._tangent;
    return firstContact(nearest - halfSpan - _position, 2 * halfSpan, 0).has_value();
}

BOOL cCritterWall::touch(cCritter* pother) {
    const cCritter& other = pop::required(pother, "cCritterWall::touch");
    if (pop::CritterAccess::box(other)) return pop::isInContact(other, *this);
    return &other != this && distanceTo(other.position()) < other.radius();
}

int cCritterWall::collidesWith(cCritter* pother) {
    return pother && pother->isWall() ? cCollider::DONTCOLLIDE : cCritter::collidesWith(pother);
}

std::optional<cVector> cCritterWall::approachOf(const cCritter& ball) const {
    const cVector start = globalToLocalPosition(ball.oldposition());
    const cVector end = globalToLocalPosition(ball.position());
    const int startOutcode = _skeleton.outcode(start);
    const bool wentThrough = crossed(startOutcode, _skeleton.outcode(end));
    if (&ball == this || (!wentThrough && _skeleton.distanceTo(end) >= ball.radius()))
        return std::nullopt;
    return wentThrough && startOutcode != BOX_INSIDE ? start : end;
}

int cCritterWall::cornerRank(const cCritter& ball) const {
    if (ball.isWall() || pop::CritterAccess::box(ball)) return 0;
    const std::optional<cVector> from = approachOf(ball);
    if (!from) return 0;
    if (faceCount(_skeleton.outcode(*from)) > 1) return 2;
    return faceCount(_skeleton.outcode(globalToLocalPosition(ball.oldposition()))) > 1 ? 1 : 0;
}

BOOL cCritterWall::collide(cCritter* pother) {
    cCritter& other = pop::required(pother, "cCritterWall::collide");
    if (_oneway || pop::CritterAccess::box(other)) return pop::collideWithSolids(other, *this);
    if (!solid() || !other.solid()) return FALSE;
    const std::optional<cVector> from = approachOf(other);
    if (!from) return FALSE;

    // It is put back on the side that it came from.
    const cVector end = globalToLocalPosition(other.position());
    const cVector outward = _skeleton.escapeVector(*from);
    const Real depth = other.radius() - (end - _skeleton.closestSurfacePoint(*from)) % outward;
    const cVector place = end + depth * outward;
    bool atCorner = faceCount(_skeleton.outcode(place)) > 1;
    // At a seam between two walls, a ball grazes a corner, or comes down squarely on one.
    if (atCorner && pop::CritterAccess::rules(*this) >= 4) {
        if (depth < pop::slop / 10) return FALSE;
        atCorner = std::max({std::abs(outward.x()), std::abs(outward.y()), std::abs(outward.z())}) <
                   0.99999f;
    }
    const cVector face = localToGlobalDirection(outward);
    const cVector normal = pop::landBall(other, *this, face);
    other.moveTo(normal == face ? localToGlobalPosition(place)
                                : other.position() + depth / (normal % face) * normal,
                 TRUE);

    const Real approach = -(other.velocity() % normal);
    if (approach <= 0) return TRUE;
    const Real bounciness = other.absorberflag() ? 0 : other.bounciness();
    cVector velocity = other.velocity() + (1 + bounciness) * approach * normal;
    const bool steered =
        dynamic_cast<cCritterArmedPlayer*>(pother) || dynamic_cast<cCritterViewer*>(pother);
    if (atCorner && !steered && normal == face)
        velocity = CORNERJIGGLEKICK *
                   velocity.turn(CORNERJIGGLETURN * cRandomizer::pinstance()->randomSignedReal());
    other.setVelocity(velocity);
    pop::CritterAccess::expectSpeed(other);
    return TRUE;
}

void cCritterWall::gatherSolids(const pop::Bounds& /*region*/,
                                std::vector<pop::Solid>& solids) const {
    solids.push_back(pop::Solid::fromBox(attitude(), _skeleton.hicorner()));
    solids.back().oneWay = _oneway;
}

std::optional<Real> cCritterWall::firstContact(const cVector& offset, const cVector& travel,
                                               Real ballradius) const {
    return entryIntoBox(globalToLocalDirection(offset), globalToLocalDirection(travel),
                        _skeleton.outerBox(ballradius).hicorner());
}

int cCritterWall::clamp(const cRealBox& box) {
    cVector inset;
    for (int corner = 0; corner < 8; ++corner)
        for (int axis = 0; axis < 3; ++axis)
            inset[axis] = std::min(
                std::max(inset[axis], localToGlobalDirection(_skeleton.corner(corner))[axis]),
                box.size()[axis] / 2);
    return cRealBox(box.locorner() + inset, box.hicorner() - inset).clamp(_position);
}

void cCritterWall::mutate(int mutationflags, Real strength) {
    const cMatrix facing = _attitude;
    cCritter::mutate(mutationflags & (MF_NUDGE | MF_POSITION), strength);
    setAttitude(facing);
}
