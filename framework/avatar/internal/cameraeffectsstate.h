// The working state of a camera's effects.
#pragma once

#include "framework/avatar/camera.h"

namespace pop {

class CameraEffectsState {
public:
    /// What the camera should follow in place of the target. Null if it has no dead zone.
    std::unique_ptr<cCritter> standInFor(const cCritter* target, Real deadZone);
    /// Call it after the camera has placed itself.
    void advance(Real dt, const OkCamera& camera, const CameraEffects& effects,
                 const cCritter* target);
    CameraPose applyTo(CameraPose pose, const CameraEffects& effects) const;

    void shake(Real size, Real seconds);
    /// Forgets all that lags.
    void catchUp();
    void Serialize(CArchive& ar);

private:
    void pullInFromWalls(Real dt, const OkCamera& camera, const CameraEffects& effects,
                         const cCritter& target);
    void duckUnderCeilings(Real easing, const cVector& eye, const cCritter& target);
    void forgetWalls();

    std::optional<cVector> _zoneCenter;
    std::optional<CameraPose> _damped;
    cVector _aim;    ///< the point that it pulls in toward
    Real _reach = 1; ///< the share of its distance from there that it keeps
    cVector _duck;   ///< how far down it is held by a ceiling, before it pulls in
    cVector _shift;  ///< how far its confines move it, also before it pulls in
    Real _tilt = 0;  ///< the pitch, in radians, that is added so that it still looks at `_aim`
    Real _shakeSize = 0;
    Real _shakeSeconds = 0;
    Real _shakeElapsed = 0;
};

} // namespace pop
