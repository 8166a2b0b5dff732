// Lesson 3. A force pushes a critter in every tick. This one pulls toward the pointer.
#include <popkit.h>

class cForceLure : public cForce {
public:
    // Popkit calls this once a tick, and divides the sum of a critter's forces by its mass.
    cVector force(cCritter* pcritter) override {
        const cVector toPointer = pcritter->pgame()->cursorpos() - pcritter->position();
        // Multiplying by the mass gives moths of every size the same acceleration, 8 units/s².
        return 8 * pcritter->mass() * toPointer.direction();
    }
};

class cGameMoths : public cGame {
public:
    cGameMoths() { setPlayer(new cCritter, FALSE); } // FALSE keeps the player off the screen.

    void seedCritters() override {
        for (int count = 0; count < 60; ++count) {
            auto* pmoth = new cCritter(this);
            pmoth->setSprite(new cPolygon(3));
            pmoth->psprite()->setColorStyle(pop::neon(pop::palette::amber));
            pmoth->randomizeRadius(0.12f, 0.25f);
            pmoth->randomizePosition();
            pmoth->setMaxspeed(7);
            pmoth->addForce(new cForceLure);
            pmoth->addForce(new cForceDrag(0.03f)); // A critter's forces add up.
        }
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameMoths>(argc, argv);
}
