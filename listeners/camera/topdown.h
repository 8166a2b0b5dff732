#pragma once

#include "framework/avatar/camera.h"

/// A camera for a map view: it looks straight down on its target, with north at the top.
class OkTopDownCamera : public OkCamera {
    DECLARE_SERIAL(OkTopDownCamera)
public:
    /// Makes a camera that stays `heightAbove` units above its target. The size is in pixels.
    explicit OkTopDownCamera(const std::string& name = "", int width = 800, int height = 600,
                             float heightAbove = 400, float fovDegrees = 60);

    void prepare(const OkObject* target) override { OkTopDownCamera::updateForTarget(target, 0); }
    void updateForTarget(const OkObject* target, float dt) override;
    void look(float /*yawDeg*/, float /*pitchDeg*/) override {}
    void zoom(float notches) override;
    float viewDistance() const override { return _heightAbove; }
    void setViewDistance(float distance) override;
    bool capturesOnClick() const override { return false; }
    pop::KeyHints keyHints() const override { return {{{}, "The wheel zooms."}}; }

private:
    float _heightAbove = 0;
    float _fovDegrees;
    POP_BUILT_IN_FIELDS(OkTopDownCamera, OkCamera, _heightAbove, _fovDegrees)
};
