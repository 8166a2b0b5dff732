#pragma once

#include "framework/core/critter.h"

namespace pop {

/// The base class of a critter that is a whole level, such as a TileMap. It does not move, and
/// counts as a wall: critters that have called setBox slide along it, and other critters, including
/// bullets, bounce off it.
class Level : public cCritter {
    DECLARE_SERIAL(Level)
public:
    BOOL collide(cCritter* pother) override;
    int collidesWith(cCritter* pother) override;
    /// Whether `pother` overlaps a solid part of the level, or rests against one.
    BOOL touch(cCritter* pother) override;
    /// Whether the point is in a solid part of the level.
    BOOL touch(const cVector& point) override;
    /// Always returns FALSE, so that a click picks a critter in the level and not the level itself.
    BOOL touch(const cLine& /*line*/) override { return FALSE; }
    BOOL draggable() override { return FALSE; }
    using cCritter::clamp;
    int clamp(const cRealBox& /*box*/) override { return BOX_INSIDE; }
    void setWrapflag(int /*wrapflag*/) override {}
    using cCritter::mutate;
    void mutate(int /*mutationflags*/, Real /*strength*/) override {}

protected:
    /// Makes an empty level. A subclass must give its sprite a radius that encloses the whole
    /// level.
    explicit Level(cGame* pownergame = nullptr);
    /// Gives the game a new border, which is not drawn and which stops critters at its edges. Each
    /// critter that could move within the old border can now move within the new one.
    void replaceBorder(const cVector& locorner, const cVector& hicorner);

private:
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const override = 0;
    Real distanceFromSurface(const cCritter& other) const override;
    std::optional<Real> firstContact(const cVector& offset, const cVector& travel,
                                     Real ballradius) const override;
};

} // namespace pop
