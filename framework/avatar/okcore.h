#pragma once

#include "framework/avatar/avatar.h"

/// Manages the current game's cameras and its active avatar. The keys 1 to 9 show the cameras in
/// the order that they were added, and 0 shows the view's own viewer.
class OkCore {
public:
    /// Adds a camera to the game, which takes ownership and deletes it later. The first camera that
    /// is added is shown at the start.
    static void addCamera(OkCamera* camera);
    /// Adds a camera to the game, taking ownership from a unique_ptr.
    static void addCamera(std::unique_ptr<OkCamera> camera) { addCamera(camera.release()); }
    /// Deletes all of the game's cameras. Avatars and controllers stop using them.
    static void clearCameras();
    /// The number of cameras that were added with OkCore::addCamera, and so have number keys.
    static int getCameraCount();
    /// The camera at an index, counted from 0 in the order added. It is null if the index is out of
    /// range.
    static OkCamera* getCameraAt(int index);
    /// The index of the first camera with this name, or -1 if there is none.
    static int findCamera(const std::string& name);

    /// The camera that the active view shows, or null if that shows its own viewer.
    static OkCamera* getCamera();
    /// The index of the camera that the active view shows, or -1 if that shows its own viewer.
    static int getCurrentCameraIndex();
    /// The camera that the view with this index shows, or null if that shows its own viewer.
    static OkCamera* getCameraOfView(int index);
    /// Makes the active view show the camera at this index. An index that is out of range is
    /// ignored.
    static void switchCamera(int index);
    /// Turns the camera that is shown right by `yawDeg` and up by `pitchDeg`, in degrees, and
    /// updates it at once.
    static void applyLook(float yawDeg, float pitchDeg);
    /// Zooms the camera that is shown by a number of mouse wheel notches, and updates it at once.
    /// Positive is closer.
    static void applyZoom(float notches);

    /// The avatar that the keys control, or null if there is none.
    static OkAvatar* getActiveAvatar();
    /// Chooses the avatar that the keys control, and that shared cameras follow. It does not change
    /// which camera is shown. Null means that no avatar is active.
    static void setActiveAvatar(OkAvatar* avatar);

    /// Sets whether each camera that is not being looked through is drawn, as a small pyramid.
    static void setShowGizmos(bool show);
    /// Whether cameras are drawn as small pyramids. The default is false.
    static bool getShowGizmos();
    /// Sets whether a click captures the mouse. With false, it does not, and avatars get the
    /// mouse's motion all the time.
    static void setPointerLockOnClick(bool lock);
};
