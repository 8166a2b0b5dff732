// The swarm's critters, written against the public API as a student would write them.
#pragma once

#include "tests/bench/swarm.h"

#include <popkit.h>

namespace bench {

/// It overrides collide, so nothing that holds only for stock classes applies to it.
class StudentBall : public cCritter {
public:
    using cCritter::cCritter;
    BOOL collide(cCritter* pother) override;

private:
    int _bumps = 0;
};

enum class Kind : std::uint8_t { student, stock, offeredEveryPartner, emptySubclass, touching };

cCritter* addBall(cGame& game, const Swarm::Ball& ball, Kind kind);
/// Gives the game the swarm's box, and its balls.
std::vector<cCritter*> fillWithSwarm(cGame& game, const Swarm& swarm, Kind kind);

} // namespace bench
