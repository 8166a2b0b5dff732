// Showing a critter: between ticks, and on both sides of a wrapping edge.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/drawncritter.h"
#include "framework/graphics/internal/raycast.h"
#include "framework/graphics/internal/shaperecorder.h"

namespace {

bool isPlain(const cSprite& sprite) {
    return typeid(sprite) == typeid(cSprite);
}

} // namespace

cMatrix cCritter::attitudeBetweenTicks(Real blend) const {
    if (!_lastpose || blend >= 1) return attitude();
    const auto between = [blend](const cVector& from, const cVector& to) {
        return from + blend * (to - from);
    };
    cMatrix pose = _attitude;
    // A turn of more than a right angle in one tick is a flip, and is shown as one.
    if (_lastpose->tangent % attitudeTangent() > 0 && _lastpose->normal % attitudeNormal() > 0) {
        pose.setColumn(0, between(_lastpose->tangent, attitudeTangent()));
        pose.setColumn(1, between(_lastpose->normal, attitudeNormal()));
        pose.orthonormalize();
        pose *= cMatrix::scale(attitudeTangent().magnitude(), attitudeNormal().magnitude(),
                               attitudeBinormal() % pose.column(2) < 0
                                   ? -attitudeBinormal().magnitude()
                                   : attitudeBinormal().magnitude());
    }
    pose.setLastColumn(between(_lastpose->position, _position));
    return pose;
}

void cCritter::draw(cGraphics* pgraphics, int drawflags) {
    cGraphics& graphics = pop::required(pgraphics, "cCritter::draw");
    if (!_visible) return;
    const pop::CallbackScope scope;
    const pop::DrawnCritter drawn(*this);
    cMatrix pose = attitudeBetweenTicks(graphics.blend());
    const auto drawAt = [&](const cVector& place) {
        pose.setLastColumn(place);
        graphics.pushMatrix();
        // The plain sprite is a disc, which would hide the fact that the critter is a box.
        if (_isbox && isPlain(*psprite())) {
            graphics.multMatrix(cMatrix::translation(place - _position));
            graphics.drawblock(realBox(), psprite()->fillColor(), drawflags);
        } else {
            graphics.multMatrix(pose);
            psprite()->draw(pgraphics, drawflags);
        }
        graphics.popMatrix();
    };

    cVector place = pose.lastColumn();
    std::array<cVector, 3> ghosts = {place, place, place};
    const bool showsGhosts = _wrapflag == WRAP && !isWall() && !graphics.is3D();
    const bool atEdge = showsGhosts && _movebox.distanceTo(place) <= radius() &&
                        _movebox.wrap(place, ghosts[0], ghosts[1], ghosts[2], radius()) & BOX_ALL;
    if (!atEdge) return drawAt(place);
    graphics.setClipBox(_movebox);
    drawAt(place);
    for (const cVector& ghost : ghosts)
        if (ghost != place) drawAt(ghost);
    graphics.setClipBox(std::nullopt);
}

void cCritter::drawHighlight(cGraphics* pgraphics, Real ratio) {
    const cColorStyle ring(FALSE, TRUE, CN_BLACK, CN_WHITE);
    pop::required(pgraphics, "cCritter::drawHighlight").pushMatrix();
    pgraphics->multMatrix(attitudeBetweenTicks(pgraphics->blend()));
    pgraphics->drawcircle({}, ratio * radius(), &ring);
    pgraphics->popMatrix();
}

std::optional<Real> cCritter::distanceAlong(const OkRay& ray, bool in3D) const {
    if (!_psprite) return std::nullopt;
    const pop::CallbackScope scope;
    const pop::DrawnCritter drawn(*this);
    const pop::ShapeRecorder recorder(in3D);
    recorder.graphics().loadMatrix(attitude());
    _psprite->draw(&recorder.graphics());
    return pop::distanceToShapes(recorder.list().world.shapes, ray);
}

bool cCritter::intersectRay(const OkRay& ray, Real* outDistance) const {
    const std::optional<Real> distance = distanceAlong(ray, true);
    if (distance && outDistance) *outDistance = *distance;
    return distance.has_value();
}
