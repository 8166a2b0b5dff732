#include "games/inspect/inspect.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

namespace {
constexpr Real floorRadius = 16;
constexpr cVector middle(0, 4); ///< of what is on show
} // namespace

cGameInspect::cGameInspect() {
    setBorder(cVector(-floorRadius, -1, -floorRadius), cVector(floorRadius, 20, floorRadius));
    _sky = {RGB(34, 40, 66), slate, indigo, false};
    plightingmodel()->setSun(cVector(0.6f, -1, -0.45f));
    plightingmodel()->setShadows(TRUE);
    _menuflags = MENU_3D;
    setPlayer(new cCritter, FALSE);
    _pcamera = new OkInspectionCamera("inspection");
    _pcamera->setPerspective(45, 0.2f, 3000);
    _pcamera->setScaleRange(12, 900);
    OkCore::addCamera(_pcamera);
}

void cGameInspect::resetCamera() {
    _pcamera->setPosition(12, 16, 25);
    _pcamera->lookAt(middle);
}

/// A point of the model, or else of the floor.
std::optional<cVector> cGameInspect::pointUnder(CPopView& view, CPoint pixel) const {
    const pop::Pick pick = view.pick(pixel);
    if (pick.critter) return pick.point;
    const OkRay ray = _pcamera->rayThroughPixel(pixel.x, pixel.y, view.cx(), view.cy());
    Real distance = 0;
    if (ray.intersectsBox({-floorRadius, -1, -floorRadius}, {floorRadius, 0, floorRadius},
                          &distance))
        return ray.pointAt(distance);
    return std::nullopt;
}

void cGameInspect::step(Real dt, CPopView* pactiveview) {
    cGame::step(dt, pactiveview);
    const CPoint pointer = _pcontroller->pointer();
    const CPoint moved = pointer - std::exchange(_lastpointer, pointer);
    if (_pcontroller->keyonsingle(VK_SPACE)) playNextClip();
    if (!pactiveview || pactiveview->pcamera() != _pcamera) return;
    if (_pcontroller->keyonsingle(VK_R)) resetCamera();
    zoomByWheel(*pactiveview);
    // A captured mouse moves without its pointer.
    orbitOrPan(*pactiveview,
               moved == CPoint() ? _pcontroller->mouseDelta() : cVector(moved.x, moved.y));
}

void cGameInspect::zoomByWheel(CPopView& view) {
    const Real notches = _pcontroller->wheel();
    if (notches == 0) return;
    if (const std::optional<cVector> point = pointUnder(view, _pcontroller->pointer()))
        _pcamera->zoomToward(*point, notches);
    else
        _pcamera->zoomAlongView(notches);
}

void cGameInspect::orbitOrPan(CPopView& view, const cVector& mouseMotion) {
    const cController& input = *_pcontroller;
    const bool pans =
        input.keyon(VK_RBUTTON) || input.keyon(VK_MBUTTON) || input.keyonshift(VK_LBUTTON);
    const bool wasDragging = std::exchange(_dragging, pans || input.keyon(VK_LBUTTON));
    if (!wasDragging)
        _pivot = _dragging ? pointUnder(view, input.pointer()).value_or(middle) : middle;

    const cVector drag = wasDragging && _dragging ? mouseMotion : cVector();
    if (pans) _pcamera->panAcrossView(drag.x(), drag.y());

    const cVector keys(input.keyon(VK_LEFT) - input.keyon(VK_RIGHT),
                       input.keyon(VK_UP) - input.keyon(VK_DOWN));
    const cVector turn = 1.5f * keys + (pans ? cVector() : 0.3f * drag);
    // If the tilt would go under the pivot, the turn is still made.
    if (!turn.isZero() && !_pcamera->orbitAbout(_pivot, turn.x(), -turn.y()))
        _pcamera->orbitAbout(_pivot, turn.x(), 0);
}

pop::KeyHints cGameInspect::keyHints() {
    return {{{VK_LBUTTON}, "drag to orbit the point under the cursor"},
            {{VK_RBUTTON}, "drag to pan"},
            {{VK_LBUTTON}, "drag to pan", {VK_SHIFT}},
            {{}, "The wheel zooms toward the cursor."},
            {pop::arrowKeys(), "orbit"},
            {{VK_SPACE}, "play the model's next clip"},
            {{VK_R}, "go back to the first view"}};
}

void cGameInspect::drawBackground(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->drawsky(_sky);
    for (int row = -4; row < 4; ++row)
        for (int column = -4; column < 4; ++column)
            pgraphics->drawblock({cVector(4 * column + 2, -0.25f, 4 * row + 2), 4, 0.5f, 4},
                                 (row + column) % 2 == 0 ? RGB(104, 112, 140) : RGB(92, 100, 128));
    if (_dragging)
        pgraphics->drawglow(_pivot, _pivot.distanceTo(_pcamera->getPosition()) / 50, amber);
}

void cGameInspect::drawHud(pop::Hud& hud) {
    drawBand(hud);
    hud.text(_caption, hud.width() / 2, 18, {.size = 24, .align = pop::Align::center});
    hud.text("drag: orbit      right drag: pan      wheel: zoom      R: reset", hud.width() / 2, 46,
             {.size = 17, .color = slate, .align = pop::Align::center});
    drawClips(hud);
    drawOmissions(hud);
    if (phase() == pop::Phase::title)
        pop::drawCard(
            hud,
            {.heading = "INSPECT",
             .subheading =
                 "A model viewer. It turns and zooms about\nthe point that is under the cursor.",
             .prompt = "Press Enter to start"});
}
