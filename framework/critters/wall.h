#pragma once

#include "framework/core/critter.h"

/// A fixed box that critters bounce off, however fast they are going. In the wall's local
/// coordinates, its length is along x, its thickness along y and its height along z.
class cCritterWall : public cCritter {
    DECLARE_SERIAL(cCritterWall)
public:
    /// The default thickness and height of a wall, in world units.
    static inline Real THICKNESS = 0.2f, WALLPRISMDZ = 0.75f;
    /// A critter that bounces off an edge or a corner is turned at random by up to CORNERJIGGLETURN
    /// radians, and its speed is multiplied by CORNERJIGGLEKICK, so that nothing rests there.
    static inline Real CORNERJIGGLETURN = pop::pi / 4, CORNERJIGGLEKICK = 1.15f;
    static inline COLORREF WALLFILLCOLOR = CN_LIGHTGRAY;

    /// Makes a wall that runs from `enda` to `endb`, which are the centres of its two ends. By
    /// default it is 0.2 units thick and 0.75 high.
    explicit cCritterWall(const cVector& enda = {-0.5f, 0}, const cVector& endb = {0, 0.5f},
                          Real thickness = THICKNESS, Real height = WALLPRISMDZ,
                          cGame* pownergame = nullptr);
    /// Makes a wall of the default height that runs from `enda` to `endb`, which are the centres of
    /// its two ends.
    cCritterWall(const cVector& enda, const cVector& endb, Real thickness, cGame* pownergame)
        : cCritterWall(enda, endb, thickness, WALLPRISMDZ, pownergame) {}
    /// Makes a wall that fills `box`, which is in world coordinates. Use it for a floor or a
    /// building.
    explicit cCritterWall(const cRealBox& box, cGame* pownergame = nullptr)
        : cCritterWall({box.lox(), box.midy(), box.midz()}, {box.hix(), box.midy(), box.midz()},
                       box.ysize(), box.zsize(), pownergame) {}

    /// Moves and resizes the wall, so that it runs from `enda` to `endb`. Its sprite is replaced by
    /// a new one with the same colours.
    void setEndsThicknessHeight(const cVector& enda, const cVector& endb,
                                Real thickness = THICKNESS, Real height = WALLPRISMDZ);
    /// Sets the wall's thickness, in world units. Its sprite is replaced by a new one with the same
    /// colours.
    void setThickness(Real thickness) { reshape(length(), thickness, height()); }
    /// Sets the wall's height along its z axis, in world units. Its sprite is replaced by a new one
    /// with the same colours.
    void setHeight(Real height = 0) { reshape(length(), thickness(), height); }
    /// Sets the fill colour of the wall's sprite.
    void setFillColor(COLORREF color) { psprite()->setFillColor(color); }
    /// The distance from one end of the wall to the other, along its local x axis.
    Real length() const { return _skeleton.xsize(); }
    /// The distance from one face of the wall to the other, along its local y axis.
    Real thickness() const { return _skeleton.ysize(); }
    /// The distance from the bottom of the wall to the top, along its local z axis.
    Real height() const { return _skeleton.zsize(); }
    /// Half of the wall's length.
    Real xradius() const { return _skeleton.xradius(); }
    /// Half of the wall's thickness.
    Real yradius() const { return _skeleton.yradius(); }
    /// Half of the wall's height.
    Real zradius() const { return _skeleton.zradius(); }
    /// The wall's collision box, in its local coordinates, so centred on the origin.
    cRealBox* pskeleton() { return &_skeleton; }

    /// Whether a critter can jump up through the wall. The default is FALSE.
    BOOL oneWay() const { return _oneway; }
    /// TRUE makes the wall a one-way platform: a critter can jump up through it, and it stops only
    /// what comes down on it.
    void setOneWay(BOOL oneway) { _oneway = oneway; }

    using cCritter::distanceTo;
    /// The distance from a point to the nearest part of the wall, and not to its centre.
    Real distanceTo(const cVector& point) const;
    /// Whether the wall stands between two points in the world. It is a quick estimate, made by
    /// `crossed`, and can be wrong for a line that passes the wall's ends or starts beyond a
    /// corner.
    BOOL blocks(const cVector& start, const cVector& end) const;
    /// Whether a move may have passed through the wall's box. Each argument is an *outcode*, from
    /// cRealBox::outcode: the BOX_ bits of the faces that a point is beyond.
    static BOOL crossed(int startoutcode, int endoutcode);

    BOOL collide(cCritter* pother) override;
    int collidesWith(cCritter* pother) override;
    BOOL touch(const cVector& point) override { return distanceTo(point) == 0; }
    BOOL touch(const cLine& line) override;
    BOOL touch(cCritter* pother) override;
    using cCritter::clamp;
    /// Moves the wall so that its corners are inside `box`.
    int clamp(const cRealBox& box) override;
    int dragTo(const cVector& position, Real /*dt*/) override {
        return cCritter::dragTo(position, 0);
    }
    void setWrapflag(int /*wrapflag*/) override {}
    using cCritter::mutate;
    void mutate(int mutationflags, Real strength) override;

protected:
    /// The wall's collision box, as pskeleton() returns it.
    cRealBox* const _pskeleton = &_skeleton;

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
    /// A point, in local coordinates, on the side of the wall that a ball must be put back on. It
    /// is std::nullopt if the ball has neither reached the wall nor gone through it.
    std::optional<cVector> approachOf(const cCritter& ball) const;
    void reshape(Real length, Real thickness, Real height);

    cRealBox _skeleton;
    bool _oneway = false;
    POP_BUILT_IN_FIELDS(cCritterWall, cCritter, _skeleton, pop::addedLater, _oneway)
};
