// One game's cameras and avatars. OkCore is the public face of this.
#pragma once

#include "framework/avatar/avatar.h"
#include "framework/avatar/internal/camerachoice.h"

namespace pop {

class Hash;
class World;

class CameraRegistry : public Managed {
public:
    static constexpr int mostViews = 4;

    static CameraRegistry& of(const cGame& game);
    /// The current game's. Null while no game is alive.
    static CameraRegistry* current();
    explicit CameraRegistry(World& world) : _world(world) {}

    void adopt(OkAvatar& avatar);
    void adopt(OkCamera& camera);
    /// Also gives it the next number key.
    void addNumbered(OkCamera& camera);
    void clearCameras();
    std::vector<OkCamera*> numbered() const;
    /// Any camera of the game, with a number or not. Null if none has the name.
    OkCamera* named(const std::string& name) const;
    std::vector<std::string> names() const;

    const OwnedArray<OkCamera>& cameras() const { return _cameras; }
    const OwnedArray<OkAvatar>& avatars() const { return _avatars; }

    /// Null for the view's own viewer.
    OkCamera* shownIn(int view) const;
    OkCamera* activeCamera() const { return shownIn(activeView); }
    CameraChoice& choiceOf(int view) { return _choices.at(view); }
    /// The avatar whose rig it is in, or else the active one.
    OkAvatar* avatarFor(const OkCamera* camera) const;
    cCritter* targetOf(const OkCamera& camera) const;
    bool capturesOnClick() const;

    void beginTick();
    /// Puts in place those cameras that have had no update yet.
    void prepareCameras();
    /// Each eye listens; PHYSICS_PROCESS is fired, with the game's dt; then each camera updates.
    void step(Real gameDt);
    /// An update that takes no time.
    void refresh(OkCamera& camera) const;
    void drawGizmos(cGraphics& graphics, const OkCamera* shown) const;
    void addToHash(Hash& hash) const;

    /// Before the game is stored or loaded, so that its critters can point at these.
    void introduce(CArchive& ar);
    void Serialize(CArchive& ar) override;

    Ref<OkAvatar> activeAvatar;
    int activeView = 0;
    bool showGizmos = false;
    bool pointerLockOnClick = true;

private:
    World& _world;
    OwnedArray<OkCamera> _cameras;
    OwnedArray<OkAvatar> _avatars;
    std::vector<Ref<OkCamera>> _numbered;
    std::array<CameraChoice, mostViews> _choices;
};

} // namespace pop
