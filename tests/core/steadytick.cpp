// A program of its own, since it replaces operator new to count allocations.
#include "tests/support/allocations.h"

#include <popkit_test.h>

namespace {

class Sociable : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        pcritter->pownerbiota()->neighbors(pcritter, 3);
        pcritter->setTarget(pcritter->pownerbiota()->pickClosestCritter(pcritter));
    }
};

} // namespace

POP_TEST(SteadyTick, allocatesNothing) {
    pop::Play<pop::EmptyGame> play;
    cGame& game = play.game();
    game.setBorder(60, 60);
    new cCritterWall({-9, 0}, {9, 0}, 1, &game);
    for (int index = 0; index < 200; ++index) {
        auto* pball = new cCritter(&game);
        pball->setSprite(new cPolygon(6));
        pball->setRadius(0.5f);
        pball->setListener(new Sociable);
        pball->addForce(new cForceDrag(0.01f));
        pball->addForce(new cForceEvadeBullet);
        pball->randomizePosition();
        pball->randomizeVelocity();
    }
    const std::int64_t atStart = test::allocationCount();
    play.tick(120);
    const std::int64_t warmedUp = test::allocationCount();
    play.tick(60);
    const std::int64_t atEnd = test::allocationCount();
    CPPUNIT_ASSERT_EQUAL(warmedUp, atEnd);
    CPPUNIT_ASSERT(warmedUp > atStart);
}
