#pragma once

#include "framework/math/rotation.h"

#include <optional>

namespace pop {

/// Avatars, cameras and riders do their sums with +y up, +z north and +x west. This takes that
/// frame into a world, whose up is either the same or +z, with north +y.
class UpFrame {
public:
    explicit UpFrame(bool upIsZ = false) : _upIsZ(upIsZ) {} ///< get a game's from cCritter::upFrame

    /// From the frame that has +y up.
    cVector toWorld(const cVector& v) const { return _upIsZ ? cVector(-v.x(), v.z(), v.y()) : v; }
    /// To the frame that has +y up.
    cVector toLocal(const cVector& v) const { return toWorld(v); } // a half turn undoes itself
    cVector up() const { return toWorld({0, 1, 0}); } ///< as a unit vector of the world
    Real heightOf(const cVector& v) const { return toLocal(v).y(); } ///< its upward part
    /// Without its upward part.
    cVector level(const cVector& v) const { return v - heightOf(v) * up(); }

    /// Radians from north toward west. A vertical direction has none.
    std::optional<Real> headingOf(const cVector& direction) const;
    /// Radians above the horizon.
    Real pitchOf(const cVector& direction) const;
    /// For a critter: its tangent has this heading and pitch, and its binormal is its top.
    cMatrix attitudeFor(Real heading, Real pitch = 0, Real roll = 0) const;

    /// For a camera: the world's directions of its right, its top and its back.
    cMatrix axesOf(const OkRotation& rotation) const;
    /// The rotation that faces this way. Straight up or down, it keeps the yaw that is given.
    OkRotation facing(const cVector& direction, Real yawIfVertical = 0) const;

private:
    bool _upIsZ;
};

} // namespace pop
