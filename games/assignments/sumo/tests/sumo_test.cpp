#include "ringside.h"

#include <popkit_test.h>

namespace {

/// A world as large as the game's. Its player is no wrestler, and stands in a corner.
class cGameSumoPractice : public pop::EmptyGame {
public:
    cGameSumoPractice() {
        setBorder(24, 24);
        pplayer()->setMoveBox(border());
        pplayer()->moveTo(cVector(-11, -11));
    }

    void initializeViewpoint(cCritterViewer* pviewer) override {
        cGame::initializeViewpoint(pviewer);
        pviewer->setListener(new cListenerRingside);
    }
};

/// Two wrestlers who stand still. The view is judged only by what is at its pixels.
struct SumoBout : pop::Play<cGameSumoPractice> {
    SumoBout(const cVector& first, const cVector& second, CPoint window = CPoint(800, 600))
        : Play(pop::Launch{.size = window}) {
        pfirst->moveTo(first);
        psecond->moveTo(second);
        settle();
    }

    void settle() { tick(4 * pop::ticksPerSecond); }
    cVector topLeft() { return view().pixelToVector(0, 0); }
    cVector bottomRight() { return view().pixelToVector(view().cx(), view().cy()); }
    cVector centerOfView() { return (topLeft() + bottomRight()) / 2; }
    Real heightOfView() { return topLeft().y() - bottomRight().y(); }

    cCritter* pfirst = new cCritterWrestler(&game());
    cCritter* psecond = new cCritterWrestler(&game());
};

/// Fails unless this fraction of a change has been made soon enough, and not too soon.
void expectSumoGlide(const std::string& what, Real afterATick, Real afterASecond) {
    CPPUNIT_ASSERT_MESSAGE(what + " jumps: it went over a quarter of the way in one tick.",
                           afterATick <= 0.251f);
    CPPUNIT_ASSERT_MESSAGE(what + " must be within a tenth of its goal after a second, but went " +
                               std::to_string(std::lround(100 * afterASecond)) + "% of the way.",
                           std::abs(1 - afterASecond) <= 0.101f);
}

} // namespace

POP_TEST(Sumo, centresOnTheMidpoint) {
    POP_POINTS(2);
    SumoBout bout(cVector(1, 4), cVector(7, 0));
    POP_ASSERT_NEAR(cVector(4, 2), bout.centerOfView(), 0.1);
    bout.pfirst->moveTo(cVector(-9, -8));
    bout.settle();
    POP_ASSERT_NEAR(cVector(-1, -4), bout.centerOfView(), 0.1);
}

POP_TEST(Sumo, zoomsToFitBothWithAMargin) {
    POP_POINTS(2);
    // They are 9 apart up the view, and there is a margin of 3 above and below.
    SumoBout oneAbove(cVector(1, -4), cVector(0, 5));
    POP_ASSERT_NEAR(15, oneAbove.heightOfView(), 0.1);
    // These need a view that is 18 + 3 + 3 = 24 wide. In 800 by 600 pixels, that is 18 high.
    SumoBout sideBySide(cVector(-9, 1), cVector(9, 2));
    POP_ASSERT_NEAR(18, sideBySide.heightOfView(), 0.1);
    // These need a view that is 16 wide and 14 high. One that is 14 high is wide enough.
    SumoBout diagonal(cVector(5, 4), cVector(-5, -4));
    POP_ASSERT_NEAR(14, diagonal.heightOfView(), 0.1);
}

POP_TEST(Sumo, fitsAnyShapeOfWindow) {
    POP_HIDDEN();
    SumoBout wide(cVector(-9, 0), cVector(9, 0), CPoint(1200, 600));
    POP_ASSERT_NEAR(12, wide.heightOfView(), 0.1);
    SumoBout tall(cVector(-3, 4), cVector(3, -3), CPoint(600, 800));
    POP_ASSERT_NEAR(16, tall.heightOfView(), 0.1);
}

POP_TEST(Sumo, keepsItsZoomWithinLimits) {
    SumoBout together(cVector(2, 2), cVector(4, 2));
    POP_ASSERT_NEAR(cListenerRingside::MINHEIGHT, together.heightOfView(), 0.1);
    SumoBout farApart(cVector(-10, 0), cVector(10, 0), CPoint(600, 800));
    POP_ASSERT_NEAR(cListenerRingside::MAXHEIGHT, farApart.heightOfView(), 0.1);
}

POP_TEST(Sumo, glidesAndNeverJumps) {
    // The centre must go from x = -8 to x = 8, and the height from 10 to 22.
    SumoBout bout(cVector(-8, 1), cVector(-8, -1));
    POP_ASSERT_NEAR(cVector(-8, 0), bout.centerOfView(), 0.1);
    POP_ASSERT_NEAR(10, bout.heightOfView(), 0.1);
    bout.pfirst->moveTo(cVector(8, 8));
    bout.psecond->moveTo(cVector(8, -8));
    bout.tick();
    const Real moved = (bout.centerOfView().x() + 8) / 16;
    const Real zoomed = (bout.heightOfView() - 10) / 12;
    bout.tick(pop::ticksPerSecond - 1);
    expectSumoGlide("The centre", moved, (bout.centerOfView().x() + 8) / 16);
    expectSumoGlide("The height", zoomed, (bout.heightOfView() - 10) / 12);
}

POP_TEST(Sumo, showsTheOverviewWhileVIsHeld) {
    SumoBout bout(cVector(4, 5), cVector(6, 5));
    bout.down(VK_V);
    bout.settle();
    POP_ASSERT_NEAR(cVector(0, 0), bout.centerOfView(), 0.1);
    POP_ASSERT_NEAR(cListenerRingside::MAXHEIGHT, bout.heightOfView(), 0.1);
    bout.up(VK_V);
    bout.settle();
    POP_ASSERT_NEAR(cVector(5, 5), bout.centerOfView(), 0.1);
    POP_ASSERT_NEAR(cListenerRingside::MINHEIGHT, bout.heightOfView(), 0.1);
}

POP_TEST(Sumo, closesInOnTheOneWhoIsLeft) {
    for (const bool firstFalls : {true, false}) {
        SumoBout bout(cVector(-6, 3), cVector(7, -5));
        (firstFalls ? bout.pfirst : bout.psecond)->die();
        bout.settle();
        POP_ASSERT_NEAR(firstFalls ? cVector(7, -5) : cVector(-6, 3), bout.centerOfView(), 0.1);
        POP_ASSERT_NEAR(cListenerRingside::MINHEIGHT, bout.heightOfView(), 0.1);
    }
}

POP_TEST(Sumo, showsAnEmptyRingUntilTheNextBout) {
    POP_HIDDEN();
    SumoBout bout(cVector(4, 5), cVector(6, 5));
    bout.pfirst->die();
    bout.psecond->die();
    bout.settle();
    POP_ASSERT_NEAR(cVector(0, 0), bout.centerOfView(), 0.1);
    POP_ASSERT_NEAR(cListenerRingside::MAXHEIGHT, bout.heightOfView(), 0.1);
    for (const cVector& place : {cVector(-5, -3), cVector(-3, -3)})
        (new cCritterWrestler(&bout.game()))->moveTo(place);
    bout.settle();
    POP_ASSERT_NEAR(cVector(-4, -3), bout.centerOfView(), 0.1);
}
