#include "framework/core/internal/riders/reportedmoves.h"

#include "framework/base/archivetypes.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/riders/riders.h"
#include "framework/math/functions.h"

namespace pop {

void ReportedMoves::start(cCritter& critter, const MoverPose& goal, const UpFrame& frame) {
    MoverPose from = poseOf(critter, frame);
    const cMatrix unrolled = attitudeAt(critter, frame, radians(from.yaw), radians(from.pitch), 0);
    from.roll = degrees(math::atan2(critter.attitudeNormal() % unrolled.column(2),
                                    critter.attitudeNormal() % unrolled.column(1)));
    std::erase_if(_moves, [&](const Move& move) { return move.critter == &critter; });
    _moves.push_back({&critter, from, goal});
}

void ReportedMoves::step(Real dt, const UpFrame& frame) {
    if (dt <= 0) return;
    const auto progressOf = [&](const Move& move) {
        const Real progress = refreshRate > 0 ? move.elapsed * refreshRate : 1;
        return progress > 0.9999f ? 1 : progress; // the sum of the ticks may be rounded down
    };
    for (Move& move : _moves) {
        if (!move.critter) continue;
        move.elapsed += dt;
        const MoverPose pose = poseBetween(move.from, move.to, progressOf(move));
        CritterAccess::place(*move.critter, frame.toWorld(pose.position));
        move.critter->setVelocity({});
        move.critter->setAttitude(attitudeAt(*move.critter, frame, radians(pose.yaw),
                                             radians(pose.pitch), radians(pose.roll)));
    }
    std::erase_if(_moves, [&](const Move& move) { return !move.critter || progressOf(move) == 1; });
}

void ReportedMoves::Move::Serialize(CArchive& ar) {
    ar.transfer(critter, from, to, elapsed);
}

void ReportedMoves::Serialize(CArchive& ar) {
    ar.transfer(refreshRate, _moves);
}

} // namespace pop
