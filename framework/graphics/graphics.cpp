#include "framework/graphics/graphics.h"

#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/required.h"
#include "framework/base/log.h"
#include "framework/graphics/internal/graphicsaccess.h"

#include <algorithm>

IMPLEMENT_SERIAL(cGraphics, CObject, 0)
IMPLEMENT_SERIAL(cGraphicsMFC, cGraphics, 0)
IMPLEMENT_SERIAL(cGraphicsOpenGL, cGraphics, 0)

using pop::Rgba;

cGraphics*& cGraphics::pdrawing() {
    static cGraphics* pgraphics = nullptr;
    return pgraphics;
}

cGraphics::cGraphics() : _plist(std::make_unique<pop::DrawList>()) {}

cGraphics::~cGraphics() {
    if (pdrawing() == this) pdrawing() = nullptr;
}

void cGraphics::beginFrame(CPoint corner, CPoint size, Real blend) {
    _plist->corner = corner;
    _plist->size = size;
    for (pop::Layer* layer : {&_plist->backdrop, &_plist->world}) {
        layer->shapes.clear();
        layer->glows.clear();
    }
    _plist->world.painted = !is3D();
    _plist->hud.clear();
    _plist->world.ambient = {};
    _plist->world.lights.clear();
    _plist->world.shadowBox.reset();
    setClearColor(pop::palette::night);
    _matrix = {};
    _matrixstack.clear();
    _clipbox.reset();
    _lighting = true;
    _mirrored = _usesLayers = false;
    _blend = blend;
    setMaterialColor(CN_LIGHTGRAY);
}

pop::DrawList& cGraphics::endFrame() {
    if (!_matrixstack.empty()) warnOfExtraPush();
    pdrawing() = nullptr;
    return *_plist;
}

std::string cGraphics::drawerName() const {
    const std::type_info* drawer = pop::activity.method.owner;
    return drawer ? pop::className(*drawer) : "The game";
}

void cGraphics::warnOfExtraPush() const {
    pop::warnOnce(
        "pushMatrix " + drawerName(),
        drawerName() +
            " calls pushMatrix more often than popMatrix as it draws. Give each push its pop.");
}

void cGraphics::popMatrix() {
    if (_matrixstack.size() <= _stackfloor)
        pop::fail(
            drawerName() +
            " calls popMatrix more often than pushMatrix as it draws. Give each pop its push.");
    _matrix = _matrixstack.back();
    _matrixstack.pop_back();
}

void cGraphics::dropRotation() {
    const Real scale = _matrix.scalefactor();
    loadMatrix(cMatrix::translation(_matrix.lastColumn()) *
               cMatrix::scale(_mirrored ? -scale : scale, scale, scale));
}

void cGraphics::setViewMatrix(const cMatrix& worldtoeye) {
    _plist->world.view = worldtoeye;
}

void cGraphics::setProjectionMatrix(const cMatrix& eyetoclip) {
    _plist->world.projection = eyetoclip;
}

void cGraphics::setClearColor(COLORREF color) {
    _plist->clearColor = Rgba::of(color);
}

void cGraphics::installLightingModel(const cLightingModel* plightingmodel,
                                     const cRealBox& shadowbox) {
    const cLightingModel& model = pop::required(plightingmodel, "installLightingModel");
    pop::Layer& world = _plist->world;
    _lighting = model.enableLighting();
    world.ambient = Rgba::of(model.ambient());
    world.lights = model.lights();
    const bool shadowed = is3D() && _lighting && model.shadows() && !world.lights.empty();
    world.shadowBox = shadowed ? std::optional(shadowbox) : std::nullopt;
}

pop::Shape& cGraphics::addShape(const cMatrix& placement, const cColorStyle& style, int drawflags) {
    pop::Shape& shape = _plist->world.shapes.emplace_back();
    shape.model = _matrix * placement;
    shape.castsShadow = !(drawflags & DF_DRAWING_SKYBOX);
    const bool filled = style.filled() && !(drawflags & DF_WIREFRAME);
    shape.fill = Rgba::of(style.fillColor(), filled ? style.alpha() : 0);

    // A shape with no outline gets a thin one in its fill colour, which smooths its edge.
    const bool outlined = style.edged() && (!is3D() || !filled || style.glow() > 0);
    const bool fillShowsEdge = filled && style.alpha() < 1;
    shape.line = outlined ? Rgba::of(style.lineColor(), style.alpha())
                          : Rgba::of(style.fillColor(), fillShowsEdge ? 0 : style.alpha());
    if (outlined) {
        shape.linePixels = style.lineWidth();
        shape.lineWorldWidth = is3D() ? 0 : style.lineWidthWeight() * shape.model.scalefactor();
        shape.glow = style.glow();
    }
    if (_clipbox) shape.clip = {_clipbox->lox(), _clipbox->loy(), _clipbox->hix(), _clipbox->hiy()};
    return shape;
}

pop::Shape& cGraphics::addPicture(const std::shared_ptr<const pop::Image>& picture, CPoint tiles,
                                  Real alpha, int drawflags) {
    pop::Shape& shape =
        addShape({}, cColorStyle(TRUE, FALSE, CN_WHITE, CN_WHITE, 1, 0, alpha), drawflags);
    shape.mesh = pop::pictureMesh(picture, tiles != CPoint(1, 1));
    shape.tiles = tiles;
    shape.lit = is3D() && _lighting && !shape.mesh->seeThrough;
    shape.line.alpha = 0;
    return shape;
}

cVector cGraphics::eyePosition() const {
    return _plist->world.view.inverse().lastColumn();
}

void cGraphics::drawline(const cVector& from, const cVector& to, const cColorStyle* pcolorstyle) {
    cColorStyle pen = pop::required(pcolorstyle, "cGraphics::drawline");
    pen.setFilled(FALSE);
    pen.setEdged(TRUE);
    addShape({to - from, cVector::YAXIS, cVector::ZAXIS, from}, pen, 0).mesh = pop::lineMesh();
}

void cGraphics::drawprism(std::span<const cVector> outline, Real depth,
                          const cColorStyle* pcolorstyle, int drawflags) {
    const cColorStyle& style = pop::required(pcolorstyle, "cGraphics");
    Real size = 0;
    for (const cVector& corner : outline) {
        if (!corner.isFinite()) return;
        size = std::max(size, corner.magnitudeSquared());
    }
    size = std::sqrt(size);
    if (size < SMALL_REAL || !std::isfinite(size)) return;
    const bool prism = is3D() && depth > 0;
    pop::Shape& shape =
        addShape(cMatrix::scale(size, size, prism ? depth : size), style, drawflags);
    shape.mesh = pop::polygonMesh(outline, size, prism);
    shape.lit = prism && _lighting;
}

void cGraphics::drawcircle(const cVector& center, Real radius, const cColorStyle* pcolorstyle,
                           int drawflags) {
    static const std::vector<cVector> unitCircle = pop::regularOutline(48);
    pushMatrix();
    multMatrix(cMatrix::translation(center) * cMatrix::scale(radius));
    drawprism(unitCircle, 0, pcolorstyle, drawflags);
    popMatrix();
}

void cGraphics::drawrectangle(const cVector& corner0, const cVector& corner1,
                              const cVector& corner2, const cVector& corner3,
                              const cColorStyle* pcolorstyle, int drawflags) {
    const cVector center = (corner0 + corner1 + corner2 + corner3) / 4;
    const std::array outline = {corner0 - center, corner1 - center, corner2 - center,
                                corner3 - center};
    pushMatrix();
    translate(center);
    drawprism(outline, 0, pcolorstyle, drawflags);
    popMatrix();
}

void cGraphics::drawXYrectangle(const cVector& locorner, const cVector& hicorner,
                                const cColorStyle* pcolorstyle, int drawflags) {
    const Real z = locorner.z();
    // With no outline to keep even, each is one square, stretched, so that all share a draw call.
    const cVector2 size = hicorner - locorner;
    if (pcolorstyle && !pcolorstyle->edged() && size.x() > SMALL_REAL && size.y() > SMALL_REAL) {
        const cMatrix placement =
            cMatrix::translation(locorner + size / 2) * cMatrix::scale(size.x(), size.y(), 1);
        if (locorner.isFinite() && size.isFinite())
            addShape(placement, *pcolorstyle, drawflags).mesh = pop::squareMesh();
        return;
    }
    drawrectangle(locorner, {hicorner.x(), locorner.y(), z}, {hicorner.x(), hicorner.y(), z},
                  {locorner.x(), hicorner.y(), z}, pcolorstyle, drawflags);
}

void cGraphics::drawglow(const cVector& center, Real radius, COLORREF color, Real brightness) {
    _plist->world.glows.push_back(
        {_matrix * center, radius * _matrix.scalefactor(), Rgba::of(color, brightness)});
}

void cGraphics::drawtext(const CString& text, int pixx, int pixy) {
    const Real scale = pop::Hud::pixelsPerUnit(_plist->size);
    pop::GraphicsAccess::hudOver(*_plist).text(text, pixx / scale, pixy / scale);
}

void cGraphics::drawbox(const cRealBox& box, const cColorStyle* pcolorstyle) {
    for (int index = 0; index < 8; ++index)
        for (const int axisBit : {4, 2, 1})
            if (!(index & axisBit) && !(box.isFlat() && (index | axisBit) & 1))
                drawline(box.corner(index), box.corner(index | axisBit), pcolorstyle);
}

void cGraphics::drawblock(const cRealBox& box, COLORREF color, int drawflags) {
    static const std::array<cVector, 4> square = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const cColorStyle paint(TRUE, FALSE, color);
    pushMatrix();
    translate(box.center());
    multMatrix(cMatrix::scale(box.xradius(), box.yradius(), 1));
    const std::size_t index = _plist->world.shapes.size();
    drawprism(square, box.zsize(), &paint, drawflags);
    // Its outline would be unlit, and so would show in a shadow.
    if (is3D() && !(drawflags & DF_WIREFRAME) && index < _plist->world.shapes.size())
        _plist->world.shapes[index].line.alpha = 0;
    popMatrix();
}

void cRealBox3::draw(cGraphics* pgraphics, int /*drawflags*/) const {
    const cColorStyle pen(FALSE, TRUE, CN_BLACK, CN_YELLOW);
    pop::required(pgraphics, "cRealBox::draw").drawbox(*this, &pen);
}

void cGraphics::setMaterialColor(COLORREF color, Real alpha) {
    _material.setFillColor(color);
    _material.setAlpha(alpha);
    pdrawing() = this;
}

void pop::GraphicsAccess::drawSolid(const SharedMesh& mesh, const cMatrix& placement) {
    cGraphics* const pdrawing = cGraphics::pdrawing();
    if (!pdrawing)
        fail("The glut shapes work only while something is being drawn. Call them from imagedraw.");
    pdrawing->_material.setFilled(!mesh->triangles.empty());
    Shape& shape = pdrawing->addShape(placement, pdrawing->_material, 0);
    shape.mesh = mesh;
    if (!mesh->triangles.empty()) shape.line.alpha = 0;
    shape.lit = pdrawing->is3D() && pdrawing->_lighting;
}
