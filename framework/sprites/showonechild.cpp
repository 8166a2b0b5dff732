#include "framework/sprites/showonechild.h"

#include "framework/base/archive.h"
#include "framework/base/internal/limits.h"
#include "framework/base/statics.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cSpriteShowOneChild, cSpriteComposite, 0)
IMPLEMENT_SERIAL(cSpriteLoop, cSpriteShowOneChild, 0)
IMPLEMENT_SERIAL(cSpriteDirectional, cSpriteShowOneChild, 0)
POP_STATICS(cSpriteLoop, FLIPWAIT)

void cSpriteShowOneChild::copy(cSprite* psprite) {
    cSpriteComposite::copy(psprite);
    if (const auto* original = dynamic_cast<cSpriteShowOneChild*>(psprite))
        _showindex = original->_showindex;
}

void cSpriteShowOneChild::Serialize(CArchive& ar) {
    cSpriteComposite::Serialize(ar);
    ar.transfer(_showindex);
    ar.expectWithin(_showindex, 0, pop::limits::figure);
}

void cSpriteShowOneChild::add(cSprite* psprite) {
    cSpriteComposite::add(psprite);
    _showindex = 0;
}

void cSpriteShowOneChild::setShowIndex(int index) {
    const int count = _childspriteptr.GetSize();
    _showindex = count == 0 ? 0 : (index % count + count) % count;
}

void cSpriteShowOneChild::setRadius(Real radius) {
    const Real scale = _spriteattitude.scalefactor();
    if (scale >= SMALL_REAL)
        _childspriteptr.forEach([&](cSprite& child) { child.setRadius(radius / scale); });
}

void cSpriteShowOneChild::imagedraw(cGraphics* pgraphics, int drawflags) {
    if (_showindex < _childspriteptr.GetSize()) member(_showindex)->draw(pgraphics, drawflags);
}

void cSpriteShowOneChild::animate(Real dt, cCritter* powner) {
    if (_showindex < _childspriteptr.GetSize()) member(_showindex)->animate(dt, powner);
}

void cSpriteLoop::copy(cSprite* psprite) {
    cSpriteShowOneChild::copy(psprite);
    if (const auto* original = dynamic_cast<cSpriteLoop*>(psprite)) {
        _flipwait = original->_flipwait;
        _fliptimer = original->_fliptimer;
    }
}

void cSpriteLoop::Serialize(CArchive& ar) {
    cSpriteShowOneChild::Serialize(ar);
    ar.transfer(_flipwait, _fliptimer);
}

void cSpriteLoop::animate(Real dt, cCritter* powner) {
    _fliptimer += dt;
    if (_fliptimer > _flipwait) {
        _fliptimer = 0;
        setShowIndex(_showindex + 1);
    }
    cSpriteShowOneChild::animate(dt, powner);
}

void cSpriteDirectional::animate(Real dt, cCritter* powner) {
    const Real turns = powner->tangent().angle() / (2 * pop::pi);
    setShowIndex(static_cast<int>(std::lround(turns * _childspriteptr.GetSize())));
    cSpriteShowOneChild::animate(dt, powner);
}
