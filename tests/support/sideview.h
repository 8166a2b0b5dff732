// A side view to try boxes in.
#pragma once

#include "tests/support/support.h"

namespace test {

/// An empty 60 x 40 world that does not wrap. Its player is out of the way, and is not solid.
class SideView : public pop::EmptyGame {
public:
    explicit SideView(Real depth = 0) {
        setBorder(60, 40, depth);
        setWrapflag(cCritter::CLAMP);
        setPlayer(new cCritter(this), FALSE);
        pplayer()->setSolid(FALSE);
    }

    /// A wall, from its corners.
    cCritterWall* block(Real left, Real bottom, Real right, Real top) {
        return new cCritterWall(cRealBox({left, bottom, -2}, {right, top, 2}), this);
    }
    /// A wall whose top is y = 0.
    cCritterWall* floor() { return block(-29, -1, 29, 0); }
    /// A thin wall whose top goes through the origin, and rises to the right.
    cCritterWall* ramp(Real degrees) {
        const cVector along = cVector(1, 0).turn(degrees * pop::pi / 180);
        const cVector below = -0.1f * along.defaultNormal();
        return new cCritterWall(below - 15 * along, below + 15 * along, 0.2f, 4, this);
    }
    pop::Mover* lift(const cVector& from, const cVector& to, Real speed) {
        auto* mover = new pop::Mover(cRealBox(from, 4, 0.5f, 4), this);
        mover->setMaxspeed(speed);
        mover->addWaypoint(to, 100);
        return mover;
    }
    /// A box of side 1 that falls, with a speed limit too high to matter.
    template <class Critter = cCritter> Critter* crate(const cVector& position) {
        auto* critter = new Critter(this);
        critter->setBox(1, 1);
        critter->setMaxspeed(1e6f);
        critter->addForce(new cForceGravity);
        critter->moveTo(position);
        processServiceRequests();
        return critter;
    }
    /// The same, with the platformer's keys.
    cCritter* hero(const cVector& position, const pop::PlatformerSettings& settings = {}) {
        cCritter* critter = crate(position);
        critter->setListener(new pop::ListenerPlatformer(settings));
        return critter;
    }
};

} // namespace test
