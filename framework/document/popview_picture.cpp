// What a view shows.
#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/document/popview.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/matrixscope.h"
#include "framework/math/internal/randomizerguard.h"

#include <algorithm>

namespace {

/// A score is drawn near an edge, so words near the middle are taken for a title, in any language.
bool looksLikeTitleOrPrompt(const pop::HudItem& item, const pop::Hud& hud) {
    if (item.text.empty()) return false;
    if (std::abs(item.x / hud.width() - 0.5f) < 0.35f &&
        std::abs(item.y / hud.height() - 0.5f) < 0.35f)
        return true;
    const CString words = CString(item.text).MakeLower();
    for (const char* word : {"enter", "return", "press", "start"})
        if (words.Find(word) >= 0) return true;
    return false;
}

/// A game waits on its title for Enter, and looks frozen if nothing says so.
void warnIfTitleIsSilent(cGame& game, const pop::DrawList& list, const pop::Hud& hud) {
    const bool hasPrompt = std::any_of(list.hud.begin(), list.hud.end(), [&](const auto& item) {
        return looksLikeTitleOrPrompt(item, hud);
    });
    // A prompt may blink, so it gets a second to appear. Once it has, the matter is closed.
    if (!hasPrompt && pop::World::of(game).tick() < pop::ticksPerSecond) return;
    if (!pop::isFirstWarning("title prompt") || hasPrompt) return;
    const std::string topic = pop::className(game) + "::drawHud";
    pop::warnOfLikelyMistake(topic, topic + " does not tell the player that the game is waiting "
                                            "for Enter: end it with cGame::drawHud(hud), which "
                                            "draws the title and \"Game over\".");
}

} // namespace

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
    const pop::MenuFocus& menus = pop::World::of(*pgame()).menus;
    if (_index == 0 && pgame()->phase() == pop::Phase::title && !menus.isOpen() &&
        !menus.keptKeys.test(VK_RETURN))
        warnIfTitleIsSilent(*pgame(), list, hud);
    if (pgame()->gamepaused() && !menus.pausedByGame && !menus.isOpen()) {
        const Real top = hud.height() - 90;
        hud.panel({hud.width() / 2 - 90, top, 180, 48}, pop::palette::night, 0.85f, 24);
        hud.text("PAUSED", hud.width() / 2, top + 8, {32, pop::palette::amber, pop::Align::center});
    }
    pop::activity.beginPhase(nullptr);
    return list;
}
