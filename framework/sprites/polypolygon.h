#pragma once

#include "framework/sprites/composite.h"
#include "framework/sprites/polygon.h"

/// A polygon, the base, with a spinning copy of another sprite, the tip, on each vertex. The tip
/// may itself be a cPolyPolygon.
class cPolyPolygon : public cSpriteComposite {
    DECLARE_SERIAL(cPolyPolygon)
public:
    /// Makes an empty one, with no spin. Call setBasePoly, and then setTipShape.
    cPolyPolygon() = default;
    /// Makes one whose base and tips are regular polygons with these numbers of vertices. The size,
    /// colours and spin are random.
    cPolyPolygon(int baseverts, int tipverts);

    /// The polygon in the middle. It is null until it has been set.
    cPolygon* pbasepoly() const;
    /// The sprite on the first vertex. It is null until the tips have been set.
    cSprite* ptipshape() const;
    /// Sets the polygon in the middle, and moves the tips to its vertices. It takes ownership of
    /// the polygon, and deletes it later.
    void setBasePoly(cPolygon* ppolygon);
    /// Puts a copy of the sprite on each vertex. It takes ownership of the sprite and deletes it,
    /// so do not use the pointer afterward. Call setBasePoly first.
    void setTipShape(cSprite* psprite);
    /// Sets how fast the tips spin, in radians/s.
    void setTipAngVelocity(Real rate) { _tipangvelocity = rate; }

    Real radius() const override;
    void setPrismDz(Real depth) override;
    void animate(Real dt, cCritter* powner) override;
    void mutate(int mutationflags, Real strength) override;

protected:
    Real _tipangvelocity = 0;
    POP_BUILT_IN_FIELDS(cPolyPolygon, cSpriteComposite, _tipangvelocity)
};
