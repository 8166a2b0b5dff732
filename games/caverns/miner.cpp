#include "games/caverns/miner.h"

#include "games/caverns/caverns.h"
#include "games/caverns/enemies.h"

namespace {

constexpr Real secondsOfBlinking = 1.5f;
constexpr Real hardLanding = 8; ///< A fall at this many units/s raises dust.
constexpr COLORREF dustColor = RGB(226, 214, 196);

} // namespace

void cListenerMiner::listen(Real dt, cCritter* pcritter) {
    const auto* pminer = dynamic_cast<cCritterMiner*>(pcritter);
    if (pminer && pminer->isStandingStill())
        pcritter->setVelocity({0, pcritter->velocity().y()});
    else
        ListenerPlatformer::listen(dt, pcritter);
}

void cListenerMiner::onJump(cCritter* pcritter) {
    cCritter::playSound("jump.ogg");
    caverns::puff(pcritter->position() - cVector(0, 0.5f), dustColor, 4, 1.5f);
}

cCritterMiner::cCritterMiner(cGame* pgame, const std::string& sheet) : cCritter(pgame) {
    caverns::dress(*this, sheet, caverns::minerLayer);
    setBox(0.7f, 1);
    addForce(new cForceGravity(GRAVITY));
    setListener(new cListenerMiner);
    setCollideReach(0); // collidesWith need only be asked about what it touches
}

void cCritterMiner::reset() {
    cCritter::reset();
    _blinking.stop();
    _dazed.stop();
    setVisible(TRUE);
}

cGameCaverns& cCritterMiner::game() const {
    return dynamic_cast<cGameCaverns&>(*pgame());
}

bool cCritterMiner::isStandingStill() const {
    return _dazed.running() || game().isLeavingCave();
}

int cCritterMiner::collidesWith(cCritter* pother) {
    const bool isFriend = dynamic_cast<cCritterMiner*>(pother) != nullptr;
    const bool isEnemy = dynamic_cast<cCritterCaveEnemy*>(pother) != nullptr;
    if (isFriend || (isEnemy && isBlinking())) return cCollider::DONTCOLLIDE;
    return cCritter::collidesWith(pother);
}

void cCritterMiner::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    const cController& keys = *pgame()->pcontroller();
    _holdingjump = keys.keyon(VK_UP) || keys.keyon(VK_SPACE);

    if (onGround() && _fallspeed > hardLanding) {
        playSound("land.ogg");
        caverns::puff(feet(), dustColor, 7, 2.5f);
    }
    _fallspeed = onGround() ? 0 : -velocity().y();

    _dazed.tick();
    _blinking.tick();
    setVisible(std::fmod(_blinking.secondsLeft(), 0.25f) < 0.17f); // four blinks a second
    chooseClip();
}

void cCritterMiner::chooseClip() {
    pop::SpriteSheet& sheet = caverns::sheetOf(*this);
    const bool isRunning = std::abs(velocity().x()) > 0.5f;
    if (isRunning) sheet.setFlipped(velocity().x() < 0);

    if (game().isLeavingCave())
        sheet.play("cheer");
    else if (_blinking.secondsLeft() > secondsOfBlinking - 0.3f)
        sheet.play("hurt");
    else if (onGround() || pgame()->newgame())
        sheet.play(isRunning ? "run" : "idle");
    else
        sheet.play(velocity().y() > 0 ? "jump" : "fall");
}

void cCritterMiner::appearAt(const cVector& place) {
    moveTo(place);
    setVelocity({});
    _fallspeed = 0;
}

void cCritterMiner::launch(Real height) {
    // To rise by h against gravity g takes a speed of sqrt(2gh).
    setVelocity({velocity().x(), std::sqrt(2 * GRAVITY * height)});
}

void cCritterMiner::hurtBy(const cCritter& attacker) {
    if (isBlinking() || game().isLeavingCave()) return;
    _blinking.start(secondsOfBlinking);
    setVelocity({position().x() < attacker.position().x() ? -7.0f : 7.0f, 9});
    caverns::puff(position(), pop::palette::coral, 10, 5);
    game().loseHeart();
}

void cCritterMiner::perish() {
    if (game().isLeavingCave()) return;
    caverns::puff(position(), pop::palette::coral, 24, 7);
    _blinking.start(secondsOfBlinking);
    _dazed.start(0.6f);
    game().loseHeart();
    if (game().health() > 0) appearAt(game().checkpoint());
}
