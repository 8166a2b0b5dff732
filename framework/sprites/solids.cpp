#include "framework/sprites/solids.h"

#include "framework/base/archive.h"
#include "framework/graphics/glshapes.h"

IMPLEMENT_SERIAL(cSpriteSphere, cSprite, 0)
IMPLEMENT_SERIAL(cSprite3DBox, cSprite, 0)

cSpriteSphere::cSpriteSphere(Real radius, int slices, int stacks)
    : _slices(slices), _stacks(stacks) {
    _radius = radius;
    _pcolorstyle->setLineColor(CN_WHITE);
}

void cSpriteSphere::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (!pgraphics->is3D()) {
        pgraphics->dropRotation(); // a ball is round from every side, and a tilted disc is not
        return cSprite::imagedraw(pgraphics, drawflags);
    }
    if ((edged() && !filled()) || drawflags & DF_WIREFRAME)
        glutWireSphere(_radius, _slices, _stacks);
    else
        glutSolidSphere(_radius, _slices, _stacks);
}

void cSpriteSphere::mutate(int mutationflags, Real strength) {
    cSprite::mutate(mutationflags, strength);
    pcolorstyle()->mutate(mutationflags & cColorStyle::MF_COLOR, strength);
    setLineColor(CN_WHITE);
}

void cSprite3DBox::setRadius(Real radius) {
    if (radius >= SMALL_REAL && this->radius() >= SMALL_REAL)
        _spriteattitude *= cMatrix::scale(radius / this->radius());
}

void cSprite3DBox::imagedraw(cGraphics* pgraphics, int drawflags) {
    static const std::array<cVector, 4> square = {
        {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}}};
    pgraphics->drawprism(square, 1, pcolorstyle(), drawflags);
}
