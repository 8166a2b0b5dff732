#pragma once

#include "framework/sprites/composite.h"

/// A box with its own picture or colour on each side: a room, a sky, or the skin of a wall.
/// In 2D only its floor, LOZ, is drawn.
class cSpriteTextureBox : public cSpriteComposite {
    DECLARE_SERIAL(cSpriteTextureBox)
public:
    /// Makes a box from two opposite corners. Each side shows the picture `resourceID`, repeated
    /// `xtilecount` times across. An id of -1 makes the sides plain light grey.
    explicit cSpriteTextureBox(const cVector& locorner = {-1, -1, -1},
                               const cVector& hicorner = {1, 1, 1}, int resourceID = -1,
                               int xtilecount = 1);
    /// Makes a box from a copy of `*pskeleton`. Each side shows the picture `resourceID`, repeated
    /// `xtilecount` times across. An id of -1 makes the sides plain light grey.
    explicit cSpriteTextureBox(const cRealBox* pskeleton, int resourceID = -1, int xtilecount = 1);

    /// The box on which the sides are drawn.
    cRealBox* pskeleton() { return &_skeleton; }
    /// Returns one side's sprite, which is stretched to fit the side when it is drawn.
    cSprite* pside(BOXSIDE side) const { return member(side); }
    /// Gives one side a picture, repeated `xtilecount` times across, and makes the side visible.
    void setSideTexture(BOXSIDE side, int resourceID, int xtilecount = 1);
    /// Gives all six sides a picture, repeated `xtilecount` times across, and makes them visible.
    void setAllSidesTexture(int resourceID, int xtilecount = 1);
    /// Gives one side a plain colour, and makes the side visible.
    void setSideSolidColor(BOXSIDE side, COLORREF color);
    /// Gives all six sides a plain colour, and makes them visible.
    void setSideColors(COLORREF color);
    /// Replaces one side's picture with its plain fill colour, and makes the side visible.
    void setPlainRectangle(BOXSIDE side) { setSideSolidColor(side, pside(side)->fillColor()); }
    /// Hides one side, until it is given a picture or a colour again.
    void setSideInvisible(BOXSIDE side) { _visible.at(side) = false; }
    /// Whether the side is drawn.
    BOOL sideVisible(BOXSIDE side) const { return _visible.at(side); }

    Real radius() const override { return _spriteattitude.scalefactor() * _skeleton.radius(); }
    void setRadius(Real radius) override;
    /// Stores the depth, but does not pass it on to the sides, which have no thickness.
    void setPrismDz(Real depth) override { _prismdz = depth; }
    void mutate(int mutationflags, Real strength) override { mutateWhole(mutationflags, strength); }
    void imagedraw(cGraphics* pgraphics, int drawflags) override {
        drawOn(_skeleton, pgraphics, drawflags);
    }
    /// Draws the sides on `box`, in place of the sprite's own box. With DF_DRAWING_SKYBOX, it
    /// leaves out the sides that would hide the inside from the viewer.
    void drawOn(const cRealBox& box, cGraphics* pgraphics, int drawflags);

protected:
    cRealBox _skeleton;
    std::array<bool, 6> _visible{};
    POP_BUILT_IN_FIELDS(cSpriteTextureBox, cSpriteComposite, _skeleton, _visible)
};
