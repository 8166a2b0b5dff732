#pragma once

#include "framework/avatar/camera.h"

/// For examining a scene from outside. It holds only the sums: its caller reads the mouse, and
/// finds the point under the cursor. Each gesture grows with the height, so it suits both an
/// overview and a close-up.
class OkInspectionCamera : public OkCamera {
    DECLARE_SERIAL(OkInspectionCamera)
public:
    static constexpr float MIN_REACH = 2; ///< it comes no nearer to a point or a pivot
    static constexpr float MIN_HEIGHT_FRACTION = 0.05f; ///< of its distance, above a pivot
    static constexpr float DEFAULT_ZOOM_PER_NOTCH = 0.08f, DEFAULT_PAN_PER_PIXEL = 0.0018f;
    static constexpr float DEFAULT_MIN_SCALE = 5, DEFAULT_MAX_SCALE = 900;

    using OkCamera::OkCamera;
    void listen(float /*dt*/, const cController& /*controller*/) override {}
    bool capturesOnClick() const override { return false; }
    pop::KeyHints keyHints() const override { return {}; }

    /// What its own height is measured from.
    float getGroundHeight() const { return _groundHeight; }
    void setGroundHeight(float height) { _groundHeight = height; } ///< it starts at 0
    void setScaleRange(float least, float most); ///< the heights between which gestures grow
    void setZoomPerNotch(float share) { _zoomPerNotch = share; } ///< a share of gestureScale
    void setPanPerPixel(float share) { _panPerPixel = share; }   ///< a share of gestureScale
    /// Its height, kept within the scale's range.
    float gestureScale() const;
    /// Its height above the ground.
    float viewDistance() const override;
    void setViewDistance(float distance) override;

    /// For when the cursor is over nothing.
    void zoomAlongView(float notches);
    /// The point keeps its pixel.
    void zoomToward(const OkPoint& point, float notches);
    /// Pixels, right and down. The scene follows the drag.
    void panAcrossView(float dx, float dy);
    /// The pivot keeps its pixel. It returns false, and does nothing, if the camera would end up
    /// too near the pivot or too low over it.
    bool orbitAbout(const OkPoint& pivot, float yawDeg, float pitchDeg);

private:
    float _groundHeight = 0;
    float _leastScale = DEFAULT_MIN_SCALE;
    float _mostScale = DEFAULT_MAX_SCALE;
    float _zoomPerNotch = DEFAULT_ZOOM_PER_NOTCH;
    float _panPerPixel = DEFAULT_PAN_PER_PIXEL;
    POP_BUILT_IN_FIELDS(OkInspectionCamera, OkCamera, _groundHeight, _leastScale, _mostScale,
                        _zoomPerNotch, _panPerPixel)
};
