#pragma once

#include "framework/core/force.h"

#include <vector>

namespace pop {

class TileMap;

/// Steers a critter toward a target at its maxspeed, finding a path round the solid tiles of a map,
/// as in `addForce(new pop::ForceChase(pmap, pplayer(), 20))`. It suits a critter that has no
/// gravity and is less than a tile wide. It does not push while there is no path, and it is deleted
/// when the target is.
class ForceChase : public cForceObject {
    DECLARE_SERIAL(ForceChase)
public:
    /// Makes a force that chases `ptarget` through `pmap`. `intensity` is the maximum acceleration,
    /// in units/s². To take corners neatly, make it at least the square of the critter's maxspeed.
    ForceChase(TileMap* pmap, cCritter* ptarget, Real intensity = INTENSITY);

    cVector force(cCritter* pcritter) override;

private:
    ForceChase() = default;
    void follow(int here, int goal, int critterId);
    bool isTimeToPlan(int goal, int critterId) const;
    void plan(int here, int goal);

    Ref<TileMap> _pmap;
    std::vector<int> _path;        ///< the next cells that it is to enter, with the nearest last
    int _goal = -1;                ///< the target's cell when the path was found
    std::uint32_t _mapchanges = 0; ///< the map's checksum of its changes, at that time
    POP_BUILT_IN_FIELDS(ForceChase, cForceObject, _pmap, _path, _goal, _mapchanges)
};

} // namespace pop
