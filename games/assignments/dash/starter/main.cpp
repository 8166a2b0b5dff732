// A game to try your listener in. It is not marked.
#include "dashlistener.h"

class cGameDash : public cGame {
public:
    cGameDash() {
        auto* prunner = new cCritter(this);
        prunner->setSprite(new cSpriteIcon(IDB_FACE));
        prunner->setListener(new cListenerDash);
        setPlayer(prunner);
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameDash>(argc, argv);
}
