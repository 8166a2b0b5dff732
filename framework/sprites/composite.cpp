#include "framework/sprites/composite.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/sprites/icon.h"
#include "framework/sprites/internal/fillcolor.h"

#include <algorithm>

IMPLEMENT_SERIAL(cSpriteComposite, cSprite, 0)

void cSpriteComposite::copy(cSprite* psprite) {
    cSprite::copy(psprite);
    auto* original = dynamic_cast<cSpriteComposite*>(psprite);
    if (!original || original == this) return;
    _childspriteptr.RemoveAll();
    original->_childspriteptr.forEach([&](cSprite& child) { add(child.clone()); });
}

void cSpriteComposite::add(cSprite* psprite) {
    if (psprite == this) pop::fail("A cSpriteComposite cannot be its own member. Add a clone().");
    _childspriteptr.Add(&pop::required(psprite, "cSpriteComposite::add"));
}

void cSpriteComposite::add(int resourceID) {
    add(new cSpriteIcon(resourceID));
}

void cSpriteComposite::changeMember(int index, cSprite* psprite) {
    _childspriteptr.SetAt(index, &pop::required(psprite, "cSpriteComposite::changeMember"));
}

Real cSpriteComposite::radius() const {
    Real largest = 0;
    for (int index = 0; index < _childspriteptr.GetSize(); ++index)
        largest = std::max(largest, member(index)->radius());
    return _spriteattitude.scalefactor() * largest;
}

void cSpriteComposite::setRadius(Real radius) {
    const Real present = this->radius();
    if (radius < SMALL_REAL || present < SMALL_REAL) return;
    _spriteattitude *= cMatrix::scale(radius / present, radius / present, 1); // depth stays
}

void cSpriteComposite::imagedraw(cGraphics* pgraphics, int drawflags) {
    _childspriteptr.forEach([&](cSprite& child) { child.draw(pgraphics, drawflags); });
}

void cSpriteComposite::animate(Real dt, cCritter* powner) {
    _childspriteptr.forEach([&](cSprite& child) { child.animate(dt, powner); });
}

void cSpriteComposite::mutate(int mutationflags, Real strength) {
    const int childFlags = mutationflags & ~(MF_RADIUS | MF_ROTATION);
    _childspriteptr.forEach([&](cSprite& child) { child.mutate(childFlags, strength); });
    mutateWhole(mutationflags, strength);
}

void cSpriteComposite::setFillColor(COLORREF color) {
    _childspriteptr.forEach([&](cSprite& child) { pop::setFillColorQuietly(child, color); });
    if (_childspriteptr.GetSize() > 0) pcolorstyle()->copy(member(0)->pcolorstyle());
}

void cSpriteComposite::setPrismDz(Real depth) {
    cSprite::setPrismDz(depth);
    _childspriteptr.forEach([&](cSprite& child) { child.setPrismDz(depth); });
}

void cSpriteComposite::Serialize(CArchive& ar) {
    cSprite::Serialize(ar);
    ar.transfer(_childspriteptr);
    ar.transferListedFields(*this, typeid(cSpriteComposite));
}
