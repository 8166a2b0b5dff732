// Lesson 10. Any critter can carry another. Walk onto the raft with the arrows.
#include <popkit.h>

class cGameRiders : public cGame {
public:
    cGameRiders() {
        pplayer()->setListener(new cListenerArrow);
        pplayer()->moveTo(cVector(0, -3.5f));
        setBackgroundBitmap(IDB_WATER);

        auto* praft = new pop::Mover(cRealBox(4, 3), this);
        praft->setFillColor(CN_BROWN);
        praft->addWaypoint(cVector(3, 0), 1); // It waits there for 1 second.
        praft->addWaypoint(cVector(-3, 0), 1);
        praft->setMaxspeed(1.5f);
        praft->setSpin(0.4f);
        praft->setBoardOnContact(true); // A critter that touches it becomes a standing rider.

        // A seated rider keeps the offset at which it boards. Here the flower rides on the raft,
        // and the face rides on the flower.
        cCritter* pcarrier = praft;
        for (const int picture : {IDB_SPRING, IDB_FACE}) {
            auto* prider = new cCritter(this);
            prider->setSprite(new cSpriteIcon(picture));
            prider->moveTo(pcarrier->position() + cVector(1.1f, 0.7f));
            prider->makeServiceRequest("move_to_front"); // It is drawn on top of its carrier.
            pcarrier->addRider(prider, pop::Riding::seated);
            pcarrier = prider;
        }
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameRiders>(argc, argv);
}
