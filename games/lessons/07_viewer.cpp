// Lesson 7. The viewer, which the picture is taken from, is a critter too. So a listener can move
// it. This one looks ahead of the car, which you drive with the arrows.
#include <popkit.h>

class cListenerLookAhead : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pviewer) override {
        const cCritter* pcar = pviewer->pplayer();
        // The goal is the place where the car will be in half a second.
        cVector gap = pcar->position() + 0.5f * pcar->velocity() - pviewer->position();
        gap.setZ(0); // The viewer stays at the same distance above the world.
        pviewer->setVelocity(4 * gap);
    }
};

class cGameLookAhead : public cGame {
public:
    cGameLookAhead() {
        setBorder(60, 45);
        setWrapflag(cCritter::BOUNCE);
        pplayer()->setMoveBox(_border);
        pplayer()->setListener(new cListenerCar);
        pplayer()->setMaxspeed(10);
        _seedcount = COUNTHUGE;
        _spritetype = ST_BUBBLES;
    }

    void initializeViewpoint(cCritterViewer* pviewer) override {
        cGame::initializeViewpoint(pviewer);
        pviewer->zoom(3); // This makes everything look three times as large.
        pviewer->setListener(new cListenerLookAhead);
        pviewer->setAttitudeToMotionLock(FALSE); // Otherwise it would face the way it moves.
        pviewer->setMaxspeed(1000);
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameLookAhead>(argc, argv);
}
