#pragma once

#include "framework/core/force.h"

/// Makes a critter chase another one at its maxspeed. It cancels sideways drift, so the chaser does
/// not end up in orbit.
class cForceObjectSeek : public cForceObject {
    DECLARE_SERIAL(cForceObjectSeek)
public:
    /// Makes a force that chases `pnode`, with an acceleration of `maxacceleration` units/s². The
    /// default is 5.
    explicit cForceObjectSeek(cCritter* pnode = nullptr, Real maxacceleration = INTENSITY)
        : cForceObject(pnode) {
        _intensity = maxacceleration;
    }

    cVector force(cCritter* pcritter) override;
};
