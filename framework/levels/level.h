#pragma once

#include "framework/core/critter.h"

namespace pop {

/// The base of a critter that is a whole level, such as a TileMap. It stays where it is, and counts
/// as a wall: boxes slide along it, and balls and bullets bounce off it.
class Level : public cCritter {
    DECLARE_SERIAL(Level)
public:
    BOOL collide(cCritter* pother) override;
    int collidesWith(cCritter* pother) override;
    /// Whether the critter overlaps a solid part, or rests against one.
    BOOL touch(cCritter* pother) override;
    /// Whether the point is in a solid part.
    BOOL touch(const cVector& point) override;
    /// Always FALSE, so that a click picks what is in the level.
    BOOL touch(const cLine& /*line*/) override { return FALSE; }
    BOOL draggable() override { return FALSE; }
    using cCritter::clamp;
    int clamp(const cRealBox& /*box*/) override { return BOX_INSIDE; }
    void setWrapflag(int /*wrapflag*/) override {}
    using cCritter::mutate;
    void mutate(int /*mutationflags*/, Real /*strength*/) override {}

protected:
    /// A subclass gives its sprite a radius that holds all of the level.
    explicit Level(cGame* pownergame = nullptr);
    /// Gives the game a border whose edges are solid, and which is not drawn. Each critter whose
    /// movebox was the old border gets the new one.
    void replaceBorder(const cVector& locorner, const cVector& hicorner);

private:
    void gatherSolids(const Bounds& region, std::vector<Solid>& solids) const override = 0;
    Real distanceFromSurface(const cCritter& other) const override;
    std::optional<Real> firstContact(const cVector& offset, const cVector& travel,
                                     Real ballradius) const override;
};

} // namespace pop
