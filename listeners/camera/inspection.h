#pragma once

#include "framework/avatar/camera.h"

/// A camera for examining a scene from outside, by zooming, panning and orbiting. It reads no input
/// itself: your code reads the mouse, finds the point under the cursor, and calls its methods.
/// Zooms and pans go farther when it is higher, so it suits both an overview and a close-up.
class OkInspectionCamera : public OkCamera {
    DECLARE_SERIAL(OkInspectionCamera)
public:
    /// The nearest that the camera comes to the point of a zoom or the pivot of an orbit, in units.
    static constexpr float MIN_REACH = 2;
    /// The camera's least height above an orbit's pivot, as a fraction of its distance from it.
    static constexpr float MIN_HEIGHT_FRACTION = 0.05f;
    static constexpr float DEFAULT_ZOOM_PER_NOTCH = 0.08f, DEFAULT_PAN_PER_PIXEL = 0.0018f;
    static constexpr float DEFAULT_MIN_SCALE = 5, DEFAULT_MAX_SCALE = 900;

    using OkCamera::OkCamera;
    void listen(float /*dt*/, const cController& /*controller*/) override {}
    bool capturesOnClick() const override { return false; }
    pop::KeyHints keyHints() const override { return {}; }

    /// The height of the ground, from which the camera's own height is measured.
    float getGroundHeight() const { return _groundHeight; }
    /// Sets the height of the ground, from which the camera's own is measured. The default is 0.
    void setGroundHeight(float height) { _groundHeight = height; }
    /// Sets the range of heights over which zooms and pans grow with the camera's height. The
    /// default is 5 to 900.
    void setScaleRange(float least, float most);
    /// Sets how far a notch of the wheel zooms, as a fraction of gestureScale(). The default is
    /// 0.08.
    void setZoomPerNotch(float share) { _zoomPerNotch = share; }
    /// Sets how far a pixel of dragging pans, as a fraction of gestureScale(). The default is
    /// 0.0018.
    void setPanPerPixel(float share) { _panPerPixel = share; }
    /// The length that zooms and pans are proportional to: the camera's height above the ground,
    /// clamped to the range that setScaleRange sets.
    float gestureScale() const;
    /// The camera's height above the ground.
    float viewDistance() const override;
    void setViewDistance(float distance) override;

    /// Moves the camera the way that it faces, by some notches of the wheel. Use it in place of
    /// zoomToward when the cursor is over nothing.
    void zoomAlongView(float notches);
    /// Moves the camera toward a point, by some notches of the wheel. The point stays at the same
    /// place on the screen.
    void zoomToward(const OkPoint& point, float notches);
    /// Slides the camera so that the scene follows a drag of `dx` pixels right and `dy` down.
    void panAcrossView(float dx, float dy);
    /// Swings the camera round a pivot, by angles in degrees. The pivot stays at the same place on
    /// the screen. It returns false, and does nothing, if the camera would end up too near the
    /// pivot or too low over it.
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
