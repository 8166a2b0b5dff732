#include "games/flock/flock.h"

namespace {
constexpr Real glideSpeed = 12;
constexpr Real diveSpeed = 38;
constexpr Real diveSeconds = 0.5f;
constexpr Real restSeconds = 2; ///< from the start of one dive to the next
} // namespace

void cListenerHawk::listen(Real dt, cCritter* pcritter) {
    constexpr Real radiansASecond = 3;
    const cController& keys = *pcritter->pgame()->pcontroller();
    pcritter->yaw(radiansASecond * dt * (keys.keyonplain(VK_LEFT) - keys.keyonplain(VK_RIGHT)));
    auto* phawk = dynamic_cast<cCritterHawk*>(pcritter);
    if (phawk && keys.keyonplain(VK_SPACE)) phawk->dive();
}

pop::KeyHints cListenerHawk::keyHints(cCritter* /*pcritter*/) const {
    return {{{VK_LEFT, VK_RIGHT}, "turn"}, {{VK_SPACE}, "dive"}};
}

cCritterHawk::cCritterHawk(cGame* pownergame) : cCritter(pownergame) {
    setListener(new cListenerHawk);
    setSprite(new cPolygon({{3, 0},
                            {1.4f, 0.7f},
                            {-1.2f, 3.4f},
                            {-0.7f, 0.6f},
                            {-2.6f, 0.9f},
                            {-2.6f, -0.9f},
                            {-0.7f, -0.6f},
                            {-1.2f, -3.4f},
                            {1.4f, -0.7f}}));
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    setRadius(2.2f);
    setMaxspeed(diveSpeed);
    setCollideReach(0);
}

void cCritterHawk::reset() {
    cCritter::reset();
    _dive.stop();
    _rest.stop();
}

void cCritterHawk::dive() {
    if (_rest.running()) return;
    _dive.start(diveSeconds);
    _rest.start(restSeconds);
}

Real cCritterHawk::strength() const {
    return 1 - _rest.secondsLeft() / restSeconds;
}

void cCritterHawk::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (dt == 0) return;
    _dive.tick();
    _rest.tick();
    setSpeed(_dive.running() ? diveSpeed : glideSpeed);
    if (!_dive.running()) return;

    pop::spark(_position, -_velocity / 8, pop::palette::amber, 1.5f);
    const cCritterArray caught = pownerbiota()->neighbors(this, 1.5f, RUNTIME_CLASS(cCritterBoid));
    for (cCritter* pbird : caught) {
        pop::burst(pbird->position(), pbird->psprite()->fillColor(), 1);
        pbird->die();
    }
    addScore(caught.GetSize());
    if (caught.GetSize() > 0) playSound("Pop");
}
