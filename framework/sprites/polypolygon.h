#pragma once

#include "framework/sprites/composite.h"
#include "framework/sprites/polygon.h"

/// A polygon with a spinning copy of another sprite on each vertex. That one may be a polypolygon
/// too.
class cPolyPolygon : public cSpriteComposite {
    DECLARE_SERIAL(cPolyPolygon)
public:
    /// With no shapes, and no spin.
    cPolyPolygon() = default;
    /// Two regular polygons, of random size, colour and spin.
    cPolyPolygon(int baseverts, int tipverts);

    // Each is null until it has been set.
    cPolygon* pbasepoly() const; ///< the polygon in the middle
    cSprite* ptipshape() const;  ///< the sprite on its first vertex
    /// Adopts the polygon, and moves the tips to its vertices.
    void setBasePoly(cPolygon* ppolygon);
    /// Adopts the sprite, puts a clone of it on each vertex, and deletes it.
    void setTipShape(cSprite* psprite);
    /// Radians a second.
    void setTipAngVelocity(Real rate) { _tipangvelocity = rate; }

    Real radius() const override;
    void setPrismDz(Real depth) override;
    void animate(Real dt, cCritter* powner) override;
    void mutate(int mutationflags, Real strength) override;

protected:
    Real _tipangvelocity = 0;
    POP_BUILT_IN_FIELDS(cPolyPolygon, cSpriteComposite, _tipangvelocity)
};
