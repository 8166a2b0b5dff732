#pragma once

#include "framework/critters/wall.h"

#include <vector>

namespace pop {

/// A platform, such as a lift, a ferry or a carousel. It goes round its waypoints at its maxspeed,
/// and turns by its spin. Anything can bounce off it, as off any wall.
class Mover : public cCritterWall {
    DECLARE_SERIAL(Mover)
public:
    /// The numbers are Active Worlds'.
    enum class State : std::uint8_t {
        idle,  ///< it waits
        start, ///< it sets off for its first waypoint, and is then in `move`
        move,
        pause,  ///< it waits, and remembers where it was going
        resume, ///< it goes on, and is then in `move`
        stop,   ///< it halts where it is, and is then `idle`
        reset   ///< it jumps back to where it first set off from, and is then `idle`
    };

    explicit Mover(const cRealBox& box, cGame* pownergame = nullptr); ///< fills a box of the world
    /// A deck 2 wide and 0.2 thick, at the origin.
    explicit Mover(cGame* pownergame = nullptr);
    void copy(cCritter* pcritter) override;
    void Serialize(CArchive& ar) override;

    /// A place for its centre. After the last it heads for the first again. The first one starts
    /// it.
    void addWaypoint(const cVector& place, Real waitseconds = 0);
    State state() const { return _state; } ///< what it is doing
    /// Any state may follow any other.
    void setState(State state) { _state = state; }
    /// How much longer it will stay at the waypoint that it has reached.
    Real waitLeft() const { return _waitleft; }

    bool boardOnContact() const { return _boardoncontact; } ///< it starts off
    /// Whatever lands on it stands there, until it goes off the edge. In a flat world, a touch is
    /// enough, and nothing bounces. A box never boards, since any ground carries it.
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
