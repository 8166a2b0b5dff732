#include "games/island/things.h"

#include "games/island/island.h"

namespace {

const pop::Emitter glitter{.rate = 14,
                           .speed = 0.8f,
                           .area = {1, 1, 1},
                           .size = 0.18f,
                           .colors = {CN_WHITE, pop::palette::amber}};

pop::SpriteModel* newModel(const std::string& filename, const std::string& clip, Real height) {
    auto* pmodel = new pop::SpriteModel(filename);
    pmodel->setHeight(height);
    pmodel->play(clip);
    return pmodel;
}

} // namespace

cCritterDoubloon::cCritterDoubloon(cGame* pgame) : cCritter(pgame) {
    setSprite(newModel("coin.glb", "Spin", 0.7f));
    setSolid(FALSE);
}

void cCritterDoubloon::onTouch(cCritter* pother) {
    if (pother != pplayer()) return;
    pother->addScore(10);
    playSound("Ding");
    glitter.burst(position(), 10);
    die();
}

cCritterSunStar::cCritterSunStar(cGame* pgame) : cCritter(pgame) {
    setSprite(newModel("star.glb", "Spin", 1.2f));
    setSolid(FALSE);
}

void cCritterSunStar::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    glitter.emit(position());
}

void cCritterSunStar::onTouch(cCritter* pother) {
    auto* pexplorer = dynamic_cast<cCritterExplorer*>(pother);
    if (!pexplorer) return;
    pexplorer->addScore(100);
    pexplorer->cheer();
    playSound("Tada");
    pop::burst(position(), pop::palette::amber, 0.8f);
    dynamic_cast<cGameIsland&>(*pgame()).findStar();
    die();
}

cCritterCrab::cCritterCrab(cGame* pgame, const cVector& home) : cCritter(pgame), _home(home) {
    setSprite(newModel("crab.glb", "Scuttle", 0.6f));
    setBox(0.8f, 0.6f);
    setMaxspeed(4);
    addForce(new cForceGravity);
    moveTo(home);
}

void cCritterCrab::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    if (position().y() < -1) die(); // it has been pushed into the sea
    _resting.tick();
    const pop::UpFrame frame = upFrame();
    const cVector toHome = frame.level(_home - position());
    const bool chasing = pplayer()->distanceTo(_home) < 4 && !_resting.running();
    // At 1.5 from its home, it goes straight round. Nearer or farther, it also veers back.
    const cVector round = toHome.direction() * frame.up() + (toHome - 1.5f * toHome.direction());
    const cVector way = (chasing ? frame.level(directionTo(pplayer())) : round).direction();
    setVelocity((chasing ? 3 : 1.2f) * way + velocity().y() * frame.up());
    // It walks sideways, as crabs do, unless it is chasing.
    setAttitude(frame.attitudeFor(frame.headingOf(way).value_or(0) + (chasing ? 0 : pop::pi / 2)));
}

void cCritterCrab::onTouch(cCritter* pother) {
    auto* pexplorer = dynamic_cast<cCritterExplorer*>(pother);
    if (!pexplorer) return;
    if (pexplorer->pground() == this) {
        pexplorer->addScore(30);
        pexplorer->bounce(9);
        playSound("Pop");
        pop::burst(position(), pop::palette::coral);
        die();
    } else if (!_resting.running()) {
        pexplorer->addScore(-std::min(pexplorer->score(), 20));
        pexplorer->bounce(4);
        playSound("Bonk");
        glitter.burst(pexplorer->position(), 20);
        _resting.start(2);
    }
}
