#pragma once

#include "framework/core/sprite.h"

/// Several sprites drawn as one, in the order that they were added. Place each with setCenter.
class cSpriteComposite : public cSprite {
    DECLARE_SERIAL(cSpriteComposite)
public:
    void copy(cSprite* psprite) override;

    /// Adopts the sprite.
    virtual void add(cSprite* psprite);
    /// Takes the sprite from its unique_ptr.
    void add(std::unique_ptr<cSprite> sprite) { add(sprite.release()); }
    /// Adds a cSpriteIcon.
    void add(int resourceID);
    int memberCount() const { return _childspriteptr.GetSize(); } ///< how many sprites it holds
    /// From 0, in the order added.
    cSprite* member(int index) const { return _childspriteptr[index]; }
    /// Adopts the sprite, and deletes the one that it replaces.
    void changeMember(int index, cSprite* psprite);

    /// That of the largest child, wherever it sits.
    Real radius() const override;
    /// Scales the whole. A radius of 0 is ignored.
    void setRadius(Real radius) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    // These reach every child.
    void animate(Real dt, cCritter* powner) override;
    void mutate(int mutationflags, Real strength) override;
    void setPrismDz(Real depth) override;
    void setFilled(BOOL filled) override { setOnAll(&cSprite::setFilled, filled); }
    void setEdged(BOOL edged) override { setOnAll(&cSprite::setEdged, edged); }
    void setFillColor(COLORREF color) override;
    void setLineColor(COLORREF color) override { setOnAll(&cSprite::setLineColor, color); }
    void setLineWidth(Real pixels) override { setOnAll(&cSprite::setLineWidth, pixels); }
    void setLineWidthWeight(Real weight) override {
        setOnAll(&cSprite::setLineWidthWeight, weight);
    }
    void Serialize(CArchive& ar) override;

protected:
    /// Changes the size and turn of the whole, and leaves the children alone.
    void mutateWhole(int mutationflags, Real strength) { cSprite::mutate(mutationflags, strength); }

    pop::OwnedArray<cSprite> _childspriteptr;

private:
    template <class Value> void setOnAll(void (cSprite::*setter)(Value), Value value) {
        _childspriteptr.forEach([&](cSprite& child) { (child.*setter)(value); });
        if (_childspriteptr.GetSize() > 0) pcolorstyle()->copy(member(0)->pcolorstyle());
    }
};
