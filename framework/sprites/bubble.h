#pragma once

#include "framework/sprites/composite.h"
#include "framework/sprites/polygon.h"

/// A disc with a highlight.
class cSpriteBubble : public cSpriteComposite {
    DECLARE_SERIAL(cSpriteBubble)
public:
    /// How far the highlight stands out in 3D.
    static inline Real ACCENTRELIEF = 0.1f;

    cSpriteBubble();
    cPolygon* pcirclepoly() const { return dynamic_cast<cPolygon*>(member(0)); } ///< its disc
    cPolygon* paccentpoly() const { return dynamic_cast<cPolygon*>(member(1)); } ///< its highlight
    /// Gives the highlight its shape.
    virtual void setAccentPoly();
    /// The highlight takes a lighter shade.
    void setFillColor(COLORREF color) override;
    void mutate(int mutationflags, Real strength) override;

protected:
    /// Replaces the highlight, and keeps its colours.
    void setAccent(std::unique_ptr<cPolygon> shape, const cVector2& center);
};

/// It stays grey, whatever colour it is given.
class cSpriteBubbleGrayscale : public cSpriteBubble {
    DECLARE_SERIAL(cSpriteBubbleGrayscale)
public:
    cSpriteBubbleGrayscale() { cSpriteBubbleGrayscale::setFillColor(CN_GRAY); }
    void setFillColor(COLORREF color) override;
};

/// Its highlight is a quarter slice, which shows the way that it faces.
class cSpriteBubblePie : public cSpriteBubble {
    DECLARE_SERIAL(cSpriteBubblePie)
public:
    cSpriteBubblePie() { cSpriteBubblePie::setAccentPoly(); }
    /// Takes the size and colour of another sprite, which it does not adopt.
    explicit cSpriteBubblePie(cSprite* psprite);
    void setAccentPoly() override;
};
