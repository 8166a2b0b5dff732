#pragma once

#include "framework/base/fields.h"
#include "framework/base/owned.h"
#include "framework/graphics/graphics.h"

class cCritter;

namespace pop {
class QuickTurns;
}

/// Decides how a critter looks, and how big it is. A sprite is drawn centred on the origin and
/// facing along +x, and its critter moves it into place. This base class is a blue disc. To make
/// your own, override imagedraw.
class cSprite : public pop::Managed {
    DECLARE_SERIAL(cSprite)
public:
    /// Flags for mutate and randomize, which ask for a random change of size or of rotation.
    static constexpr int MF_RADIUS = 8, MF_ROTATION = 16;
    /// Standard thicknesses along z, in world units, for sprites in a 3D view. See setPrismDz.
    static inline Real CRITTERPRISMDZ = 0.3f, PLAYERPRISMDZ = 0.5f, BULLETPRISMDZ = 0.2f,
                       MAXPRISMDZ = 1;
    static inline Real HIGHLIGHTRATIO = 1.1f;
    static inline Real MINANGVELOCITY = -pop::pi / 2, MAXANGVELOCITY = pop::pi / 2;

    cSprite();
    /// Makes this sprite a copy of `psprite`, including the fields that POP_FIELDS lists. To copy
    /// other fields, override it and call the base version.
    virtual void copy(cSprite* psprite);
    /// Returns a new copy of this sprite, which the caller owns. The sprite's class needs
    /// POP_FIELDS or DECLARE_SERIAL.
    cSprite* clone() { return pop::cloneOf(*this); }

    /// Applies the spriteattitude() transform, and then calls imagedraw. To draw a shape of your
    /// own, override imagedraw instead.
    virtual void draw(cGraphics* pgraphics, int drawflags = 0);
    /// Override this to draw the sprite's shape, centred on the origin and facing along +x. It must
    /// not change the game's state.
    virtual void imagedraw(cGraphics* pgraphics, int drawflags);
    /// Override this to change the sprite over time. Its critter calls it near the end of each
    /// tick, with `dt` in seconds. The base version does nothing.
    virtual void animate(Real /*dt*/, cCritter* /*powner*/) {}
    /// Randomly changes the properties that the MF_ flags name, such as MF_RADIUS. `strength`, from
    /// 0 to 1, says how much.
    virtual void mutate(int mutationflags, Real strength);
    /// Randomly changes the properties that the MF_ flags name. It is mutate with a strength of 1.
    virtual void randomize(int mutationflags) { mutate(mutationflags, 1); }

    /// Does nothing in this base class. The textbook has it for subclasses to override.
    virtual void randomizeColor() {}

    /// The radius, in world units, of the ball that is used for the sprite's collisions.
    virtual Real radius() const { return _spriteattitude.scalefactor() * _radius; }
    /// Resizes the sprite to this radius, in world units. A negative radius counts as 0. You may
    /// want cCritter::setRadius, which also updates the critter's mass.
    virtual void setRadius(Real radius);
    /// How thick the sprite is drawn along z in a 3D view, in world units. The default is 0.3.
    virtual Real prismDz() { return _prismdz; }
    /// Sets how thick the sprite is drawn along z in a 3D view, in world units. At 0 it has no
    /// thickness. cCritter::setSprite overwrites this, so you may want cCritter::setPrismDz.
    virtual void setPrismDz(Real depth) { _prismdz = depth; }

    /// The matrix that moves, rotates and scales the sprite relative to its critter.
    const cMatrix& spriteattitude() const { return _spriteattitude; }
    /// Sets the matrix that moves, rotates and scales the sprite relative to its critter. Any
    /// scaling also changes radius().
    virtual void setSpriteAttitude(const cMatrix& attitude) { _spriteattitude = attitude; }
    /// The sprite's offset from its critter's centre, in the critter's local coordinates.
    virtual cVector center() { return _spriteattitude.lastColumn(); }
    /// Draws the sprite at this offset from its critter's centre. Collisions still use the
    /// critter's own centre.
    virtual void setCenter(const cVector& center) { _spriteattitude.setLastColumn(center); }
    /// Rotates the sprite about z by `angle` radians, relative to its critter.
    virtual void rotate(Real angle) { _spriteattitude *= cMatrix::zRotation(angle); }
    /// Rotates the sprite about any axis, relative to its critter.
    virtual void rotate(const cSpin& spin) { _spriteattitude *= cMatrix::rotation(spin); }

    /// The sprite's fill and outline settings. It is never null.
    cColorStyle* pcolorstyle();
    /// Replaces the sprite's fill and outline settings. The sprite takes ownership of the style,
    /// and deletes it later.
    virtual void setColorStyle(cColorStyle* pcolorstyle);
    /// Replaces the sprite's fill and outline settings, taking ownership from a unique_ptr.
    void setColorStyle(std::unique_ptr<cColorStyle> style) { setColorStyle(style.release()); }
    /// Gives the sprite a copy of the style, as in `setColorStyle(pop::neon(pop::palette::cyan))`.
    void setColorStyle(const cColorStyle& style) { setColorStyle(new cColorStyle(style)); }
    /// Whether the inside of the sprite is painted.
    virtual BOOL filled() { return pcolorstyle()->filled(); }
    /// Whether the sprite's outline is drawn.
    virtual BOOL edged() { return pcolorstyle()->edged(); }
    /// The colour of the inside of the sprite.
    virtual COLORREF fillColor() { return pcolorstyle()->fillColor(); }
    /// The colour of the sprite's outline.
    virtual COLORREF lineColor() { return pcolorstyle()->lineColor(); }
    /// The width of the outline, in pixels of a view that is 600 pixels high.
    virtual Real lineWidth() { return pcolorstyle()->lineWidth(); }
    /// The width of the outline in 2D, as a fraction of the radius. At 0, lineWidth is used
    /// instead.
    virtual Real lineWidthWeight() { return pcolorstyle()->lineWidthWeight(); }
    /// Sets whether the inside of the sprite is painted. FALSE leaves only its outline.
    virtual void setFilled(BOOL filled) { pcolorstyle()->setFilled(filled); }
    /// Sets whether the sprite's outline is drawn. FALSE leaves only its inside.
    virtual void setEdged(BOOL edged) { pcolorstyle()->setEdged(edged); }
    /// Sets the colour of the inside of the sprite, such as `RGB(255, 128, 0)` or CN_RED.
    virtual void setFillColor(COLORREF color) { pcolorstyle()->setFillColor(color); }
    /// Sets the colour of the sprite's outline, which is drawn only while edged() is TRUE.
    virtual void setLineColor(COLORREF color) { pcolorstyle()->setLineColor(color); }
    /// Sets the width of the outline, in pixels of a view that is 600 pixels high. A larger view
    /// draws it wider.
    virtual void setLineWidth(Real pixels) { pcolorstyle()->setLineWidth(pixels); }
    /// Sets the width of the outline in 2D, as a fraction of the radius. At 0, the default, the
    /// width in pixels from setLineWidth is used instead.
    virtual void setLineWidthWeight(Real weight) { pcolorstyle()->setLineWidthWeight(weight); }

    // These work on any sprite, and on all the members of a composite.
    /// TRUE keeps a picture's pixels as crisp squares when it is enlarged, as pixel art needs.
    void setPixelated(BOOL pixelated) { _appearance.pixelated = pixelated; }
    /// Whether an enlarged picture keeps its pixels as crisp squares. The default is FALSE.
    BOOL isPixelated() const { return _appearance.pixelated; }
    /// TRUE mirrors the sprite left to right, so that a hero who is drawn facing right faces left.
    void setFlipped(BOOL flipped) { _appearance.flipped = flipped; }
    /// Whether the sprite is mirrored left to right. The default is FALSE.
    BOOL isFlipped() const { return _appearance.flipped; }
    /// Multiplies all the sprite's colours by this one. CN_WHITE, the default, leaves them as they
    /// are.
    void setTint(COLORREF color) { _appearance.tint = color; }
    /// The colour by which all the sprite's colours are multiplied. The default is CN_WHITE.
    COLORREF tint() const { return _appearance.tint; }
    /// Sets the drawing order in 2D: a sprite on a higher layer is in front. The default is 0, and
    /// it may be negative. A member of a composite sprite that is left at 0 is on the composite's
    /// layer.
    void setLayer(int layer) { _appearance.layer = layer; }
    /// The sprite's drawing layer. In 2D, a higher layer is in front. The default is 0.
    int layer() const { return _appearance.layer; }

    /// The ID of the picture that the sprite shows, such as IDB_EARTH, or -1 if it has none.
    int resourceID() const { return _resourceID; }
    /// The textbook calls this after changing a sprite's shape. You need not, because Popkit
    /// detects such changes by itself.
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
