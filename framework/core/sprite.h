#pragma once

#include "framework/base/owned.h"
#include "framework/graphics/graphics.h"

class cCritter;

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
    /// Override this to copy your own fields, and call the base.
    virtual void copy(cSprite* psprite);
    cSprite* clone() { return pop::cloneOf(*this); }

    /// Applies the sprite's attitude round a call of imagedraw.
    virtual void draw(cGraphics* pgraphics, int drawflags = 0);
    virtual void imagedraw(cGraphics* pgraphics, int drawflags);
    /// Called at the end of each tick.
    virtual void animate(Real /*dt*/, cCritter* /*powner*/) {}
    /// Changes what the MF_ flags name, by a strength from 0 to 1.
    virtual void mutate(int mutationflags, Real strength);
    virtual void randomize(int mutationflags) { mutate(mutationflags, 1); }

    virtual Real radius() const { return _spriteattitude.scalefactor() * _radius; }
    virtual void setRadius(Real radius);
    virtual Real prismDz() { return _prismdz; }
    virtual void setPrismDz(Real depth) { _prismdz = depth; }

    /// Where the sprite sits, and how it is turned, within its critter.
    const cMatrix& spriteattitude() const { return _spriteattitude; }
    virtual void setSpriteAttitude(const cMatrix& attitude) { _spriteattitude = attitude; }
    virtual cVector center() { return _spriteattitude.lastColumn(); }
    virtual void setCenter(const cVector& center) { _spriteattitude.setLastColumn(center); }
    virtual void rotate(Real angle) { _spriteattitude *= cMatrix::zRotation(angle); }
    virtual void rotate(const cSpin& spin) { _spriteattitude *= cMatrix::rotation(spin); }

    cColorStyle* pcolorstyle();
    /// Adopts the style.
    virtual void setColorStyle(cColorStyle* pcolorstyle);
    void setColorStyle(std::unique_ptr<cColorStyle> style) { setColorStyle(style.release()); }
    /// Copies the style, as in `setColorStyle(pop::neon(pop::palette::cyan))`.
    void setColorStyle(const cColorStyle& style) { setColorStyle(new cColorStyle(style)); }
    virtual BOOL filled() { return pcolorstyle()->filled(); }
    virtual BOOL edged() { return pcolorstyle()->edged(); }
    virtual COLORREF fillColor() { return pcolorstyle()->fillColor(); }
    virtual COLORREF lineColor() { return pcolorstyle()->lineColor(); }
    virtual Real lineWidth() { return pcolorstyle()->lineWidth(); }
    virtual Real lineWidthWeight() { return pcolorstyle()->lineWidthWeight(); }
    virtual void setFilled(BOOL filled) { pcolorstyle()->setFilled(filled); }
    virtual void setEdged(BOOL edged) { pcolorstyle()->setEdged(edged); }
    virtual void setFillColor(COLORREF color) { pcolorstyle()->setFillColor(color); }
    virtual void setLineColor(COLORREF color) { pcolorstyle()->setLineColor(color); }
    virtual void setLineWidth(Real pixels) { pcolorstyle()->setLineWidth(pixels); }
    virtual void setLineWidthWeight(Real weight) { pcolorstyle()->setLineWidthWeight(weight); }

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
};
