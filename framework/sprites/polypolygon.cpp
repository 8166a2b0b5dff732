#include "framework/sprites/polypolygon.h"

#include "framework/base/archive.h"
#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/math/randomizer.h"

IMPLEMENT_SERIAL(cPolyPolygon, cSpriteComposite, 0)

cPolyPolygon::cPolyPolygon(int baseverts, int tipverts) {
    setBasePoly(new cPolygon(baseverts));
    setTipShape(new cPolygon(tipverts));
    cPolyPolygon::mutate(MF_RADIUS | cPolygon::MF_COLOR, 1);
    cRandomizer& dice = *cRandomizer::pinstance();
    _tipangvelocity = dice.randomReal(1, 4);
    _tipangvelocity *= dice.randomSign();
}

// The base is member 0, and the tips follow it.
cPolygon* cPolyPolygon::pbasepoly() const {
    return _childspriteptr.GetSize() > 0 ? dynamic_cast<cPolygon*>(member(0)) : nullptr;
}

cSprite* cPolyPolygon::ptipshape() const {
    return _childspriteptr.GetSize() > 1 ? member(1) : nullptr;
}

void cPolyPolygon::setBasePoly(cPolygon* ppolygon) {
    if (_childspriteptr.GetSize() == 0) return add(ppolygon);
    changeMember(0, ppolygon);
    if (ptipshape()) setTipShape(ptipshape());
}

void cPolyPolygon::setTipShape(cSprite* psprite) {
    pop::required(psprite, "cPolyPolygon::setTipShape");
    // One of the present tips may be passed, and is about to be deleted.
    const pop::Owned<cSprite> model(psprite == ptipshape() ? psprite->clone() : psprite);
    if (!pbasepoly()) pop::fail("A cPolyPolygon needs setBasePoly before setTipShape.");
    while (ptipshape()) _childspriteptr.RemoveAt(1);
    const int count = pbasepoly()->vertCount();
    for (int index = 0; index < count; ++index) {
        cSprite* ptip = model->clone();
        add(ptip);
        ptip->rotate(2 * pop::pi * index / count);
        ptip->setCenter(pbasepoly()->spriteattitude() * pbasepoly()->getVertex(index));
    }
    cPolyPolygon::setPrismDz(_prismdz);
}

Real cPolyPolygon::radius() const {
    const auto radiusOf = [](const cSprite* psprite) { return psprite ? psprite->radius() : 0; };
    return _spriteattitude.scalefactor() * (radiusOf(pbasepoly()) + radiusOf(ptipshape()));
}

void cPolyPolygon::setPrismDz(Real depth) {
    constexpr Real tipDepthRatio = 1.3f;
    cSpriteComposite::setPrismDz(depth);
    for (int index = 1; index < _childspriteptr.GetSize(); ++index)
        member(index)->setPrismDz(tipDepthRatio * depth);
}

void cPolyPolygon::animate(Real dt, cCritter* powner) {
    cSpriteComposite::animate(dt, powner);
    for (int index = 1; index < _childspriteptr.GetSize(); ++index)
        member(index)->rotate(dt * _tipangvelocity);
}

void cPolyPolygon::mutate(int mutationflags, Real strength) {
    if (!pbasepoly()) setBasePoly(new cPolygon(3));
    if (!ptipshape()) setTipShape(new cPolygon(3));
    const Real size = cPolyPolygon::radius();
    const int partFlags = mutationflags & ~(MF_RADIUS | MF_ROTATION);
    pbasepoly()->mutate(partFlags, strength);
    ptipshape()->mutate(partFlags, strength);
    if (mutationflags & MF_RADIUS)
        ptipshape()->setRadius(cRandomizer::pinstance()->randomReal(0.2f, 0.5f) *
                               pbasepoly()->radius());
    setTipShape(ptipshape());
    setRadius(size);
    mutateWhole(mutationflags, strength);
}
