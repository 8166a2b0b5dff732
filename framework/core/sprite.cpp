#include "framework/core/sprite.h"

#include "framework/base/internal/fields/copyfields.h"
#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/critter.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/matrixscope.h"
#include "framework/math/randomizer.h"

#include <algorithm>

IMPLEMENT_SERIAL(cSprite, CObject, 0)
POP_STATICS(cSprite, CRITTERPRISMDZ, PLAYERPRISMDZ, BULLETPRISMDZ, MAXPRISMDZ, HIGHLIGHTRATIO,
            MINANGVELOCITY, MAXANGVELOCITY)

cSprite::cSprite()
    : _radius((cCritter::MINRADIUS + cCritter::MAXRADIUS) / 2),
      _pcolorstyle(new cColorStyle(TRUE, TRUE, CN_BLUE, CN_LIGHTGRAY)) {}

void cSprite::copy(cSprite* psprite) {
    cSprite& original = pop::required(psprite, "cSprite::copy");
    _radius = original._radius;
    _spriteattitude = original._spriteattitude;
    _prismdz = original._prismdz;
    _resourceID = original._resourceID;
    _appearance = original._appearance;
    pcolorstyle()->copy(original.pcolorstyle());
    pop::copyListedFields(*this, original);
}

void cSprite::draw(cGraphics* pgraphics, int drawflags) {
    const pop::MatrixScope restoring(pop::required(pgraphics, "cSprite::draw"), *this, "imagedraw");
    if (_appearance == Appearance()) [[likely]]
        drawPlainly(*pgraphics, drawflags);
    else
        drawWithAppearance(*pgraphics, drawflags);
}

void cSprite::drawPlainly(cGraphics& graphics, int drawflags) {
    graphics.multMatrix(_spriteattitude);
    graphics.setMaterialColor(pcolorstyle()->fillColor(), pcolorstyle()->alpha());
    imagedraw(&graphics, drawflags);
}

// The shapes are changed after they are listed, so this works whatever imagedraw does.
void cSprite::drawWithAppearance(cGraphics& graphics, int drawflags) {
    using pop::GraphicsAccess;
    const Appearance appearance = _appearance;
    std::vector<pop::Shape>& shapes = GraphicsAccess::listOf(graphics).world.shapes;
    const std::size_t first = shapes.size();
    if (appearance.flipped) GraphicsAccess::mirror(graphics);
    drawPlainly(graphics, drawflags);
    if (appearance.flipped) GraphicsAccess::mirror(graphics);

    const pop::Rgba filter = pop::Rgba::of(appearance.tint);
    for (pop::Shape& shape : std::span(shapes).subspan(first)) {
        shape.fill = shape.fill * filter;
        shape.line = shape.line * filter;
        shape.pixelated = shape.pixelated || appearance.pixelated;
    }
    if (appearance.layer != 0) GraphicsAccess::giveLayer(graphics, first, appearance.layer);
}

void cSprite::imagedraw(cGraphics* pgraphics, int drawflags) {
    static const std::vector<cVector> unitDisc = pop::regularOutline(40);
    pgraphics->pushMatrix();
    pgraphics->multMatrix(cMatrix::scale(_radius, _radius, 1));
    pgraphics->drawprism(unitDisc, _prismdz, pcolorstyle(), drawflags);
    pgraphics->popMatrix();
}

void cSprite::mutate(int mutationflags, Real strength) {
    cRandomizer& dice = *cRandomizer::pinstance();
    if (mutationflags & MF_RADIUS)
        setRadius(dice.mutate(radius(), cCritter::MINRADIUS, cCritter::MAXRADIUS, strength));
    if (mutationflags & MF_ROTATION) rotate(strength * dice.randomReal(0, pop::pi));
}

void cSprite::setRadius(Real radius) {
    const Real scale = _spriteattitude.scalefactor();
    _radius = std::max(radius, 0.0f) / (scale < SMALL_REAL ? 1 : scale);
}

cColorStyle* cSprite::pcolorstyle() {
    if (!_pcolorstyle) _pcolorstyle = new cColorStyle;
    return _pcolorstyle;
}

void cSprite::setColorStyle(cColorStyle* pcolorstyle) {
    _pcolorstyle = &pop::required(pcolorstyle, "cSprite::setColorStyle");
}

void cSprite::Serialize(CArchive& ar) {
    ar.transfer(_radius, _spriteattitude, _prismdz, _pcolorstyle, _resourceID);
    if (ar.version() >= 4) {
        bool isPlain = _appearance == Appearance();
        ar.transfer(isPlain);
        if (isPlain)
            _appearance = {};
        else
            ar.transfer(_appearance.tint, _appearance.layer, _appearance.pixelated,
                        _appearance.flipped);
    }
    ar.transferListedFields(*this, typeid(cSprite));
}
