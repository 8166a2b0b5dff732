// An avatar joins a critter, a controller that moves it, and a *rig*: the cameras that follow it.
#pragma once

#include "framework/avatar/camera.h"
#include "framework/avatar/inputstate.h"

/// Turns the player's input into an avatar's motion. To make your own, override update.
class OkAvatarController : public pop::Managed {
    DECLARE_SERIAL(OkAvatarController)
public:
    /// Override this to move the critter. It is called once a tick, before the critter moves, with
    /// `dt` in seconds. Set the critter's velocity, rather than its position, so that walls,
    /// gravity and platforms apply.
    virtual void update(float dt, const OkInputState& input, OkObject& controlled) = 0;
    /// Called instead of update while the avatar is not the active one. The base version stops the
    /// critter's horizontal motion, but lets it fall.
    virtual void rest(OkObject& controlled) { drive(controlled, {}); }
    /// Return true if this controller reads the mouse. A click then captures the mouse, whichever
    /// camera is shown.
    virtual bool usesMouse() const { return false; }
    /// Returns the keys that this controller uses, and what each does, for the F1 help page.
    virtual pop::KeyHints keyHints() const { return {}; }

    /// Sets the horizontal part of a critter's velocity, in units/s, even above its maxspeed. The
    /// vertical part is kept, so that the critter still jumps and falls.
    static void drive(OkObject& controlled, const cVector& velocity);
};

/// Joins a critter, a controller that moves it, and a *rig*: the cameras that follow it. The
/// critter's game owns the avatar, and deletes it later. Only the active avatar gets the keys (see
/// OkCore::setActiveAvatar), unless its critter was given its own with setControls.
class OkAvatar : public pop::Managed {
    DECLARE_SERIAL(OkAvatar)
public:
    /// Makes an avatar for the critter `controlled`. It takes ownership of the controller, and
    /// gives the critter a listener that calls it. With a null controller, the critter keeps its
    /// own listener, and the avatar only holds cameras.
    explicit OkAvatar(OkObject* controlled = nullptr, OkAvatarController* controller = nullptr);
    /// Makes an avatar for the critter `controlled`, taking ownership of the controller from a
    /// unique_ptr.
    OkAvatar(OkObject* controlled, std::unique_ptr<OkAvatarController> controller)
        : OkAvatar(controlled, controller.release()) {}
    OkAvatar(const OkAvatar&) = delete;
    OkAvatar& operator=(const OkAvatar&) = delete;
    void Serialize(CArchive& ar) override;

    /// The avatar's critter, or null if that has been deleted.
    OkObject* getControlledObject() const { return _controlled; }
    /// The controller that moves the avatar's critter, or null if there is none.
    OkAvatarController* getController() const { return _controller; }
    /// Replaces the controller. The avatar takes ownership of the new one, and deletes the old one
    /// unless they are the same.
    void setController(OkAvatarController* controller);
    /// Replaces the controller, taking ownership of the new one from a unique_ptr.
    void setController(std::unique_ptr<OkAvatarController> controller) {
        setController(controller.release());
    }
    /// Removes the controller without deleting it, and returns it. The caller then owns it, and may
    /// give it back later with setController.
    [[nodiscard]] OkAvatarController* releaseController();

    /// Makes a camera follow this avatar, whether or not it is being shown. A camera that is added
    /// to several avatars follows the active one. The game takes ownership of the camera, and
    /// deletes it later. A null pointer is ignored.
    void addCamera(OkCamera* camera);
    /// Whether the camera was added to this avatar with addCamera.
    bool hasCamera(const OkCamera* camera) const;

    /// Calls the controller's update, and then updates the avatar's cameras. You need not call it,
    /// because the game does both in each tick.
    void update(float dt, const OkInputState& input);

private:
    pop::Ref<OkObject> _controlled;
    pop::Owned<OkAvatarController> _controller;
    std::vector<pop::Ref<OkCamera>> _rig;
};

namespace pop {

/// The listener that an OkAvatar gives its critter. It passes the input to the avatar's controller.
class AvatarListener : public cListener {
    DECLARE_SERIAL(AvatarListener)
public:
    /// Makes a listener for an avatar. OkAvatar does this for you.
    explicit AvatarListener(OkAvatar* avatar = nullptr) : _avatar(avatar) {}
    void Serialize(CArchive& ar) override;
    /// Stands the critter upright, and lets it face one way while it moves another.
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    KeyHints keyHints(cCritter* pcritter) const override;
    /// The avatar that this listener works for, or null if that has been deleted.
    OkAvatar* avatar() const { return _avatar; }

private:
    Ref<OkAvatar> _avatar;
};

} // namespace pop
