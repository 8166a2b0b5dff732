// Who rides on whom in one game, and putting each rider in its place.
#pragma once

#include "framework/core/critter.h"
#include "framework/math/upframe.h"

#include <memory>
#include <vector>

namespace pop {

class World;

/// The world's list and the rider share it. It is over once either Ref is null.
struct Ride {
    Ref<cCritter> carrier;
    Ref<cCritter> rider;
    RiderEvent event; ///< as it was last announced
    Riding riding = Riding::seated;

    // In the up frame, turned to the carrier's heading. Angles are radians.
    cVector offset;
    Real floor = 0; ///< the least height of a standing rider
    Real yawDelta = 0;
    Real pitchDelta = 0;

    // As the rider was last placed. Any change since is its own doing.
    Real heading = 0; ///< the carrier's
    cVector placedAt;
    cVector placedFacing;
    cVector carried; ///< the velocity that the carrier gave it in the last tick

    bool isOn() const { return carrier && rider; }
    void Serialize(CArchive& ar);
};

class Riders {
public:
    explicit Riders(World& world) : _world(world) {}

    /// Starts a ride, or changes one. With no offset, the rider stays where it is.
    void seat(cCritter& carrier, cCritter& rider, Riding riding,
              const std::optional<RiderOffset>& offset);
    void unseat(cCritter& rider);
    std::vector<cCritter*> ridersOf(const cCritter& carrier) const;

    /// Ends the rides of the dead, and places every rider, carriers first.
    void step();
    void Serialize(CArchive& ar);

private:
    void measure(Ride& ride) const;
    void takeOwnSteps(Ride& ride) const;
    void place(Ride& ride) const;
    void end(const std::shared_ptr<Ride>& ride);
    void endRidesOfTheDead();
    void setDown(Ride& ride) const;

    World& _world;
    std::vector<std::shared_ptr<Ride>> _rides;
};

/// A critter's place and facing, as the aw_ calls give them.
MoverPose poseOf(const cCritter& critter, const UpFrame& frame);
/// The attitude that leaves it the right way up, with these angles in radians.
cMatrix attitudeAt(const cCritter& critter, const UpFrame& frame, Real heading, Real pitch,
                   Real roll);

} // namespace pop
