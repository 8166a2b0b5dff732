#pragma once

#include "framework/math/rotation.h"

#include <optional>

namespace pop {

/// Says which way is up in a game's world. Avatars, cameras and riders calculate in local axes that
/// have +y up, +z north and +x west. This converts between those and the world's axes, which are
/// either the same, or have +z up and +y north.
class UpFrame {
public:
    /// Makes a frame whose up is +z or +y. To get your game's frame, call cCritter::upFrame.
    explicit UpFrame(bool upIsZ = false) : _upIsZ(upIsZ) {}

    /// Converts a vector from the local axes, which have +y up, to the world's axes.
    cVector toWorld(const cVector& v) const { return _upIsZ ? cVector(-v.x(), v.z(), v.y()) : v; }
    /// Converts a vector from the world's axes to the local axes, which have +y up.
    cVector toLocal(const cVector& v) const { return toWorld(v); } // a half turn undoes itself
    /// The world's up direction, as a unit vector: +y or +z.
    cVector up() const { return toWorld({0, 1, 0}); }
    /// The component of a world vector along the up direction.
    Real heightOf(const cVector& v) const { return toLocal(v).y(); }
    /// Returns the horizontal part of a world vector: a copy with its upward component removed.
    cVector level(const cVector& v) const { return v - heightOf(v) * up(); }

    /// The compass heading of a direction, in radians from north toward west. It is std::nullopt
    /// for a vertical direction.
    std::optional<Real> headingOf(const cVector& direction) const;
    /// The angle of a direction above the horizon, in radians.
    Real pitchOf(const cVector& direction) const;
    /// Returns the orientation, for cCritter::setAttitude, of a critter that faces with this
    /// heading, pitch and roll, in radians. Its tangent is ahead, and its binormal is its top.
    cMatrix attitudeFor(Real heading, Real pitch = 0, Real roll = 0) const;

    /// Returns a matrix whose columns are the right, up and backward directions, in the world, of a
    /// camera with this rotation.
    cMatrix axesOf(const OkRotation& rotation) const;
    /// Returns the rotation that faces along a world direction. If that is straight up or down, the
    /// yaw is `yawIfVertical`.
    OkRotation facing(const cVector& direction, Real yawIfVertical = 0) const;

private:
    bool _upIsZ;
};

} // namespace pop
