// Lesson 9. A camera of your own places itself once a tick. This one is a drone that circles its
// target. W, A, S and D move the player, and the keys 1 and 2 choose a camera.
#include <popkit.h>

class cCameraDrone : public OkCamera {
public:
    cCameraDrone() : OkCamera("drone") {}

    void updateForTarget(const OkObject* target, float dt) override {
        if (!target) return;
        _angle += 0.4f * dt;
        // The offset is written as (west, up, north). toWorld converts it to this world's axes.
        const cVector offset(_distance * pop::math::sin(_angle), _distance / 2,
                             _distance * pop::math::cos(_angle));
        setPosition(target->position() + upFrame().toWorld(offset));
        lookAt(target->position());
    }
    void zoom(float notches) override { _distance = std::clamp(_distance - notches, 3.0f, 30.0f); }

private:
    Real _angle = 0;    ///< How far round its circle the drone has gone, in radians.
    Real _distance = 8; ///< The circle's radius, in units.
};

class cGameDrone : public cGame {
public:
    cGameDrone() {
        _spritetype = ST_MESHSKIN;
        setBackgroundBitmap(IDB_GRASS);
        OkCore::setActiveAvatar(new OkAvatar(pplayer(), new OkGroundController(4)));
        OkCore::addCamera(new cCameraDrone);
        OkCore::addCamera(new OkTopDownCamera("top", 800, 600, 14));
        for (const int index : {0, 1}) OkCore::getCameraAt(index)->effects().blendSeconds = 1;
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameDrone>(argc, argv);
}
