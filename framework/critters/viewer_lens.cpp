// What a viewer sees: its zoom, and its matrices.
#include "framework/base/error.h"
#include "framework/critters/viewerlistener.h"
#include "framework/math/functions.h"

#include <algorithm>
#include <fmt/format.h>

BOOL cCritterViewer::zoom(Real factor) {
    if (!(factor > 0))
        pop::fail(fmt::format("cCritterViewer::zoom({}) needs a factor above 0. Over 1 zooms in, "
                              "and under 1 zooms out.",
                              factor));
    _proportionofworldtoshow /= factor;
    CLAMP(_proportionofworldtoshow, MINPROPORTIONOFWORLDTOSHOW, MAXPROPORTIONOFWORLDTOSHOW);
    if (_perspective) setFieldOfViewRadians(_fieldofviewangle / factor);
    return FALSE;
}

void cCritterViewer::setAspect(Real aspect) {
    if (aspect > 0 && std::isfinite(aspect)) _aspect = aspect; // a minimised window has none
}

void cCritterViewer::setFieldOfViewRadians(Real angle) {
    _fieldofviewangle = CLAMP(angle, MINFIELDOFVIEWANGLE, MAXFIELDOFVIEWANGLE);
}

cRealBox2 cCritterViewer::orthoViewRect() const {
    const auto* listener = dynamic_cast<const pop::ViewerListener*>(_plistener.get());
    const bool chosen = listener && listener->viewHeight() > 0;
    const cVector wanted = _proportionofworldtoshow *
                           (chosen ? cVector(0, listener->viewHeight()) : worldBorder().size());
    const Real height = std::max(wanted.y(), wanted.x() / _aspect);
    return {height * _aspect, height};
}

BOOL cCritterViewer::isVisible(const cVector& point) const {
    const cVector offset = point - _position;
    if (_perspective)
        return angleBetween(offset, attitudeTangent()) < _foveaproportion * _fieldofviewangle / 2;
    const cRealBox2 rect = orthoViewRect();
    return rect.innerBox((1 - _foveaproportion) * rect.minsize()).inside(cVector2(offset));
}

cMatrix cCritterViewer::viewMatrix(Real blend) const {
    // An eye has x to its right and y up, and looks down its -z.
    const cMatrix pose = attitudeBetweenTicks(blend);
    return cMatrix(-pose.column(1), pose.column(2), -pose.column(0), pose.lastColumn()).inverse();
}

cMatrix cCritterViewer::projectionMatrix(Real blend) const {
    // Scenery and explosions may lie well outside the border, so the far plane is beyond it.
    const cRealBox surroundings = worldBorder().outerBox(1 + worldBorder().maxsize() / 2);
    const Real nearest = _nearplane > 0 ? _nearplane : MINZNEAR;
    Real farthest = 3 * nearest;
    for (const cRealBox& box : {surroundings, _clipbox.value_or(surroundings)})
        for (int corner = 0; corner < 8; ++corner)
            farthest = std::max(farthest, (box.corner(corner) - _position) % attitudeTangent());
    if (_farplane > nearest) farthest = _farplane;
    const Real depth = farthest - nearest;

    const Lens last = _lastlens.value_or(Lens{_fieldofviewangle, _proportionofworldtoshow});
    const auto between = [blend](Real from, Real to) { return to + (1 - blend) * (from - to); };
    glm::mat4 lens(0);
    if (_perspective) {
        lens[1][1] = 1 / pop::math::tan(between(last.fieldOfView, _fieldofviewangle) / 2);
        lens[2] = {0, 0, -(farthest + nearest) / depth, -1};
        lens[3] = {0, 0, -2 * farthest * nearest / depth, 0};
    } else {
        lens[1][1] = _proportionofworldtoshow / between(last.proportion, _proportionofworldtoshow) /
                     orthoViewRect().yradius();
        lens[2] = {0, 0, -2 / depth, 0};
        lens[3] = {0, 0, -(farthest + nearest) / depth, 1};
    }
    lens[0][0] = lens[1][1] / _aspect;
    return lens;
}

void cCritterViewer::loadViewMatrix() {
    if (_pview) _pview->pgraphics()->setViewMatrix(viewMatrix(_pview->pgraphics()->blend()));
}

void cCritterViewer::loadProjectionMatrix() {
    if (_pview)
        _pview->pgraphics()->setProjectionMatrix(projectionMatrix(_pview->pgraphics()->blend()));
}
