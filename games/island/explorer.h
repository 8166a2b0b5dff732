// The hero, with the controller that moves it and the camera that follows it.
#pragma once

#include <popkit.h>

class cCritterExplorer : public cCritter {
public:
    static constexpr Real HEIGHT = 1.3f;

    explicit cCritterExplorer(cGame* pgame = nullptr);
    void update(CPopView* pview, Real dt) override;
    void animate(Real dt) override;

    /// Puts it there, facing north.
    void startAt(const cVector& place);
    /// Throws it upward, at this many units a second.
    void bounce(Real speed) { setVelocity({velocity().x(), speed, velocity().z()}); }
    void cheer() { _cheering.start(2); }

private:
    pop::Ref<pop::SpriteModel> _pmodel;
    cVector _dryland;       ///< where it last stood safely, and where it comes back to from the sea
    Real _shownheading = 0; ///< in radians; the model turns to the critter's heading a little late
    pop::Timer _cheering;
    POP_FIELDS(cCritterExplorer, cCritter, _pmodel, _dryland, _shownheading, _cheering)
};

class cExplorerLegs : public OkGroundController {
public:
    cExplorerLegs() : OkGroundController(6) { setJumpHeight(1.7f); }

private:
    void onJump(OkObject& controlled) override;
    POP_FIELDS(cExplorerLegs, OkGroundController)
};

/// The plain arrow keys turn it too, since the explorer does not use them.
class cCameraExplorer : public OkThirdPersonCamera {
public:
    cCameraExplorer() : OkThirdPersonCamera("third", 800, 600, 7, 0.7f) {}
    void listen(float dt, const cController& keys) override;
    POP_FIELDS(cCameraExplorer, OkThirdPersonCamera)
};
