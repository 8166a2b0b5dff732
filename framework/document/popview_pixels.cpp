// The way between a view's pixels and the world.
#include "framework/document/popview.h"

#include "framework/base/internal/required.h"

void CPopView::vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth) {
    const cCritterViewer& viewer = *pshownviewer();
    const cVector seen = viewer.viewMatrix() * point;
    const glm::vec4 clip = glm::mat4(viewer.projectionMatrix()) * glm::vec4(glm::vec3(seen), 1);
    const Real w = std::max<Real>(std::abs(clip.w), SMALL_REAL);
    const auto pixel = [](Real fraction, int size) {
        return static_cast<int>(std::lround(std::fmax(std::fmin(fraction * size, 1e9f), -1e9f)));
    };
    pixx = pixel((1 + clip.x / w) / 2, _size.x);
    pixy = pixel((1 - clip.y / w) / 2, _size.y);
    depth = -seen.z();
}

cLine CPopView::pixelToSightLine(int pixx, int pixy) {
    const cCritterViewer& viewer = *pshownviewer();
    const glm::mat4 lens = viewer.projectionMatrix();
    const Real right = (2.0f * pixx / _size.x - 1) / lens[0][0];
    const Real up = (1 - 2.0f * pixy / _size.y) / lens[1][1];
    const cVector aside = up * viewer.attitudeBinormal() - right * viewer.attitudeNormal();
    if (viewer.perspective()) return {viewer.position(), viewer.attitudeTangent() + aside};
    return {viewer.position() + aside, viewer.attitudeTangent()};
}

cVector CPopView::pixelToVector(int pixx, int pixy, Real z) {
    return cPlane({0, 0, z}, cVector::ZAXIS).intersect(pixelToSightLine(pixx, pixy));
}

cVector CPopView::pixelToCritterPlaneVector(int pixx, int pixy, cCritter* pcritter) {
    const cPlane plane = pop::required(pcritter, "pixelToCritterPlaneVector").plane();
    const cLine sight = pixelToSightLine(pixx, pixy);
    const cVector meeting = plane.intersect(sight);
    if (!pshownviewer()->perspective() || sight.lineCoord(meeting) > 0) return meeting;
    // The pixel is above the horizon, so take a far point of the plane that lies under it.
    return plane.project(sight._origin + pgame()->border().maxsize() * sight._tangent);
}

cVector CPopView::pixelToPlayerPlaneVector(int pixx, int pixy) {
    cCritter* pplayer = pgame()->pplayer();
    if (pcamera() || viewMode() != pop::ViewMode::ride || !pgame()->in3DWorld())
        return pixelToCritterPlaneVector(pixx, pixy, pplayer);
    // A rider in a 3D world aims at a screen that stands ahead of the player.
    const cVector ahead = pplayer->attitudeTangent();
    const cPlane screen(pplayer->position() + pgame()->border().maxsize() / 2 * ahead, ahead);
    return screen.intersect(pixelToSightLine(pixx, pixy));
}
