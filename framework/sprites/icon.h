// Sprites that show a picture.
#pragma once

#include "framework/assets/resources.h"
#include "framework/core/sprite.h"

/// Its radius is a quarter of its width plus its height, so that a round picture fills it.
class cSpriteIcon : public cSprite {
    DECLARE_SERIAL(cSpriteIcon)
public:
    /// If `transparent`, and the picture has no alpha of its own, the colour of its top left pixel
    /// is clear. With `presetaspect` it starts square, rather than in the picture's proportions.
    explicit cSpriteIcon(int resourceID = IDB_FACE, BOOL transparent = TRUE,
                         BOOL presetaspect = FALSE)
        : cSpriteIcon(resourceID, "", transparent, presetaspect) {}
    /// A PNG, JPEG, BMP or other picture in the assets folder. It keeps its own alpha.
    explicit cSpriteIcon(const std::string& filename, BOOL transparent = FALSE)
        : cSpriteIcon(-1, filename, transparent, FALSE) {}
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;

    Real sizex() const { return _aspect * sizey(); }                              ///< its width
    Real sizey() const { return 2 * _radius / std::sqrt(1 + _aspect * _aspect); } ///< its height
    Real aspect() const { return _aspect; }                            ///< width over height
    cVector locorner() const { return -hicorner(); }                   ///< its bottom left
    cVector hicorner() const { return cVector(sizex(), sizey()) / 2; } ///< its top right
    void setSize(Real width, Real height);                             ///< in world units
    /// Sets its height in world units, and the width that keeps its proportions.
    void setHeight(Real height) { setSize(_aspect * height, height); }
    /// Keeps the radius.
    void setAspect(Real aspect);
    Real radius() const override { return _spriteattitude.scalefactor() * (sizex() + sizey()) / 4; }
    void setRadius(Real radius) override;

    /// Repeats the picture `xtilecount` times across, and as many times down as keeps its shape.
    void setTiled(BOOL tiled, int xtilecount = 2) { _xtilecount = tiled ? xtilecount : 1; }
    int xtilecount() const { return _xtilecount; } ///< repeats across
    int ytilecount() const;                        ///< repeats down
    /// As in the book, a picture stays upright in 2D, unless it is told to turn with its critter.
    void setTurnsIn2D(BOOL turns) { _turnsin2d = turns; }

    /// A picture keeps its own colours, so this warns that it changes nothing on the screen.
    void setFillColor(COLORREF color) override;

    void imagedraw(cGraphics* pgraphics, int drawflags) override {
        pgraphics->drawbitmap(this, drawflags);
    }

protected:
    Real _aspect = 1;
    BOOL _transparent;
    int _xtilecount = 1;
    BOOL _turnsin2d = FALSE;

private:
    friend class cGraphics;

    cSpriteIcon(int resourceID, const std::string& filename, BOOL transparent, BOOL presetaspect);

    std::string _filename;
    std::shared_ptr<const pop::Image> _ppicture;
};

/// A solid picture that is stretched over a box, or tiled on it.
class cSpriteIconBackground : public cSpriteIcon {
    DECLARE_SERIAL(cSpriteIconBackground)
public:
    /// It fills the box.
    explicit cSpriteIconBackground(int resourceID = IDB_BACKGROUND, const cRealBox2& border = {},
                                   int xtilecount = 1);
};
