#pragma once

#include "framework/core/force.h"

/// Steers toward another critter at full speed. It cancels sideways drift, so it does not orbit.
class cForceObjectSeek : public cForceObject {
    DECLARE_SERIAL(cForceObjectSeek)
public:
    /// The node is what it chases.
    explicit cForceObjectSeek(cCritter* pnode = nullptr, Real maxacceleration = INTENSITY)
        : cForceObject(pnode) {
        _intensity = maxacceleration;
    }

    cVector force(cCritter* pcritter) override;
};
