#include "framework/core/internal/bodies/body.h"

#include "framework/base/archivetypes.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>

namespace pop {

void Body::standOn(cCritter* owner, const cVector& normal) {
    grounded = true;
    ground = owner;
    groundNormal = normal;
    groundPose = owner ? owner->attitude() : cMatrix();
    lifted = {};
}

void Body::leaveGround() {
    grounded = false;
    ground = nullptr;
    groundNormal = lifted = carried = {};
}

void Body::Serialize(CArchive& ar) {
    ar.transfer(half, grounded, ground, groundNormal, groundPose, lifted, carried);
    ar.transfer(travel, glide, driven, dropping);
}

Vertical verticalOf(const cCritter& critter) {
    const cVector gravity = gravityOf(critter);
    if (!gravity.isPracticallyZero()) return {-gravity.direction(), gravity.magnitude()};
    return {critter.moveBox().isFlat() ? cVector(0, 1) : critter.upFrame().up()};
}

BodyShape shapeOf(const cCritter& critter) {
    BodyShape shape{critter.position(), {}};
    if (const Body* box = CritterAccess::box(critter)) {
        shape.half = box->half;
    } else {
        shape.radius = std::max(critter.radius(), 2 * slop);
        shape.half = {shape.radius, shape.radius, shape.radius};
    }
    // In a flat world, nothing passes in front of anything else.
    if (critter.moveBox().isFlat()) shape.half.setZ(Solid::endless);
    return shape;
}

} // namespace pop
