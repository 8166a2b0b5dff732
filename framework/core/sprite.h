#pragma once

#include "framework/base/fields.h"
#include "framework/base/owned.h"
#include "framework/graphics/graphics.h"

class cCritter;

namespace pop {
class QuickTurns;
}

/// How a critter looks, and how big it is. It is drawn round the origin with its nose along +x.
/// This base class is a blue disc. To make your own, override imagedraw.
class cSprite : public pop::Managed {
    DECLARE_SERIAL(cSprite)
public:
    static constexpr int MF_RADIUS = 8, MF_ROTATION = 16;
    // Depths in a 3D view.
    static inline Real CRITTERPRISMDZ = 0.3f, PLAYERPRISMDZ = 0.5f, BULLETPRISMDZ = 0.2f,
                       MAXPRISMDZ = 1;
    static inline Real HIGHLIGHTRATIO = 1.1f;
    static inline Real MINANGVELOCITY = -pop::pi / 2, MAXANGVELOCITY = pop::pi / 2;

    cSprite();
    /// It copies the fields that POP_FIELDS lists. To copy others, override it and call the base.
    virtual void copy(cSprite* psprite);
    /// A copy, which the caller owns. Its class needs POP_FIELDS or DECLARE_SERIAL.
    cSprite* clone() { return pop::cloneOf(*this); }

    /// Applies the sprite's attitude round a call of imagedraw.
    virtual void draw(cGraphics* pgraphics, int drawflags = 0);
    /// Draws its shape round the origin. It must not change the game.
    virtual void imagedraw(cGraphics* pgraphics, int drawflags);
    /// Called at the end of each tick.
    virtual void animate(Real /*dt*/, cCritter* /*powner*/) {}
    /// Changes what the MF_ flags name, by a strength from 0 to 1.
    virtual void mutate(int mutationflags, Real strength);
    /// Mutates it at full strength.
    virtual void randomize(int mutationflags) { mutate(mutationflags, 1); }

    virtual void randomizeColor() {
    } ///< as in the book, a hook for subclasses; the base does nothing

    /// Of the ball that stands for it in collisions.
    virtual Real radius() const { return _spriteattitude.scalefactor() * _radius; }
    virtual void setRadius(Real radius);                      ///< less than 0 counts as 0
    virtual Real prismDz() { return _prismdz; }               ///< its depth in a 3D view
    virtual void setPrismDz(Real depth) { _prismdz = depth; } ///< at 0 it is flat there too

    /// Where the sprite sits, and how it is turned, within its critter.
    const cMatrix& spriteattitude() const { return _spriteattitude; }
    /// Its scale counts toward the radius.
    virtual void setSpriteAttitude(const cMatrix& attitude) { _spriteattitude = attitude; }
    virtual cVector center() { return _spriteattitude.lastColumn(); } ///< within its critter
    /// Its critter still collides round its own centre.
    virtual void setCenter(const cVector& center) { _spriteattitude.setLastColumn(center); }
    /// Turns it about z, within its critter.
    virtual void rotate(Real angle) { _spriteattitude *= cMatrix::zRotation(angle); }
    /// Turns it about any axis.
    virtual void rotate(const cSpin& spin) { _spriteattitude *= cMatrix::rotation(spin); }

    cColorStyle* pcolorstyle(); ///< never null
    /// Adopts the style.
    virtual void setColorStyle(cColorStyle* pcolorstyle);
    /// Takes the style from its unique_ptr.
    void setColorStyle(std::unique_ptr<cColorStyle> style) { setColorStyle(style.release()); }
    /// Copies the style, as in `setColorStyle(pop::neon(pop::palette::cyan))`.
    void setColorStyle(const cColorStyle& style) { setColorStyle(new cColorStyle(style)); }
    virtual BOOL filled() { return pcolorstyle()->filled(); } ///< whether its inside is painted
    virtual BOOL edged() { return pcolorstyle()->edged(); }   ///< whether its outline is drawn
    virtual COLORREF fillColor() { return pcolorstyle()->fillColor(); }         ///< of its inside
    virtual COLORREF lineColor() { return pcolorstyle()->lineColor(); }         ///< of its outline
    virtual Real lineWidth() { return pcolorstyle()->lineWidth(); }             ///< see cColorStyle
    virtual Real lineWidthWeight() { return pcolorstyle()->lineWidthWeight(); } ///< see cColorStyle
    /// FALSE leaves only its outline.
    virtual void setFilled(BOOL filled) { pcolorstyle()->setFilled(filled); }
    /// FALSE leaves only its inside.
    virtual void setEdged(BOOL edged) { pcolorstyle()->setEdged(edged); }
    /// As RGB makes it, or one of the named colours.
    virtual void setFillColor(COLORREF color) { pcolorstyle()->setFillColor(color); }
    /// It shows only while the sprite is edged.
    virtual void setLineColor(COLORREF color) { pcolorstyle()->setLineColor(color); }
    /// In a view that is 600 high.
    virtual void setLineWidth(Real pixels) { pcolorstyle()->setLineWidth(pixels); }
    /// As a share of its radius; 0 goes back to pixels.
    virtual void setLineWidthWeight(Real weight) { pcolorstyle()->setLineWidthWeight(weight); }

    // These work on any sprite, and on all the members of a composite.
    /// TRUE keeps a picture's pixels as crisp squares when it is enlarged, as pixel art needs.
    void setPixelated(BOOL pixelated) { _appearance.pixelated = pixelated; }
    BOOL isPixelated() const { return _appearance.pixelated; } ///< The default is FALSE.
    /// TRUE mirrors it left to right, so that a hero who is drawn facing right faces left.
    void setFlipped(BOOL flipped) { _appearance.flipped = flipped; }
    BOOL isFlipped() const { return _appearance.flipped; } ///< The default is FALSE.
    /// Multiplies all its colours by this one. CN_WHITE, the default, leaves them as they are.
    void setTint(COLORREF color) { _appearance.tint = color; }
    COLORREF tint() const { return _appearance.tint; } ///< The colour that setTint was given.
    /// In 2D, a sprite on a higher layer is in front. The default is 0, and it may be negative. A
    /// member of a composite that is left at 0 is on the composite's layer.
    void setLayer(int layer) { _appearance.layer = layer; }
    int layer() const { return _appearance.layer; } ///< The number that setLayer was given.

    /// The picture that the sprite shows, or -1.
    int resourceID() const { return _resourceID; }
    /// The book's signal that a shape has changed. Popkit sees such changes by itself.
    void setNewgeometryflag(BOOL flag) { _newgeometryflag = flag; }
    void Serialize(CArchive& ar) override;

protected:
    Real _radius;
    cMatrix _spriteattitude;
    Real _prismdz = CRITTERPRISMDZ;
    pop::Owned<cColorStyle> _pcolorstyle;
    int _resourceID = -1;
    BOOL _newgeometryflag = TRUE;

private:
    friend class pop::QuickTurns;

    struct Appearance {
        COLORREF tint = CN_WHITE;
        int layer = 0;
        bool pixelated = false;
        bool flipped = false;

        bool operator==(const Appearance& other) const = default;
    };

    void drawWithAppearance(cGraphics& graphics, int drawflags);
    void drawPlainly(cGraphics& graphics, int drawflags);

    Appearance _appearance;
};
