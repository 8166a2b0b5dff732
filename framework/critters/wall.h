#pragma once

#include "framework/core/critter.h"

/// A fixed box that critters bounce off, however fast they are. In its own frame, its length is
/// along x, its thickness along y and its height along z.
class cCritterWall : public cCritter {
    DECLARE_SERIAL(cCritterWall)
public:
    static inline Real THICKNESS = 0.2f, WALLPRISMDZ = 0.75f;
    /// A hit on an edge or a corner is turned at random and sped up, so that nothing rests there.
    static inline Real CORNERJIGGLETURN = pop::pi / 4, CORNERJIGGLEKICK = 1.15f;
    static inline COLORREF WALLFILLCOLOR = CN_LIGHTGRAY;

    /// Runs between the middles of its two ends.
    explicit cCritterWall(const cVector& enda = {-0.5f, 0}, const cVector& endb = {0, 0.5f},
                          Real thickness = THICKNESS, Real height = WALLPRISMDZ,
                          cGame* pownergame = nullptr);
    /// The same, at the usual height.
    cCritterWall(const cVector& enda, const cVector& endb, Real thickness, cGame* pownergame)
        : cCritterWall(enda, endb, thickness, WALLPRISMDZ, pownergame) {}
    /// Fills a box of the world, such as a floor or a building.
    explicit cCritterWall(const cRealBox& box, cGame* pownergame = nullptr)
        : cCritterWall({box.lox(), box.midy(), box.midz()}, {box.hix(), box.midy(), box.midz()},
                       box.ysize(), box.zsize(), pownergame) {}

    /// Moves and reshapes it, and gives it a new sprite of the same colours.
    void setEndsThicknessHeight(const cVector& enda, const cVector& endb,
                                Real thickness = THICKNESS, Real height = WALLPRISMDZ);
    /// It gets a new sprite.
    void setThickness(Real thickness) { reshape(length(), thickness, height()); }
    /// It gets a new sprite.
    void setHeight(Real height = 0) { reshape(length(), thickness(), height); }
    void setFillColor(COLORREF color) { psprite()->setFillColor(color); } ///< paints its sprite
    Real length() const { return _skeleton.xsize(); }                     ///< from end to end
    Real thickness() const { return _skeleton.ysize(); }                  ///< from face to face
    Real height() const { return _skeleton.zsize(); }                     ///< from bottom to top
    Real xradius() const { return _skeleton.xradius(); }                  ///< half its length
    Real yradius() const { return _skeleton.yradius(); }                  ///< half its thickness
    Real zradius() const { return _skeleton.zradius(); }                  ///< half its height
    /// The box, in the wall's own frame.
    cRealBox* pskeleton() { return &_skeleton; }

    BOOL oneWay() const { return _oneway; } ///< it starts off
    /// A one-way wall is solid only to what comes down on it, so a critter can jump up through it.
    void setOneWay(BOOL oneway) { _oneway = oneway; }

    using cCritter::distanceTo;
    /// To the box, rather than to its centre.
    Real distanceTo(const cVector& point) const;
    /// Whether the wall stands between two points of the world.
    BOOL blocks(const cVector& start, const cVector& end) const;
    /// Whether a move between points with these outcodes may have passed through the box.
    static BOOL crossed(int startoutcode, int endoutcode);

    BOOL collide(cCritter* pother) override;
    int collidesWith(cCritter* pother) override;
    BOOL touch(const cVector& point) override { return distanceTo(point) == 0; }
    BOOL touch(const cLine& line) override;
    BOOL touch(cCritter* pother) override;
    using cCritter::clamp;
    /// Keeps the corners inside.
    int clamp(const cRealBox& box) override;
    int dragTo(const cVector& position, Real /*dt*/) override {
        return cCritter::dragTo(position, 0);
    }
    void setWrapflag(int /*wrapflag*/) override {}
    using cCritter::mutate;
    void mutate(int mutationflags, Real strength) override;

protected:
    cRealBox* const _pskeleton = &_skeleton; ///< the same as pskeleton()

private:
    Real boundingRadius() const override { return _skeleton.radius(); }
    cVector halfSizeOfSlab() const override { return _skeleton.hicorner(); }
    Real distanceFromSurface(const cCritter& other) const override {
        return distanceTo(other.position());
    }
    std::optional<Real> firstContact(const cVector& offset, const cVector& travel,
                                     Real ballradius) const override;
    void gatherSolids(const pop::Bounds& region, std::vector<pop::Solid>& solids) const override;
    int cornerRank(const cCritter& ball) const override;
    /// The point, in its own frame, whose side a ball must be put back on. It is nothing if the
    /// ball has neither reached the wall nor gone through it.
    std::optional<cVector> approachOf(const cCritter& ball) const;
    void reshape(Real length, Real thickness, Real height);

    cRealBox _skeleton;
    bool _oneway = false;
    POP_BUILT_IN_FIELDS(cCritterWall, cCritter, _skeleton, pop::addedLater, _oneway)
};
