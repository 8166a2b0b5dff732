// What a critter needs once it has a box, or has stood on something. Most have neither.
#pragma once

#include "framework/core/critter.h"
#include "framework/core/internal/bodies/surroundings.h"

namespace pop {

struct Body {
    cVector half; ///< half the size of its box; zero for a ball

    // Where it stands.
    bool grounded = false;
    Ref<cCritter> ground; ///< null on the edge of the movebox
    cVector groundNormal;
    cMatrix groundPose; ///< when the box last stood there; any change since then carries it
    cVector lifted;     ///< the part of that change which has pushed it already
    cVector carried;    ///< the ground's velocity, which its own is relative to

    // What it has been asked to do since the boxes last moved.
    cVector travel;        ///< by its velocity
    cVector glide;         ///< by moveTo; it is there already, but walls have yet to block it
    bool driven = false;   ///< its velocity has been set, or a force has sped it up
    bool dropping = false; ///< see cCritter::dropThrough

    bool pushing = false; ///< while it pushes another, nothing can push it back

    void standOn(cCritter* owner, const cVector& normal);
    void leaveGround();
    void Serialize(CArchive& ar);
};

/// The sum of its cForceGravity forces, in units/s². A seam: it is defined in framework/forces.
cVector gravityOf(const cCritter& critter);
Vertical verticalOf(const cCritter& critter);
/// Its box if it has one, and otherwise its ball.
BodyShape shapeOf(const cCritter& critter);

} // namespace pop
