// A game to try your listener in. It is not marked.
#include "brakelistener.h"

class cGameBrake : public cGame {
public:
    cGameBrake() {
        pplayer()->setListener(new cListenerBrake);
        pplayer()->addForce(new cForceGravity(2, cVector(1, 0.3f)));
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameBrake>(argc, argv);
}
