#include "tests/support/support.h"

using test::Arena;
using test::DeepArena;

POP_TEST(Viewer, standsBackToSeeTheWholeWorld) {
    pop::Play<DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    CHECK_NEAR(cVector(0, -19.55324f, 39.10648f), viewer.position());
    CHECK_NEAR(cVector(0, 0.89443f, 0.44721f), viewer.attitudeBinormal());
    CHECK(viewer.pgame() == &play.game() && viewer.is3D());
    CHECK_EQUAL(cBiota::NOINDEX, play.game().pbiota()->_index(&viewer));
}

POP_TEST(Viewer, zoomsWithinItsLimits) {
    pop::Play<DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.setViewpoint({3, -8, 5}, {1, 2}, FALSE);
    CHECK_NEAR(cVector(-0.95298f, -0.25698f, 0.16061f), viewer.attitudeNormal());
    CHECK_NEAR(4.94975, viewer.maxspeed());
    viewer.zoom(1.5f);
    CHECK_NEAR(20, viewer.fieldOfViewDegrees());
    CHECK(viewer.isVisible({2, 2}) && !viewer.isVisible({4, 2}));
    viewer.zoom(0.1f);
    CHECK_NEAR(90, viewer.fieldOfViewDegrees());
    CHECK_FAILS(viewer.zoom(0), "needs a factor above 0");
}

POP_TEST(Viewer, tracksAPlayerThatLeavesTheMiddle) {
    pop::Play<Arena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    cCritter* player = play.game().pilot(new cListener, {1, 0.5f});
    viewer.zoom(2);
    viewer.setTrackplayer(TRUE);
    play.tick(2);
    CHECK_EQUAL(cVector(0, 0, 10), viewer.position());
    CHECK_NEAR(9, viewer.orthoViewRect().ysize());
    player->moveTo({5.5f, 1});
    play.tick(2);
    CHECK_NEAR(cVector(0.86182f, 0.15669f, 10), viewer.position());
}

POP_TEST(Viewer, inASideScrollerTracksOnlySideways) {
    struct Scroller : Arena {
        int worldShape() override { return SHAPE_XSCROLLER; }
    };
    pop::Play<Scroller> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.zoom(3);
    viewer.setTrackplayer(TRUE);
    play.tick(5);
    CHECK(viewer.position().x() < -7 && viewer.position().y() == 0);
}

POP_TEST(Viewer, takesAStudentsListenerAndSurvivesDeletion) {
    pop::Play<Arena> play;
    play.view().pviewpointcritter()->setListener(new test::CallListener([](cCritter* p) {
        if (p->pgame()->pcontroller()->keyon(VK_V)) p->setVelocity({0, 3});
    }));
    play.script("hold V 20");
    CHECK_NEAR(cVector(0, 1, 10), play.view().pviewpointcritter()->position());
    delete play.view().pviewpointcritter();
    play.tick();
    CHECK_EQUAL(cVector(0, 0, 10), play.view().pviewpointcritter()->position());
}
