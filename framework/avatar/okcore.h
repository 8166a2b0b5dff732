#pragma once

#include "framework/avatar/avatar.h"

/// The current game's cameras and its active avatar. The keys 1 to 9 show the cameras in the order
/// that they were added, and 0 shows the view's own viewer.
class OkCore {
public:
    /// Adopts the camera. The first one is shown at the start.
    static void addCamera(OkCamera* camera);
    /// Takes the camera from its unique_ptr.
    static void addCamera(std::unique_ptr<OkCamera> camera) { addCamera(camera.release()); }
    /// Deletes them all. Rigs and controllers forget them.
    static void clearCameras();
    static int getCameraCount(); ///< of those that have number keys
    /// Null if the index is out of range.
    static OkCamera* getCameraAt(int index);
    /// The index of the first with this name, or -1.
    static int findCamera(const std::string& name);

    /// The one that the active view shows. Null, and index -1, for the view's own viewer.
    static OkCamera* getCamera();
    static int getCurrentCameraIndex();          ///< that of getCamera
    static OkCamera* getCameraOfView(int index); ///< null if that view shows its own viewer
    /// An index that is out of range is ignored.
    static void switchCamera(int index);
    // These go to the camera that is shown, and update it at once.
    static void applyLook(float yawDeg, float pitchDeg); ///< degrees, right and up
    static void applyZoom(float notches);                ///< positive is closer

    static OkAvatar* getActiveAvatar(); ///< the one that hears the keys, or null
    /// Swaps the controls and the rig, and not the camera that is shown. It may be null.
    static void setActiveAvatar(OkAvatar* avatar);

    /// Draws each camera that is not being looked through, as a little pyramid.
    static void setShowGizmos(bool show);
    static bool getShowGizmos(); ///< it starts off
    /// With this off, a click does not capture the mouse, and avatars get its motion all the time.
    static void setPointerLockOnClick(bool lock);
};
