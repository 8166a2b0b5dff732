// Lesson 7. The viewer is a critter too, so a listener can move it. This one looks ahead of the
// car.
#include <popkit.h>

class cListenerLookAhead : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pviewer) override {
        const cCritter* pcar = pviewer->pplayer();
        cVector gap = pcar->position() + 0.5f * pcar->velocity() - pviewer->position();
        gap.setZ(0); // it keeps its height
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
        pviewer->zoom(3);
        pviewer->setListener(new cListenerLookAhead);
        pviewer->setAttitudeToMotionLock(FALSE); // or it would look the way that it moves
        pviewer->setMaxspeed(1000);
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameLookAhead>(argc, argv);
}
