#pragma once

#include "framework/avatar/camera.h"

/// Circles a point above its target. It starts behind the target, and then ignores which way that
/// faces.
class OkThirdPersonCamera : public OkCamera {
    DECLARE_SERIAL(OkThirdPersonCamera)
public:
    /// It looks from `distance` at a point `focusHeight` over its target.
    explicit OkThirdPersonCamera(const std::string& name = "", int width = 800, int height = 600,
                                 float distance = 12, float focusHeight = 1.5f)
        : OkCamera(name, width, height), _distance(distance), _focusHeight(focusHeight) {}

    void prepare(const OkObject* target) override;
    void updateForTarget(const OkObject* target, float dt) override;
    void look(float yawDeg, float pitchDeg) override;
    void zoom(float notches) override;
    float viewDistance() const override { return _distance; }
    void setViewDistance(float distance) override;

    bool isOrbit() const override { return true; }
    /// At yaw 0 it looks north. The pitch is from -89 to 30 degrees, and negative looks down.
    void setOrbit(float yawDeg, float pitchDeg, float distance) override;
    float orbitYawDeg() const override;
    float orbitPitchDeg() const override { return _pitchDeg; }
    float orbitDistance() const override { return _distance; }

private:
    float _yawDeg = 0;
    float _pitchDeg = -20;
    float _distance;
    float _focusHeight;
    float _startYawDeg = 0; ///< its target's heading, which is added to the yaw
    bool _started = false;
    bool _prepared = false; ///< it has been put behind its target, ready for the first tick
    POP_BUILT_IN_FIELDS(OkThirdPersonCamera, OkCamera, _yawDeg, _pitchDeg, _distance, _focusHeight,
                        _startYawDeg, _started)
};
