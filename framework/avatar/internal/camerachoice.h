// Which camera one view shows, and the glide from the one before.
#pragma once

#include "framework/avatar/camera.h"
#include "framework/avatar/internal/eyeholder.h"

namespace pop {

class CameraChoice {
public:
    /// Null is the view's own viewer.
    void show(OkCamera* camera);
    void forgetChoice() { _showsOwnViewer = false; }
    /// Until one has been chosen, or if that has gone, it is the game's first camera.
    OkCamera* shown(OkCamera* first) const {
        return _showsOwnViewer ? nullptr : _chosen ? _chosen.get() : first;
    }
    /// The eye that is between two cameras. Null unless a blend is under way.
    CameraEye* blendingEye() const {
        return _eyeHolder && _blendElapsed < _blendSeconds ? _eyeHolder->eye() : nullptr;
    }

    /// Call it after the cameras and the view's own viewer have moved.
    void advance(Real dt, OkCamera* camera, const cCritterViewer& ownViewer);
    void endBlend(OkCamera* camera);
    void Serialize(CArchive& ar);

    Ref<cCritter> followed; ///< what CPopView::follow was given

private:
    CameraEye& eye();

    Ref<OkCamera> _chosen;
    bool _showsOwnViewer = false;

    Ref<OkCamera> _lastShown;
    /// Nothing after a flat view, which cannot be blended from.
    std::optional<CameraPose> _lastPose;
    CameraPose _blendFrom;
    Real _blendElapsed = 0;
    Real _blendSeconds = 0;
    std::unique_ptr<EyeHolder> _eyeHolder; ///< made by the first blend
};

} // namespace pop
