// Sprites that show one of several pictures at a time.
#pragma once

#include "framework/sprites/composite.h"

/// A composite that shows only one of its children at a time.
class cSpriteShowOneChild : public cSpriteComposite {
    DECLARE_SERIAL(cSpriteShowOneChild)
public:
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    using cSpriteComposite::add;
    /// Also goes back to showing the first child.
    void add(cSprite* psprite) override;
    int showIndex() const { return _showindex; } ///< that of the child that shows
    /// An index past either end wraps round.
    void setShowIndex(int index);

    /// Sets that of every child.
    void setRadius(Real radius) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    void animate(Real dt, cCritter* powner) override;

protected:
    int _showindex = 0;
};

/// Shows its children in turn, as the frames of an animation.
class cSpriteLoop : public cSpriteShowOneChild {
    DECLARE_SERIAL(cSpriteLoop)
public:
    static inline Real FLIPWAIT = 0.2f; ///< seconds

    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    void setFlipwait(Real seconds) { _flipwait = seconds; } ///< how long each child shows
    void animate(Real dt, cCritter* powner) override;

protected:
    Real _flipwait = FLIPWAIT;
    Real _fliptimer = 0;
};

/// Shows the child for the way its critter is going. The first is for +x, and the rest follow
/// counterclockwise at equal angles.
class cSpriteDirectional : public cSpriteShowOneChild {
    DECLARE_SERIAL(cSpriteDirectional)
public:
    void animate(Real dt, cCritter* powner) override;
};
