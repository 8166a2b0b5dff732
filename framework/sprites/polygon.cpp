// A polygon's vertices, and how it is drawn.
#include "framework/sprites/polygon.h"

#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/graphics/internal/mesh.h"

#include <algorithm>
#include <fmt/format.h>

IMPLEMENT_SERIAL(cPolygon, cSprite, 0)
IMPLEMENT_SERIAL(cSpriteCircle, cPolygon, 0)
IMPLEMENT_SERIAL(cSpriteRectangle, cPolygon, 0)
POP_STATICS(cSpriteCircle, CIRCLESLICES)

cPolygon::cPolygon() {
    *_pcolorstyle = cColorStyle();
}

cPolygon::cPolygon(int vertcount) : cPolygon() {
    setRegularPolygon(vertcount);
}

cPolygon::cPolygon(int vertcount, const cVector* pverts, cColorStyle* pcolorstyle) : cPolygon() {
    if (pcolorstyle) _pcolorstyle = pcolorstyle;
    setSize(vertcount);
    if (vertcount > 0)
        std::copy_n(&pop::required(pverts, "cPolygon"), vertcount, _vertices.begin());
    fixCenterAndRadius();
}

cPolygon::cPolygon(const std::vector<cVector>& vertices)
    : cPolygon(static_cast<int>(vertices.size()), vertices.data()) {}

cPolygon& cPolygon::operator=(const cPolygon& other) {
    if (&other != this) cPolygon::copy(const_cast<cPolygon*>(&other));
    return *this;
}

void cPolygon::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    const auto* original = dynamic_cast<cPolygon*>(psprite);
    if (!original) return;
    _vertices = original->_vertices;
    _dotted = original->_dotted;
    _dotradiusweight = original->_dotradiusweight;
    _pdotcolorstyle =
        original->_pdotcolorstyle ? new cColorStyle(*original->_pdotcolorstyle) : nullptr;
}

BOOL cPolygon::convex() const {
    return pop::isConvex(_vertices);
}

void cPolygon::setVertex(int index, const cVector& vertex) {
    if (index >= vertCount()) setSize(index + 1);
    getVertex(index) = vertex;
}

void cPolygon::setSize(int vertcount) {
    constexpr int mostVertices = 100000;
    if (vertcount < 0 || vertcount > mostVertices)
        pop::fail(fmt::format("A cPolygon cannot have {} vertices. Give it 0 to {}.", vertcount,
                              mostVertices));
    _vertices.resize(vertcount);
}

void cPolygon::fixCenterAndRadius() {
    cVector mean;
    for (const cVector& vertex : _vertices) mean += vertex;
    mean /= static_cast<Real>(_vertices.size());
    _radius = 0;
    for (cVector& vertex : _vertices) _radius = std::max(_radius, (vertex -= mean).magnitude());
}

void cPolygon::setRadius(Real radius) {
    fixCenterAndRadius();
    if (radius == 0) return;
    const Real extent = _radius;
    cSprite::setRadius(radius);
    // Below radius 0 the vertices keep their size, so that the shape can grow back.
    if (_radius < SMALL_REAL || extent < SMALL_REAL) return;
    for (cVector& vertex : _vertices) vertex *= _radius / extent;
}

cColorStyle* cPolygon::pdotcolorstyle() {
    if (!_pdotcolorstyle) _pdotcolorstyle = new cColorStyle(TRUE, TRUE, CN_YELLOW);
    return _pdotcolorstyle;
}

void cPolygon::setDotColorStyle(cColorStyle* pcolorstyle) {
    _pdotcolorstyle = &pop::required(pcolorstyle, "cPolygon::setDotColorStyle");
}

void cPolygon::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (_radius >= SMALL_REAL) pgraphics->drawpolygon(this, drawflags);
}

void cGraphics::drawpolygon(cPolygon* ppolygon, int drawflags) {
    cPolygon& polygon = pop::required(ppolygon, "cGraphics::drawpolygon");
    drawprism(polygon.vertices(), polygon.prismDz(), polygon.pcolorstyle(), drawflags);
    if (!polygon.dotted()) return;
    const cVector lift(0, 0, is3D() ? polygon.prismDz() / 2 + 0.01f : 0);
    const Real dotRadius = polygon.dotRadiusWeight() * polygon.radius();
    for (const cVector& vertex : polygon.vertices())
        drawcircle(vertex + lift, dotRadius, polygon.pdotcolorstyle(), drawflags);
}

void cPolygon::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_vertices, _dotted, _dotradiusweight, _pdotcolorstyle);
}
