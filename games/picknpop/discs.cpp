// PickNPop's peanuts and jewels.
#include "games/picknpop/picknpop.h"

namespace {
constexpr Real driftSpeed = 0.6f;
constexpr Real discDepth = 0.04f;
} // namespace

cCritterPeanut::cCritterPeanut(cGame* pownergame, Real z) : cCritter(pownergame) {
    psprite()->setColorStyle(cColorStyle(TRUE, TRUE, CN_WHITE, RGB(176, 150, 110), 1.5f));
    psprite()->pcolorstyle()->setGlow(0.001f); // In 3D, only a line that glows is drawn.
    randomizeRadius(0.8f, 1.3f);
    setPrismDz(discDepth);
    setValue(15);
    setWrapflag(BOUNCE);
    _position.setZ(z);
    confineTo(cGamePickNPop::packingBox());
    randomizePosition();
    setMaxspeed(driftSpeed);
    randomizeVelocity(driftSpeed / 2, driftSpeed, TRUE);
}

void cCritterPeanut::confineTo(const cRealBox2& box) {
    const cVector level(0, 0, _position.z());
    setMoveBox({box.locorner() + level, box.hicorner() + level});
}

void cCritterPeanut::die() {
    playSound(value() > 0 ? "Pop" : "Error");
    pop::burst(position(), psprite()->lineColor(), radius() / 2);
    pplayer()->addScore(value());
    cCritter::die();
}

cCritterJewel::cCritterJewel(cGame* pownergame, Real z, COLORREF color)
    : cCritterPeanut(pownergame, z) {
    _defaultprismdz = discDepth;
    setSprite(new cSpriteBubble);
    psprite()->setFillColor(color);
    psprite()->setLineColor(pop::mixColors(color, CN_BLACK, 0.4f));
    setRadius(0.5f);
    setValue(-50);
}

int cCritterJewel::dragTo(const cVector& position, Real dt) {
    _state = State::carried;
    confineTo(pgame()->border());
    setDragBox(moveBox());
    return cCritterPeanut::dragTo(position, dt);
}

void cCritterJewel::update(CPopView* pactiveview, Real dt) {
    cCritterPeanut::update(pactiveview, dt);
    const auto isWithin = [&](const cRealBox2& box) {
        return box.innerBox(radius()).inside(cVector2(position()));
    };
    if (_state == State::carried && pgame()->pFocus() != this) {
        if (isWithin(cGamePickNPop::targetBox())) return deliver();
        _state = State::flyingBack;
        setMaxspeed(14);
        setVelocity(maxspeed() *
                    cVector2(cGamePickNPop::packingBox().center() - position()).direction());
    }
    if (_state == State::flyingBack && isWithin(cGamePickNPop::packingBox())) {
        _state = State::packed;
        confineTo(cGamePickNPop::packingBox());
        setMaxspeed(driftSpeed);
        setSpeed(driftSpeed);
    }
}

void cCritterJewel::deliver() {
    _state = State::delivered;
    pplayer()->addScore(100);
    playSound("Ding");

    auto pstar = std::make_unique<cPolygon>();
    pstar->setStarPolygon(5, 0.5f, {}, 0.7f);
    pstar->setColorStyle(*psprite()->pcolorstyle());
    setSprite(std::move(pstar));
    confineTo(cGamePickNPop::targetBox());
    setSpeed(0);
    setAttitudeToMotionLock(FALSE);
    setSpin(1.5f);
}

void cCritterJewel::die() {
    if (!delivered()) cCritterPeanut::die();
}
