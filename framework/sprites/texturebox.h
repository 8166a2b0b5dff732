#pragma once

#include "framework/sprites/composite.h"

/// A box with its own picture or colour on each side: a room, a sky, or the skin of a wall.
/// In 2D only its floor, LOZ, is drawn.
class cSpriteTextureBox : public cSpriteComposite {
    DECLARE_SERIAL(cSpriteTextureBox)
public:
    /// With no picture, -1, its sides are plain.
    explicit cSpriteTextureBox(const cVector& locorner = {-1, -1, -1},
                               const cVector& hicorner = {1, 1, 1}, int resourceID = -1,
                               int xtilecount = 1);
    /// The same, from a box that it copies.
    explicit cSpriteTextureBox(const cRealBox* pskeleton, int resourceID = -1, int xtilecount = 1);

    cRealBox* pskeleton() { return &_skeleton; } ///< its box
    /// The side's sprite, which is stretched to fit when it is drawn.
    cSprite* pside(BOXSIDE side) const { return member(side); }
    // Each of these also makes an invisible side show again.
    /// Gives one side a picture.
    void setSideTexture(BOXSIDE side, int resourceID, int xtilecount = 1);
    void setAllSidesTexture(int resourceID, int xtilecount = 1); ///< gives all six the same
    void setSideSolidColor(BOXSIDE side, COLORREF color);        ///< gives one side a colour
    void setSideColors(COLORREF color);                          ///< gives all six the same
    /// Takes away the side's picture.
    void setPlainRectangle(BOXSIDE side) { setSideSolidColor(side, pside(side)->fillColor()); }
    void setSideInvisible(BOXSIDE side) { _visible.at(side) = false; } ///< leaves the side open
    BOOL sideVisible(BOXSIDE side) const { return _visible.at(side); } ///< whether it is drawn

    Real radius() const override { return _spriteattitude.scalefactor() * _skeleton.radius(); }
    void setRadius(Real radius) override;
    /// Its sides have no depth of their own.
    void setPrismDz(Real depth) override { _prismdz = depth; }
    void mutate(int mutationflags, Real strength) override { mutateWhole(mutationflags, strength); }
    void imagedraw(cGraphics* pgraphics, int drawflags) override {
        drawOn(_skeleton, pgraphics, drawflags);
    }
    /// Draws the sides on another box. With DF_DRAWING_SKYBOX, it leaves out those that would hide
    /// the inside from the viewer.
    void drawOn(const cRealBox& box, cGraphics* pgraphics, int drawflags);

protected:
    cRealBox _skeleton;
    std::array<bool, 6> _visible{};
    POP_BUILT_IN_FIELDS(cSpriteTextureBox, cSpriteComposite, _skeleton, _visible)
};
