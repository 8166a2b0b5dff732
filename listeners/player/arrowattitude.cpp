#include "listeners/player/arrowattitude.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerArrowAttitude, cListener, 0)

void cListenerArrowAttitude::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();

    cVector direction;
    if (pcontroller->keyonplain(VK_LEFT)) direction = pcritter->attitudeNormal();
    if (pcontroller->keyonplain(VK_RIGHT)) direction = -pcritter->attitudeNormal();
    if (pcontroller->keyonplain(VK_PAGEDOWN)) direction = -pcritter->attitudeTangent();
    if (pcontroller->keyonplain(VK_PAGEUP)) direction = pcritter->attitudeTangent();
    if (pcritter->in3DWorld()) {
        if (pcontroller->keyonplain(VK_DOWN)) direction = -pcritter->attitudeBinormal();
        if (pcontroller->keyonplain(VK_UP)) direction = pcritter->attitudeBinormal();
    }

    pcritter->setAcceleration(cVector::ZEROVECTOR);
    pcritter->setVelocity(pcritter->maxspeed() * direction);
}

pop::KeyHints cListenerArrowAttitude::keyHints(cCritter* pcritter) const {
    pop::KeyHints hints = {{{VK_LEFT, VK_RIGHT}, "sidestep"},
                           {{VK_PAGEUP, VK_PAGEDOWN}, "go ahead and back"}};
    if (pcritter->in3DWorld()) hints.push_back({{VK_UP, VK_DOWN}, "rise and sink"});
    return hints;
}
