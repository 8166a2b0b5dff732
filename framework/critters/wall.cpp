#include "framework/critters/wall.h"

#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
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
    _iswall = true;
    _fixedflag = TRUE;
    _wrapflag = CLAMP;
    _collidepriority = cCollider::CP_WALL;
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
    return &other != this && distanceTo(other.position()) < other.radius();
}

int cCritterWall::collidesWith(cCritter* pother) {
    return pother && pother->isWall() ? cCollider::DONTCOLLIDE : cCritter::collidesWith(pother);
}

BOOL cCritterWall::collide(cCritter* pother) {
    cCritter& other = pop::required(pother, "cCritterWall::collide");
    if (!solid() || !other.solid()) return FALSE;
    const cVector start = globalToLocalPosition(other.oldposition());
    const cVector end = globalToLocalPosition(other.position());
    const int startOutcode = _skeleton.outcode(start);
    const bool wentThrough = crossed(startOutcode, _skeleton.outcode(end));
    if (&other == this || (!wentThrough && _skeleton.distanceTo(end) >= other.radius()))
        return FALSE;

    // It is put back on the side that it came from.
    const bool fromOutside = wentThrough && startOutcode != BOX_INSIDE;
    const cVector outward = _skeleton.escapeVector(fromOutside ? start : end);
    const cVector surface = _skeleton.closestSurfacePoint(fromOutside ? start : end);
    const cVector place = end + (other.radius() - (end - surface) % outward) * outward;
    other.moveTo(localToGlobalPosition(place), TRUE);

    const cVector normal = localToGlobalDirection(outward);
    const Real approach = -(other.velocity() % normal);
    if (approach <= 0) return TRUE;
    const Real bounciness = other.absorberflag() ? 0 : other.bounciness();
    cVector velocity = other.velocity() + (1 + bounciness) * approach * normal;
    const bool steered =
        dynamic_cast<cCritterArmedPlayer*>(pother) || dynamic_cast<cCritterViewer*>(pother);
    if (faceCount(_skeleton.outcode(place)) > 1 && !steered)
        velocity = CORNERJIGGLEKICK *
                   velocity.turn(CORNERJIGGLETURN * cRandomizer::pinstance()->randomSignedReal());
    other.setVelocity(velocity);
    pop::CritterAccess::expectSpeed(other);
    return TRUE;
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
