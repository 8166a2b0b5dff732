// Sprites that show a picture.
#pragma once

#include "framework/assets/resources.h"
#include "framework/core/sprite.h"

/// A sprite that shows a picture, as in `setSprite(new cSpriteIcon("ship.png"))`. Its radius is
/// (width + height) / 4, so that a round picture matches its critter's circle.
class cSpriteIcon : public cSprite {
    DECLARE_SERIAL(cSpriteIcon)
public:
    /// Shows the picture with this id, such as IDB_EARTH. If `transparent` is TRUE, and the picture
    /// has no alpha channel, every pixel of the same colour as its top left one is transparent. If
    /// `presetaspect` is TRUE, the sprite starts square, and not in the picture's proportions.
    explicit cSpriteIcon(int resourceID = IDB_FACE, BOOL transparent = TRUE,
                         BOOL presetaspect = FALSE)
        : cSpriteIcon(resourceID, "", transparent, presetaspect) {}
    /// Shows a PNG, JPEG, BMP or other picture from the assets folder. The picture's own
    /// transparency is kept.
    explicit cSpriteIcon(const std::string& filename, BOOL transparent = FALSE)
        : cSpriteIcon(-1, filename, transparent, FALSE) {}
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;

    /// The picture's width, in world units.
    Real sizex() const { return _aspect * sizey(); }
    /// The picture's height, in world units.
    Real sizey() const { return 2 * _radius / std::sqrt(1 + _aspect * _aspect); }
    /// The aspect ratio: width divided by height.
    Real aspect() const { return _aspect; }
    /// The bottom left corner, relative to the picture's centre.
    cVector locorner() const { return -hicorner(); }
    /// The top right corner, relative to the picture's centre.
    cVector hicorner() const { return cVector(sizex(), sizey()) / 2; }
    /// Stretches the picture to this width and height, in world units. Both must be above 0.
    void setSize(Real width, Real height);
    /// Sets its height in world units, and the width that keeps its proportions.
    void setHeight(Real height) { setSize(_aspect * height, height); }
    /// Sets the aspect ratio, which is width divided by height. The radius does not change.
    void setAspect(Real aspect);
    Real radius() const override { return _spriteattitude.scalefactor() * (sizex() + sizey()) / 4; }
    void setRadius(Real radius) override;

    /// Repeats the picture `xtilecount` times across, and as many times down as keeps its shape.
    void setTiled(BOOL tiled, int xtilecount = 2) { _xtilecount = tiled ? xtilecount : 1; }
    /// How many times the picture repeats across. The default is 1.
    int xtilecount() const { return _xtilecount; }
    /// How many times the picture repeats from top to bottom.
    int ytilecount() const;
    /// TRUE makes the picture turn with its critter in a 2D view. By default it stays upright, as
    /// in the book.
    void setTurnsIn2D(BOOL turns) { _turnsin2d = turns; }

    /// Does not change how the picture looks, and gives a warning. To colour a picture, use
    /// setTint.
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

/// An opaque picture that is stretched over a rectangle, or tiled on it.
class cSpriteIconBackground : public cSpriteIcon {
    DECLARE_SERIAL(cSpriteIconBackground)
public:
    /// Makes a picture that fills the rectangle `border`, repeated `xtilecount` times across.
    explicit cSpriteIconBackground(int resourceID = IDB_BACKGROUND, const cRealBox2& border = {},
                                   int xtilecount = 1);
};
