// Which camera one view shows, and the glide from the one before.
#pragma once

#include "framework/avatar/camera.h"

namespace pop {

class Screen {
public:
    /// Null is the view's own viewer.
    void show(OkCamera* camera);
    void forgetChoice() { _showsOwnViewer = false; }
    /// Until one has been chosen, or if that has gone, it is the game's first camera.
    OkCamera* shown(OkCamera* first) const {
        return _showsOwnViewer ? nullptr : _chosen ? _chosen.get() : first;
    }
    /// The eye that is between two cameras. Null unless a blend is under way.
    CameraEye* blendingEye() const { return _blendElapsed < _blendSeconds ? _eye.get() : nullptr; }

    /// Call it after the cameras and the view's own viewer have moved.
    void advance(Real dt, OkCamera* camera, const cCritterViewer& ownViewer);
    void endBlend(OkCamera* camera);
    void Serialize(CArchive& ar);

    Ref<cCritter> followed; ///< what CPopView::follow was given

private:
    Ref<OkCamera> _chosen;
    bool _showsOwnViewer = false;

    Ref<OkCamera> _lastShown;
    std::optional<CameraPose>
        _lastPose; ///< nothing after a flat view, which cannot be blended from
    CameraPose _blendFrom;
    Real _blendElapsed = 0;
    Real _blendSeconds = 0;
    std::unique_ptr<CameraEye> _eye;
};

} // namespace pop
