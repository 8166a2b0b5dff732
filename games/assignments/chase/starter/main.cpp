// A game to try your camera in. The arrows drive, and the wheel zooms. It is not marked.
#include "chasecamera.h"

class cGameChase : public cGame {
public:
    cGameChase() {
        setBorder(30, 30);
        setWrapflag(cCritter::BOUNCE);
        pskybox()->setSideTexture(LOZ, IDB_TILES, 8);
        pplayer()->setMoveBox(border());
        pplayer()->setListener(new cListenerCar);
        auto* pcamera = new cCameraChase;
        pcamera->setPosition(0, -12, 8);
        pcamera->lookAt(pplayer()->position());
        pcamera->follow(pplayer());
        OkCore::addCamera(pcamera);
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameChase>(argc, argv);
}
