#pragma once

#include "framework/math/realbox.h"

#include <optional>

namespace pop {

/// Optional effects for any camera; see OkCamera::effects. All are off by default. They change what
/// is shown, but not the camera's own position and rotation, so they never change how an avatar
/// moves.
struct CameraEffects {
    /// How long, in seconds, the picture takes to move over when a view switches to this camera. At
    /// 0 it switches at once.
    Real blendSeconds = 0;
    /// Smooths the camera's motion. In this many seconds, the picture covers about two thirds of
    /// the way to the camera. Try 0.1; 0 turns it off.
    Real dampingSeconds = 0;
    /// How far the target can move, in world units, before the camera follows.
    Real deadZone = 0;
    /// If set, the picture is always drawn from a point inside this box.
    std::optional<cRealBox> confines = {};
    /// If true, the camera moves in front of any visible wall or scenery that hides the target, and
    /// ducks under a low ceiling. It moves back smoothly afterwards.
    bool avoidWalls = false;

    /// Saves or loads these settings.
    void Serialize(CArchive& ar);
};

} // namespace pop
