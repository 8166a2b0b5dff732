#include "listeners/player/arrow.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerArrow, cListener, 0)

void cListenerArrow::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();

    // The last key in this list wins, so there are no diagonals.
    cVector direction;
    if (pcontroller->keyonplain(VK_LEFT)) direction = -cVector::XAXIS;
    if (pcontroller->keyonplain(VK_RIGHT)) direction = cVector::XAXIS;
    if (pcontroller->keyonplain(VK_DOWN)) direction = -cVector::YAXIS;
    if (pcontroller->keyonplain(VK_UP)) direction = cVector::YAXIS;
    if (pcritter->in3DWorld()) {
        if (pcontroller->keyonplain(VK_PAGEDOWN)) direction = -cVector::ZAXIS;
        if (pcontroller->keyonplain(VK_PAGEUP)) direction = cVector::ZAXIS;
    }

    pcritter->setAcceleration(cVector::ZEROVECTOR);
    pcritter->setVelocity(pcritter->maxspeed() * direction);
    if (!direction.isZero() && pcritter->attitudetomotionlock())
        pcritter->copyMotionMatrixToAttitudeMatrix();
}

pop::KeyHints cListenerArrow::keyHints(cCritter* pcritter) const {
    pop::KeyHints hints = {{pop::arrowKeys(), "move"}};
    if (pcritter->in3DWorld()) hints.push_back({{VK_PAGEUP, VK_PAGEDOWN}, "move along z"});
    return hints;
}
