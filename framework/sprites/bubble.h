#pragma once

#include "framework/sprites/composite.h"
#include "framework/sprites/polygon.h"

/// A sprite that looks like a bubble: a disc with a highlight.
class cSpriteBubble : public cSpriteComposite {
    DECLARE_SERIAL(cSpriteBubble)
public:
    /// How far the highlight is raised along z, so that it shows in 3D.
    static inline Real ACCENTRELIEF = 0.1f;

    cSpriteBubble();
    /// The polygon that is the bubble's disc.
    cPolygon* pcirclepoly() const { return dynamic_cast<cPolygon*>(member(0)); }
    /// The polygon that is the bubble's highlight.
    cPolygon* paccentpoly() const { return dynamic_cast<cPolygon*>(member(1)); }
    /// Builds the highlight, which is a rectangle. Override it to give the highlight another shape.
    virtual void setAccentPoly();
    /// Sets the disc's colour, and gives the highlight a lighter shade of it.
    void setFillColor(COLORREF color) override;
    void mutate(int mutationflags, Real strength) override;

protected:
    /// Replaces the highlight with `shape`, placed at `center`. The highlight's colours do not
    /// change.
    void setAccent(std::unique_ptr<cPolygon> shape, const cVector2& center);
};

/// A bubble that stays grey, whatever colour it is given.
class cSpriteBubbleGrayscale : public cSpriteBubble {
    DECLARE_SERIAL(cSpriteBubbleGrayscale)
public:
    cSpriteBubbleGrayscale() { cSpriteBubbleGrayscale::setFillColor(CN_GRAY); }
    void setFillColor(COLORREF color) override;
};

/// A bubble whose highlight is a quarter slice, which shows the way that it faces.
class cSpriteBubblePie : public cSpriteBubble {
    DECLARE_SERIAL(cSpriteBubblePie)
public:
    cSpriteBubblePie() { cSpriteBubblePie::setAccentPoly(); }
    /// Makes a bubble with the radius and fill colour of another sprite. It does not take ownership
    /// of that sprite.
    explicit cSpriteBubblePie(cSprite* psprite);
    void setAccentPoly() override;
};
