// Ready-made outlines for a polygon: regular, star and asteroid, chosen or at random.
#include "framework/graphics/internal/mesh.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/polygon.h"

#include <algorithm>

void cPolygon::setRegularPolygon(int vertcount, const cVector& center, Real radius,
                                 Real initangle) {
    setSize(vertcount);
    _vertices = pop::regularOutline(vertcount, initangle);
    for (cVector& vertex : _vertices) vertex *= radius;
    _radius = std::abs(radius);
    _spriteattitude.setLastColumn(center);
}

void cPolygon::setStarPolygon(int pointcount, Real dentpercent, const cVector& center, Real radius,
                              Real initangle) {
    setSize(pointcount); // which refuses a count that would overflow
    setRegularPolygon(2 * pointcount, center, radius, initangle);
    for (std::size_t dent = 1; dent < _vertices.size(); dent += 2) _vertices[dent] *= dentpercent;
}

void cPolygon::setRandomRegularPolygon(int mincount, int maxcount) {
    setRegularPolygon(cRandomizer::pinstance()->random(mincount, maxcount));
}

void cPolygon::setRandomStarPolygon(int mincount, int maxcount) {
    const int pointcount = cRandomizer::pinstance()->random(mincount, maxcount);
    setStarPolygon(pointcount, cRandomizer::pinstance()->randomReal(0.25f, 0.9f));
}

void cPolygon::setRandomAsteroidPolygon(int mincount, int maxcount, Real spikiness) {
    cRandomizer& dice = *cRandomizer::pinstance();
    setRandomRegularPolygon(mincount, maxcount);
    // Each vertex strays only within its own slice, so the count holds and no edges cross.
    const Real slice = 2 * pop::pi / std::max(vertCount(), 1);
    for (cVector& vertex : _vertices) {
        vertex.turn(0.35f * slice * dice.randomSignedReal());
        vertex *= 1 + spikiness * dice.randomSignedReal();
    }
    fixCenterAndRadius();
}

void cPolygon::changeVertexcount(int updown) {
    setRegularPolygon(std::max(vertCount() + updown, 2), center(), _radius);
}

void cPolygon::mutate(int mutationflags, Real strength) {
    cRandomizer& dice = *cRandomizer::pinstance();
    if (mutationflags & MF_VERTCOUNT && (_vertices.empty() || dice.randomBOOL(strength))) {
        const Real size = radius();
        const cVector place = center();
        if (dice.randomBOOL())
            setRandomRegularPolygon(2, 9);
        else
            setRandomStarPolygon(5, 14);
        setRadius(size);
        setCenter(place);
    }
    cSprite::mutate(mutationflags, strength);
    pcolorstyle()->mutate(mutationflags, strength);
    if (mutationflags & MF_DOTS) {
        if (dice.randomBOOL(strength / 2)) _dotted = !_dotted;
        _dotradiusweight = dice.mutate(_dotradiusweight, 0.2f, 0.4f, strength);
        pdotcolorstyle()->mutate(MF_COLOR, strength);
    }
    if (mutationflags & MF_VERTCOUNT && vertCount() == 2) _dotted = TRUE;
}
