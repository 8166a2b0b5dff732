#include "framework/core/internal/glides.h"

#include "framework/base/archivetypes.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/riders.h"
#include "framework/math/functions.h"

namespace pop {

void Glides::start(cCritter& critter, const MoverPose& goal, const UpFrame& frame) {
    MoverPose from = poseOf(critter, frame);
    const cMatrix unrolled = attitudeAt(critter, frame, radians(from.yaw), radians(from.pitch), 0);
    from.roll = degrees(math::atan2(critter.attitudeNormal() % unrolled.column(2),
                                    critter.attitudeNormal() % unrolled.column(1)));
    std::erase_if(_glides, [&](const Glide& glide) { return glide.critter == &critter; });
    _glides.push_back({&critter, from, goal});
}

void Glides::step(Real dt, const UpFrame& frame) {
    if (dt <= 0) return;
    const auto progressOf = [&](const Glide& glide) {
        const Real progress = refreshRate > 0 ? glide.elapsed * refreshRate : 1;
        return progress > 0.9999f ? 1 : progress; // the sum of the ticks may be rounded down
    };
    for (Glide& glide : _glides) {
        if (!glide.critter) continue;
        glide.elapsed += dt;
        const MoverPose pose = poseBetween(glide.from, glide.to, progressOf(glide));
        CritterAccess::place(*glide.critter, frame.toWorld(pose.position));
        glide.critter->setVelocity({});
        glide.critter->setAttitude(attitudeAt(*glide.critter, frame, radians(pose.yaw),
                                              radians(pose.pitch), radians(pose.roll)));
    }
    std::erase_if(_glides,
                  [&](const Glide& glide) { return !glide.critter || progressOf(glide) == 1; });
}

void Glides::Glide::Serialize(CArchive& ar) {
    ar.transfer(critter, from, to, elapsed);
}

void Glides::Serialize(CArchive& ar) {
    ar.transfer(refreshRate, _glides);
}

} // namespace pop
