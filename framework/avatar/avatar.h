// An avatar joins a critter, a controller that moves it, and a rig of cameras that watch it.
#pragma once

#include "framework/avatar/camera.h"
#include "framework/avatar/inputstate.h"

/// Turns what the player asks into motion. To make your own, override update.
class OkAvatarController : public pop::Managed {
    DECLARE_SERIAL(OkAvatarController)
public:
    /// Called once a tick, before the critter moves. `dt` is in seconds. Set the critter's
    /// velocity, rather than its position, so that walls, gravity and platforms apply.
    virtual void update(float dt, const OkInputState& input, OkObject& controlled) = 0;
    /// Called instead while the avatar is not active. The base stops it, and lets it fall.
    virtual void rest(OkObject& controlled) { drive(controlled, {}); }
    /// If it says so, a click captures the mouse, whichever camera is shown.
    virtual bool usesMouse() const { return false; }
    /// What the F1 page says of its keys.
    virtual pop::KeyHints keyHints() const { return {}; }

    /// Sets the level part of a critter's velocity, whatever its maxspeed, and keeps the upward
    /// part.
    static void drive(OkObject& controlled, const cVector& velocity);
};

/// It belongs to its critter's game. Only the active avatar hears the keys, unless its critter has
/// controls of its own.
class OkAvatar : public pop::Managed {
    DECLARE_SERIAL(OkAvatar)
public:
    /// Adopts the controller, and gives the critter a listener that calls it. With no controller,
    /// the critter keeps the listener that it has, and the avatar is only a rig.
    explicit OkAvatar(OkObject* controlled = nullptr, OkAvatarController* controller = nullptr);
    /// Takes the controller from its unique_ptr.
    OkAvatar(OkObject* controlled, std::unique_ptr<OkAvatarController> controller)
        : OkAvatar(controlled, controller.release()) {}
    OkAvatar(const OkAvatar&) = delete;
    OkAvatar& operator=(const OkAvatar&) = delete;
    void Serialize(CArchive& ar) override;

    /// Null once it has died.
    OkObject* getControlledObject() const { return _controlled; }
    OkAvatarController* getController() const { return _controller; } ///< null if it has none
    /// Deletes the old one, unless it is the same.
    void setController(OkAvatarController* controller);
    /// Takes the controller from its unique_ptr.
    void setController(std::unique_ptr<OkAvatarController> controller) {
        setController(controller.release());
    }
    /// Hands the controller to the caller, who may swap it back in later.
    [[nodiscard]] OkAvatarController* releaseController();

    /// The camera follows this avatar, shown or not. One that is in several rigs follows the active
    /// avatar's. The game adopts it. Null is ignored.
    void addCamera(OkCamera* camera);
    bool hasCamera(const OkCamera* camera) const; ///< whether the camera is in its rig

    /// Runs the controller, and then updates the rig. A game's tick does both by itself.
    void update(float dt, const OkInputState& input);

private:
    pop::Ref<OkObject> _controlled;
    pop::Owned<OkAvatarController> _controller;
    std::vector<pop::Ref<OkCamera>> _rig;
};

namespace pop {

/// The listener that an avatar gives its critter.
class AvatarListener : public cListener {
    DECLARE_SERIAL(AvatarListener)
public:
    /// OkAvatar makes these by itself.
    explicit AvatarListener(OkAvatar* avatar = nullptr) : _avatar(avatar) {}
    void Serialize(CArchive& ar) override;
    /// Stands the critter upright, and lets it face one way while it moves another.
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    KeyHints keyHints(cCritter* pcritter) const override;
    OkAvatar* avatar() const { return _avatar; } ///< null once that has gone

private:
    Ref<OkAvatar> _avatar;
};

} // namespace pop
