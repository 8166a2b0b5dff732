#pragma once

#include "framework/core/sprite.h"

/// Several sprites drawn as one, in the order that they were added. Place each with setCenter.
class cSpriteComposite : public cSprite {
    DECLARE_SERIAL(cSpriteComposite)
public:
    void copy(cSprite* psprite) override;

    /// Adds a child sprite. The composite takes ownership of it, and deletes it later.
    virtual void add(cSprite* psprite);
    /// Adds a child sprite, taking ownership of it from the unique_ptr.
    void add(std::unique_ptr<cSprite> sprite) { add(sprite.release()); }
    /// Adds a cSpriteIcon that shows the picture with this id, such as IDB_EARTH.
    void add(int resourceID);
    /// The number of child sprites.
    int memberCount() const { return _childspriteptr.GetSize(); }
    /// Returns a child sprite. They are numbered from 0, in the order that they were added.
    cSprite* member(int index) const { return _childspriteptr[index]; }
    /// Replaces the child at `index`, and deletes the old one. The composite takes ownership of the
    /// new one.
    void changeMember(int index, cSprite* psprite);

    /// The radius of the largest child, times the composite's scale. It ignores where the children
    /// are placed.
    Real radius() const override;
    /// Scales all the children together, so that radius() has this value. A radius of 0 is ignored.
    void setRadius(Real radius) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

    // Each of these overrides passes the call on to every child.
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
    /// Randomly changes the size and rotation of the whole composite, and leaves the children
    /// alone.
    void mutateWhole(int mutationflags, Real strength) { cSprite::mutate(mutationflags, strength); }

    pop::OwnedArray<cSprite> _childspriteptr;

private:
    template <class Value> void setOnAll(void (cSprite::*setter)(Value), Value value) {
        _childspriteptr.forEach([&](cSprite& child) { (child.*setter)(value); });
        if (_childspriteptr.GetSize() > 0) pcolorstyle()->copy(member(0)->pcolorstyle());
    }
};
