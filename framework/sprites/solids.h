// Sprites that are truly three-dimensional.
#pragma once

#include "framework/core/sprite.h"

/// A sphere. It is a wireframe if it is edged and not filled. In a 2D view it is a disc with a
/// white rim.
class cSpriteSphere : public cSprite {
    DECLARE_SERIAL(cSpriteSphere)
public:
    /// Makes a sphere. `slices` and `stacks` are its divisions in longitude and latitude; more make
    /// it rounder.
    explicit cSpriteSphere(Real radius = 1, int slices = 16, int stacks = 16);
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    void mutate(int mutationflags, Real strength) override;

protected:
    int _slices;
    int _stacks;
    POP_BUILT_IN_FIELDS(cSpriteSphere, cSprite, _slices, _stacks)
};

/// A solid box: a unit cube that the sprite's own matrix, its attitude, stretches to size. Its
/// radius is half its diagonal.
class cSprite3DBox : public cSprite {
    DECLARE_SERIAL(cSprite3DBox)
public:
    /// Makes a box with these sizes along x, y and z.
    explicit cSprite3DBox(Real xsize = 1, Real ysize = 1, Real zsize = 1) {
        _spriteattitude = cMatrix::scale(xsize, ysize, zsize);
    }
    Real radius() const override {
        return _spriteattitude.timesDirection({0.5f, 0.5f, 0.5f}).magnitude();
    }
    /// Scales the box to this radius, and keeps its proportions. A radius of 0 is ignored.
    void setRadius(Real radius) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
};
