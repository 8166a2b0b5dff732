// Lesson 1. A critter with a velocity moves by itself.
#include <popkit.h>

class cGameDrift : public cGame {
public:
    void seedCritters() override {
        auto* pcritter = new cCritter(this);
        pcritter->setSprite(new cSpriteIcon(IDB_EARTH));
        pcritter->moveTo(cVector(-5, 1));
        pcritter->setVelocity(cVector(2, 1));
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameDrift>(argc, argv);
}
