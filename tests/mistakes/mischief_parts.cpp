#include "tests/mistakes/mischief.h"

namespace mischief {
namespace {

void meddleWith(cCritter* self = nullptr) {
    if (current) current->meddle(self);
}

template <class Base> struct Imp : Base {
    using Base::Base;
    ~Imp() override { meddleWith(); }
    void update(CPopView* pview, Real dt) override {
        meddleWith(this);
        Base::update(pview, dt);
    }
    int collidesWith(cCritter* pother) override {
        meddleWith(pother);
        return Base::collidesWith(pother);
    }
    BOOL collide(cCritter* pother) override {
        meddleWith(pother);
        return Base::collide(pother);
    }
    void animate(Real dt) override {
        meddleWith(this);
        Base::animate(dt);
    }
    void draw(cGraphics* pgraphics, int flags) override {
        meddleWith(this);
        Base::draw(pgraphics, flags);
    }
    void die() override {
        meddleWith(this);
        Base::die();
    }
    void setTarget(cCritter* ptarget) override {
        Base::setTarget(ptarget);
        meddleWith(this);
    }
};

struct ImpListener : cListenerCar {
    void install(cCritter* pcritter) override { meddleWith(pcritter); }
    void listen(Real dt, cCritter* pcritter) override {
        cListenerCar::listen(dt, pcritter);
        meddleWith(pcritter);
    }
};

struct ImpSprite : cSpriteBubble {
    void animate(Real /*dt*/, cCritter* powner) override { meddleWith(powner); }
    void imagedraw(cGraphics* pgraphics, int flags) override {
        meddleWith();
        cSpriteBubble::imagedraw(pgraphics, flags);
    }
};

struct ImpForce : cForceGravity {
    cVector force(cCritter* pcritter) override {
        meddleWith(pcritter);
        return cForceGravity::force(pcritter);
    }
};

struct ImpCamera : OkThirdPersonCamera {
    void updateForTarget(const OkObject* target, float dt) override {
        meddleWith();
        OkThirdPersonCamera::updateForTarget(target, dt);
    }
};

struct ImpController : OkGroundController {
    void update(float dt, const OkInputState& input, OkObject& controlled) override {
        meddleWith(&controlled);
        OkGroundController::update(dt, input, controlled);
    }
};

} // namespace

cCritter* Game::newCritter() {
    switch (_dice.random(6)) {
    case 0: return new Imp<cCritterArmedRobot>(this);
    case 1: return new Imp<pop::Mover>(this);
    case 2: return new cCritterWall({-1, 0}, {1, 1}, 0.2f, this);
    case 3: return new cCritter(this);
    default: return new Imp<cCritter>(this);
    }
}

cListener* Game::newListener() {
    switch (_dice.random(7)) {
    case 0: return new cListenerViewerRide;
    case 1: return new cListenerCursor;
    case 2: return new cListenerHopper(anyReal());
    case 3: return nullptr;
    default: return new ImpListener;
    }
}

cSprite* Game::newSprite() {
    return _dice.randomBOOL() ? new ImpSprite : randomSprite(_dice.random(-2, 9));
}

cForce* Game::newForce() {
    switch (_dice.random(6)) {
    case 0: return new cForceObjectSpringRod(anyCritter(), 2);
    case 1: return new cForceDrag(anyReal());
    case 2: return new cForceClassEvade(1, 1, RUNTIME_CLASS(cCritter), TRUE);
    case 3: return new cForceObjectGravity(anyCritter());
    default: return new ImpForce;
    }
}

OkCamera* Game::newCamera() {
    if (_dice.randomBOOL(0.3f)) return new OkFirstPersonCamera;
    auto* camera = new ImpCamera;
    camera->effects() = {anyReal(), anyReal(), anyReal(), {}, true};
    return camera;
}

OkAvatarController* Game::newController() {
    return new ImpController;
}

} // namespace mischief
