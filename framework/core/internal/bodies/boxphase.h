// One tick's motion of all the boxes. Each is swept to where it is going, so none is ever inside
// anything solid.
#pragma once

#include "framework/core/internal/bodies/obstacles.h"
#include "framework/core/internal/critterlist/critterlist.h"

namespace pop {

class BoxPhase {
public:
    explicit BoxPhase(CritterList& list) : _critters(list) {}
    void run(Real dt);

private:
    /// Why a box is moving.
    enum class Cause : std::uint8_t {
        velocity, ///< its own, which is cut by what it hits
        shove,    ///< its ground's or another box's; what it hits gives way according to mass
        force     ///< a moving wall's; what it hits gives way entirely, if it has the room
    };
    struct Turn {
        int carriers; ///< how many boxes it stands on top of
        cCritter* box;
    };

    // Whose turn it is, in boxphase.cpp.
    void gather();
    void advanceWall(cCritter& wall, const cVector& goal);
    void takeTurn(cCritter& box);
    void wrapOrNoteEdges(cCritter& box);

    // Standing, in boxphase_ground.cpp.
    void carry(cCritter& box);
    void settle(cCritter& box, const cVector& travel);
    std::optional<cVector> footingInCleft(cCritter& box, const cVector& slope);
    void slowOnGround(cCritter& box) const;
    cVector velocityOf(const cCritter* ground) const;

    // Moving, in boxphase_slide.cpp.
    void slide(cCritter& box, cVector travel, Cause cause);
    bool push(cCritter& pusher, cCritter& box, const cVector& travel, Cause cause);
    bool slipPast(cCritter& box, const cVector& travel, const cVector& normal);
    std::optional<cVector> detour(cCritter& box, const cVector& aside, const cVector& travel);
    void shift(cCritter& box, const cVector& travel);

    /// Whether it is a box that its velocity, and other boxes, can move.
    static bool isLoose(const cCritter* critter);
    /// The fraction of its size by which a box steps up, or slips round a corner.
    static constexpr Real forgiveness = 0.3f;
    static Real sizeAlong(const cCritter& box, const cVector& direction);

    CritterList& _critters;
    Obstacles _obstacles;
    std::vector<Turn> _turns;
    std::vector<std::pair<cCritter*, cVector>> _movingWalls; ///< each with where it is going
    std::vector<cCritter*> _inTheWay;
    Real _dt = 0;
    int _pushesLeft = 0; ///< in this turn, which bounds the work that a heap of boxes can make
};

} // namespace pop
