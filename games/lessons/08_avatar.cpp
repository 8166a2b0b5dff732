// Lesson 8. An avatar's controller is told what the player wants, and moves a critter to suit. This
// one skates: W pushes, and A and D turn. With no key held, the skater glides on.
#include <popkit.h>

class cSkateController : public OkAvatarController {
public:
    void update(float dt, const OkInputState& input, OkObject& skater) override {
        _heading += 2.5f * dt * (input.strafeLeft - input.strafeRight);
        _speed += dt * (input.forward ? 8 - _speed : -0.4f * _speed);
        skater.setAttitude(skater.upFrame().attitudeFor(_heading));
        // drive sets the velocity and not the position, so walls still stop the skater.
        drive(skater, _speed * skater.attitudeTangent());
    }

private:
    Real _heading = 0; ///< The way that the skater faces, in radians to the left of north.
    Real _speed = 0;   ///< In units/s.
};

class cGameRink : public cGame {
public:
    cGameRink() {
        setBorder(cVector(-12, 0, -12), cVector(12, 6, 12)); // In a 3D world, +y is up.
        setWrapflag(cCritter::CLAMP);
        pskybox()->setSideTexture(LOY, IDB_TILES, 6);
        plightingmodel()->setSun(cVector(1, -2, 1));
        plightingmodel()->setShadows(TRUE);

        auto* pskater = new cCritter(this);
        pskater->setSprite(new cSpriteQuakeAlien);
        setPlayer(pskater);
        pskater->moveTo(cVector(0, 0, -6));
        OkCore::setActiveAvatar(new OkAvatar(pskater, new cSkateController));
        OkCore::addCamera(new OkThirdPersonCamera("third", 800, 600, 7, 0.5f));
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameRink>(argc, argv);
}
