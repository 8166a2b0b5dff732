// What a view shows.
#include "framework/avatar/internal/cameraregistry.h"
#include "framework/core/internal/world.h"
#include "framework/document/popview.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/matrixscope.h"
#include "framework/math/internal/randomizerguard.h"

#include <algorithm>

int CPopView::drawflags() const {
    return (_background == FULL_BACKGROUND ? DF_FULL_BACKGROUND : 0) |
           (_background == SIMPLIFIED_BACKGROUND ? DF_SIMPLIFIED_BACKGROUND : 0) |
           (_wireframe ? DF_WIREFRAME : 0);
}

void CPopView::drawWorldOn(cGraphics& graphics) {
    cRealBox shadowed = pgame()->border();
    if (shadowed.isFlat())
        shadowed.setZRange(shadowed.loz() + cGame::BACKGROUNDOFFSET,
                           shadowed.hiz() + cSprite::MAXPRISMDZ);
    graphics.installLightingModel(pgame()->plightingmodel(), shadowed);
    const pop::MatrixScope restoring(graphics, *pgame(), "drawWorld");
    pgame()->drawWorld(&graphics, drawflags());
}

const pop::DrawList& CPopView::OnDraw(Real blend) {
    pop::World::of(*pgame()).makeCurrent();
    pop::activity.beginPhase(pop::drawPhase.data());
    const pop::CallbackScope scope;
    const pop::RandomizerGuard guard;
    blend = std::clamp(blend, 0.0f, 1.0f);
    if (_index == 0) pop::ageCachedMeshes();
    if (_index == 0) pgame()->events().fire(pop::PROCESS, blend);
    cGraphics& graphics = *pgraphics();
    graphics.beginFrame(_corner, _size, blend);
    cCritterViewer& viewer = *pshownviewer();
    if (const OkCamera* camera = pcamera()) {
        graphics.setProjectionMatrix(viewer.projectionMatrix(blend));
        graphics.setViewMatrix(&viewer == camera->pviewer() ? camera->viewForFrame(blend)
                                                            : viewer.viewMatrix(blend));
    } else {
        viewer.loadProjectionMatrix();
        viewer.loadViewMatrix();
    }
    drawWorldOn(graphics);
    pop::CameraRegistry::of(*pgame()).drawGizmos(graphics, pcamera());
    pop::DrawList& list = graphics.endFrame();
    list.viewIndex = _index;
    pop::Hud hud = pop::GraphicsAccess::hudOver(list);
    pop::runMethod(*pgame(), "drawHud", [&] { pgame()->drawHud(hud); });
    if (pgame()->gamepaused()) {
        const Real top = hud.height() - 90;
        hud.panel({hud.width() / 2 - 90, top, 180, 48}, pop::palette::night, 0.85f, 24);
        hud.text("PAUSED", hud.width() / 2, top + 8, {32, pop::palette::amber, pop::Align::center});
    }
    pop::activity.beginPhase(nullptr);
    return list;
}
