#include "framework/sprites/texturebox.h"

#include "framework/base/archivetypes.h"
#include "framework/base/internal/required.h"
#include "framework/sprites/icon.h"
#include "framework/sprites/polygon.h"

IMPLEMENT_SERIAL(cSpriteTextureBox, cSpriteComposite, 0)

namespace {

constexpr std::array allSides = {LOX, HIX, LOY, HIY, LOZ, HIZ};

/// Takes a unit square onto the side. The floor and lid have +y up, and the others +z.
cMatrix placeOnSide(const cRealBox& box, BOXSIDE side) {
    const int axis = side / 2;
    cVector inward;
    inward[axis] = side % 2 == 0 ? 1 : -1;
    const cVector up = axis == 2 ? cVector::YAXIS : cVector::ZAXIS;
    const auto span = [&](const cVector& direction) {
        return std::abs(direction % box.size()) * direction;
    };
    return {span(up * inward), span(up), inward, box.center() - span(inward) / 2};
}

} // namespace

cSpriteTextureBox::cSpriteTextureBox(const cVector& locorner, const cVector& hicorner,
                                     int resourceID, int xtilecount)
    : _skeleton(locorner, hicorner) {
    for (const BOXSIDE side : allSides) {
        _childspriteptr.Add(new cSprite);
        setSideSolidColor(side, CN_LIGHTGRAY);
    }
    if (resourceID != -1) setAllSidesTexture(resourceID, xtilecount);
}

cSpriteTextureBox::cSpriteTextureBox(const cRealBox* pskeleton, int resourceID, int xtilecount)
    : cSpriteTextureBox(pop::required(pskeleton, "cSpriteTextureBox").locorner(),
                        pop::required(pskeleton, "cSpriteTextureBox").hicorner(), resourceID,
                        xtilecount) {}

void cSpriteTextureBox::setSideTexture(BOXSIDE side, int resourceID, int xtilecount) {
    const cMatrix place = placeOnSide(_skeleton, side);
    const cRealBox2 area(place.column(0).magnitude(), place.column(1).magnitude());
    auto picture = std::make_unique<cSpriteIconBackground>(resourceID, area, xtilecount);
    picture->setSpriteAttitude(cMatrix::scale(1 / picture->sizex(), 1 / picture->sizey(), 1));
    changeMember(side, picture.release());
    _visible.at(side) = true;
}

void cSpriteTextureBox::setAllSidesTexture(int resourceID, int xtilecount) {
    for (const BOXSIDE side : allSides) setSideTexture(side, resourceID, xtilecount);
}

void cSpriteTextureBox::setSideSolidColor(BOXSIDE side, COLORREF color) {
    auto square = std::make_unique<cSpriteRectangle>();
    square->setColorStyle(cColorStyle(TRUE, FALSE, color));
    changeMember(side, square.release());
    _visible.at(side) = true;
}

void cSpriteTextureBox::setSideColors(COLORREF color) {
    for (const BOXSIDE side : allSides) setSideSolidColor(side, color);
}

void cSpriteTextureBox::setRadius(Real radius) {
    if (radius >= SMALL_REAL) _spriteattitude *= cMatrix::scale(radius / this->radius());
}

void cSpriteTextureBox::drawOn(const cRealBox& box, cGraphics* pgraphics, int drawflags) {
    for (const BOXSIDE side : allSides) {
        if (!_visible[side] || (!pgraphics->is3D() && side != LOZ)) continue;
        pgraphics->pushMatrix();
        pgraphics->multMatrix(placeOnSide(box, side));
        const cMatrix& place = pgraphics->matrix();
        const bool seenFromInside =
            (pgraphics->eyePosition() - place.lastColumn()) % place.column(2) > 0;
        if (seenFromInside || !(drawflags & DF_DRAWING_SKYBOX))
            pside(side)->draw(pgraphics, drawflags);
        pgraphics->popMatrix();
    }
}
