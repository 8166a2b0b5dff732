#pragma once

#include "framework/math/realbox.h"

#include <optional>

namespace pop {

/// Polish for any camera. All of it is off at first. It changes what is shown, and not the camera's
/// own position and rotation, so it never changes how an avatar moves.
struct CameraEffects {
    /// When a view changes to this camera, the picture glides over in this time.
    Real blendSeconds = 0;
    /// In this time, the picture closes about two thirds of its gap to the camera. Try 0.1.
    Real dampingSeconds = 0;
    /// The target can move this far before the camera follows.
    Real deadZone = 0;
    /// The picture is never taken from outside this box.
    std::optional<cRealBox> confines = {};
    /// Moves in front of any visible wall or scenery that hides the target, ducks under a low
    /// ceiling, and eases out again.
    bool avoidWalls = false;

    void Serialize(CArchive& ar); ///< stores or loads it
};

} // namespace pop
