// Finding what a view shows at a place. It goes by shapes, so it needs no pixels and no display.
#include "framework/document/popview.h"

#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/graphics/internal/raycast.h"
#include "framework/graphics/internal/shaperecorder.h"

namespace {

CPopView& viewOrFail(CPopView* pview) {
    if (!pview)
        pop::fail("This cGraphics is not a view's, so it has no pixels. Use pview->pgraphics().");
    return *pview;
}

} // namespace

pop::Pick CPopView::pick(CPoint pixel) {
    const cLine sight = pixelToSightLine(pixel.x, pixel.y);
    const OkRay ray{sight._origin, sight._tangent};
    const bool in3D = pgraphics()->is3D();
    pop::Pick found{nullptr, pixelToPlayerPlaneVector(pixel.x, pixel.y)};
    Real nearest = 0;
    for (int index = 0; index < pgame()->pbiota()->GetSize(); ++index) {
        cCritter* pcritter = pgame()->pbiota()->GetAt(index);
        const auto distance = pcritter->visible()
                                  ? pop::CritterAccess::distanceAlong(*pcritter, ray, in3D)
                                  : std::nullopt;
        if (!distance) continue;
        // In 2D the highest layer is drawn on top, and within a layer, the lowest index.
        if (found.critter &&
            (in3D ? *distance >= nearest
                  : pcritter->psprite()->layer() <= found.critter->psprite()->layer()))
            continue;
        found = {pcritter, ray.pointAt(*distance)};
        nearest = *distance;
    }
    return found;
}

COLORREF CPopView::sniff(const cVector& point) {
    const pop::CallbackScope scope;
    const cCritterViewer& viewer = *pshownviewer();
    const pop::ShapeRecorder recorder(pgraphics()->is3D());
    recorder.graphics().setProjectionMatrix(viewer.projectionMatrix());
    recorder.graphics().setViewMatrix(viewer.viewMatrix());
    drawWorldOn(recorder.graphics());

    const cVector ahead = viewer.attitudeTangent();
    const cVector eye =
        viewer.perspective() ? viewer.position() : cPlane(viewer.position(), ahead).project(point);
    return pop::colorAlong(recorder.list(), {eye, viewer.perspective() ? point - eye : ahead});
}

void CPopView::setCursorPosToCritter(cCritter* pcritter) {
    pgame()->setCursorPos(pop::required(pcritter, "CPopView::setCursorPosToCritter").position());
}

// Seams: these are declared in folders that know a view only by name.

CPopView* cCritterViewer::pownerview() const {
    return dynamic_cast<CPopView*>(_pview.get());
}

COLORREF cCritter::sniff(const cVector& point, CPopView* pview) {
    return pop::required(pview, "cCritter::sniff").sniff(point);
}

COLORREF cGraphics::sniff(const cVector& point) {
    return viewOrFail(_pview).sniff(point);
}

void cGraphics::vectorToPixel(const cVector& point, int& pixx, int& pixy, Real& depth) {
    viewOrFail(_pview).vectorToPixel(point, pixx, pixy, depth);
}

cVector cGraphics::pixelToVector(int pixx, int pixy, Real z) {
    return viewOrFail(_pview).pixelToVector(pixx, pixy, z);
}
