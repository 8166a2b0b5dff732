#include "tests/support/town.h"

IMPLEMENT_SERIAL(test::Town, cGame, 0)

namespace test {

Town::Town() {
    setBorder(400, 400, 400);
    pplayer()->setMoveBox(border());
}

cCritter* Town::body(const cVector& position) {
    auto* critter = new cCritter(this);
    critter->setRadius(0.5f);
    critter->setMaxspeed(100);
    critter->setAttitudeToMotionLock(FALSE);
    critter->setAttitude(critter->upFrame().attitudeFor(0));
    critter->moveTo(position);
    processServiceRequests();
    return critter;
}

OkAvatar* Town::walker() {
    pplayer()->setAttitude(pplayer()->upFrame().attitudeFor(0));
    auto* avatar = new OkAvatar(pplayer(), new OkGroundController(6));
    OkCore::setActiveAvatar(avatar);
    return avatar;
}

void inBothFrames(const std::function<void(TownPlay&, Town&)>& check) {
    for (const cVector& up : {cVector::YAXIS, cVector::ZAXIS}) {
        TownPlay play;
        play.game().setUp(up);
        check(play, play.game());
    }
}

cVector pixelOf(const OkCamera& camera, const cVector& point) {
    double x = 0;
    double y = 0;
    CHECK(camera.pixelOfPoint(point, 800, 600, &x, &y));
    return cVector(x, y);
}

} // namespace test
