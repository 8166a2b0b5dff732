#pragma once

#include "framework/avatar/camera.h"

/// A camera that orbits a point above its target. It starts behind the target, but does not swing
/// round when the target turns.
class OkThirdPersonCamera : public OkCamera {
    DECLARE_SERIAL(OkThirdPersonCamera)
public:
    /// Makes a camera that looks, from `distance` units away, at a point `focusHeight` units above
    /// its target. The size is in pixels.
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
    /// Puts the camera at a place on its orbit. The angles are in degrees. At yaw 0 it looks north.
    /// The pitch is clamped to -89..30, and a negative one looks down.
    void setOrbit(float yawDeg, float pitchDeg, float distance) override;
    float orbitYawDeg() const override;
    float orbitPitchDeg() const override { return _pitchDeg; }
    float orbitDistance() const override { return _distance; }

private:
    float _yawDeg = 0;
    float _pitchDeg = -20;
    float _distance;
    float _focusHeight;
    /// The target's heading at the start, which is added to the yaw.
    float _startYawDeg = 0;
    bool _started = false;
    /// Whether the camera has been put behind its target, ready for the first tick.
    bool _prepared = false;
    POP_BUILT_IN_FIELDS(OkThirdPersonCamera, OkCamera, _yawDeg, _pitchDeg, _distance, _focusHeight,
                        _startYawDeg, _started)
};
