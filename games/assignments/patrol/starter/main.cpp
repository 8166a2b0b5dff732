// A game to try your force in. It is not marked.
#include "patrolforce.h"

class cGamePatrol : public cGame {
public:
    cGamePatrol() {
        auto* ppatrol = new cForcePatrol;
        for (const cVector& place :
             {cVector(4, -2), cVector(4, 3), cVector(-4, 3), cVector(-3, -3)}) {
            ppatrol->addWaypoint(place);
            auto* pflag = new cCritter(this);
            pflag->psprite()->setColorStyle(pop::neon(pop::palette::amber));
            pflag->setRadius(0.15f);
            pflag->setSolid(FALSE);
            pflag->moveTo(place);
        }
        auto* pguard = new cCritter(this);
        pguard->setSprite(new cSpriteIcon(IDB_UFO));
        pguard->addForce(ppatrol);
        setPlayer(pguard);
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGamePatrol>(argc, argv);
}
