#pragma once

#include "framework/critters/wall.h"

#include <vector>

namespace pop {

/// A moving platform, such as a lift, a ferry or a carousel. It travels round its waypoints at its
/// maxspeed, and rotates if you call setSpin. Critters bounce off it, as off any wall.
class Mover : public cCritterWall {
    DECLARE_SERIAL(Mover)
public:
    /// What a mover is doing, or has been told to do. The numbers match AW_MOVER_STATE in the
    /// Active Worlds SDK.
    enum class State : std::uint8_t {
        /// The mover stays where it is.
        idle,
        /// The mover sets off for its first waypoint. The state then becomes `move`.
        start,
        /// The mover is travelling round its waypoints.
        move,
        /// The mover waits, and remembers where it was going.
        pause,
        /// The mover goes on after a pause. The state then becomes `move`.
        resume,
        /// The mover halts where it is. The state then becomes `idle`.
        stop,
        /// The mover jumps back to where it first set off from. The state then becomes `idle`.
        reset
    };

    /// Makes a platform that fills `box`, which is in world coordinates.
    explicit Mover(const cRealBox& box, cGame* pownergame = nullptr);
    /// Makes a platform at the origin that is 2 units square and 0.2 thick.
    explicit Mover(cGame* pownergame = nullptr);
    void copy(cCritter* pcritter) override;
    void Serialize(CArchive& ar) override;

    /// Adds a position for the mover's centre to visit, and to wait at for `waitseconds`. After the
    /// last waypoint, it heads for the first again. Adding the first waypoint starts an idle mover.
    void addWaypoint(const cVector& place, Real waitseconds = 0);
    /// What the mover is doing now.
    State state() const { return _state; }
    /// Tells the mover what to do, as in `setState(pop::Mover::State::pause)`. Any state may follow
    /// any other.
    void setState(State state) { _state = state; }
    /// The number of seconds for which the mover will still wait at the waypoint that it has
    /// reached.
    Real waitLeft() const { return _waitleft; }

    /// Whether a critter that lands on the mover becomes its rider. The default is false.
    bool boardOnContact() const { return _boardoncontact; }
    /// With true, a critter that lands on the mover becomes a standing rider, until it goes off the
    /// edge. In a 2D world, a touch is enough, and the critter does not bounce. A critter that has
    /// called setBox never becomes a rider, because any ground carries it already.
    void setBoardOnContact(bool on) { _boardoncontact = on; }

    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* pother) override;

private:
    struct Waypoint {
        cVector place;
        Real wait = 0;
        void Serialize(CArchive& ar);
    };

    void obeyState();
    void travel(Real dt);
    bool isOverDeck(const cCritter& critter) const;

    std::vector<Waypoint> _waypoints;
    int _next = 0;
    Real _waitleft = 0;
    std::optional<cVector> _home;
    State _state = State::idle;
    bool _boardoncontact = false;
};

} // namespace pop
