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
    /// Adds a child, and goes back to showing the first one. It takes ownership of the child, and
    /// deletes it later.
    void add(cSprite* psprite) override;
    /// The index, from 0, of the child that is shown.
    int showIndex() const { return _showindex; }
    /// Shows the child with this index, from 0. An index past either end wraps round.
    void setShowIndex(int index);

    /// Gives every child this radius.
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
    /// How long a new loop shows each child, in seconds.
    static inline Real FLIPWAIT = 0.2f;

    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    /// Sets how long each child is shown, in seconds. The default is FLIPWAIT, which starts at 0.2.
    void setFlipwait(Real seconds) { _flipwait = seconds; }
    void animate(Real dt, cCritter* powner) override;

protected:
    Real _flipwait = FLIPWAIT;
    Real _fliptimer = 0;
};

/// Shows one of its children, chosen by the direction in which its critter is moving. The first is
/// for +x, and the rest follow counterclockwise at equal angles: with four, right, up, left and
/// down.
class cSpriteDirectional : public cSpriteShowOneChild {
    DECLARE_SERIAL(cSpriteDirectional)
public:
    void animate(Real dt, cCritter* powner) override;
};
