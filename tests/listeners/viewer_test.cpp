#include "tests/support/support.h"

using test::Arena;
using test::DeepArena;

POP_TEST(Ortho, F9_ctrlLeftSendsTheViewerRightAtItsMaxspeed) {
    pop::Play<Arena> play;
    const cCritterViewer& viewer = *play.view().pviewpointcritter();
    play.script("hold Ctrl+Left 12");
    CHECK_EQUAL(cVector(5, 0), viewer.velocity());
    play.script("hold Ctrl+Up 24\nhold Left 10");
    CHECK_NEAR(cVector(1, -2, 10), viewer.position());
    CHECK_EQUAL(-cVector::ZAXIS, viewer.attitudeTangent());
}

POP_TEST(Ortho, F1_zoomKeysWorkGently) {
    pop::Play<Arena> play;
    const cCritterViewer& viewer = *play.view().pviewpointcritter();
    play.script("hold Insert 13");
    CHECK_NEAR(24 / std::pow(1.02, 13), viewer.orthoViewRect().xsize());
    play.script("hold Delete 13");
    CHECK_NEAR(24, viewer.orthoViewRect().xsize());
}

POP_TEST(Ortho, tenTenthsOfAWheelNotchZoomAsOneNotchDoes) {
    pop::Play<Arena> play;
    for (int tenth = 0; tenth < 10; ++tenth) play.script("wheel 0.1\nwait 1");
    CHECK_NEAR(24 / 1.1, play.view().pviewpointcritter()->orthoViewRect().xsize());
}

POP_TEST(Fly, movesAlongAndTurnsAboutItsOwnAxes) {
    pop::Play<DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.setViewpoint({0, -8, 6}, {}, FALSE);
    play.script("hold Ctrl+Left+PageUp 12\nhold Ctrl+Up 7");
    CHECK_NEAR(cVector(1, -7.55f, 4.93333f), viewer.position());
    play.script("down Ctrl+Shift\nhold Right 15\nhold Down 10\nhold Home 20");
    CHECK_NEAR(cVector(1, -7.55f, 4.93333f), viewer.position());
    CHECK_NEAR(cVector(-0.25489f, 0.86519f, -0.43183f), viewer.attitudeTangent());
    CHECK_NEAR(cVector(0.3726f, 0.49997f, 0.78179f), viewer.attitudeBinormal());
}

POP_TEST(Ride, keepsItsSeatTurnsWithThePlayerAndLooksAhead) {
    pop::Play<DeepArena> play;
    play.game().pilot(new cListenerScooter, {1, -1});
    play.view().setViewMode(pop::ViewMode::ride);
    const cCritterViewer& viewer = *play.view().pviewpointcritter();
    CHECK_NEAR(cVector(0.56f, -1, 0.8f), viewer.position());
    CHECK_NEAR(cVector(0.97084f, 0, -0.23971f), viewer.attitudeTangent());
    play.script("hold Up+Right 15");
    CHECK_NEAR(cVector(1.42525f, -0.87951f, 0.8f), viewer.position());
    CHECK_NEAR(cVector(0.5202f, -0.81971f, -0.23971f), viewer.attitudeTangent());
}

POP_TEST(Ride, allFourCtrlArrowsMoveTheSeatWithinLimits) {
    pop::Play<DeepArena> play;
    play.game().pilot(new cListener);
    auto* ride = new cListenerViewerRide;
    play.view().pviewpointcritter()->setListener(ride);
    play.script("hold Ctrl+Up 4\nhold Ctrl+Right 6");
    CHECK_NEAR(cVector(-0.44f, 0.3f, 1), play.view().pviewpointcritter()->position());
    play.script("hold Ctrl+Down+Left 200");
    CHECK_NEAR(cVector(-0.44f, -1.5f, -1.5f), ride->offset());
}

POP_TEST(Ride, jumpsWithAPlayerThatWraps) {
    pop::Play<Arena> play;
    play.game().pilot(new cListenerScooter, {11.98f, 0});
    play.view().setViewMode(pop::ViewMode::ride);
    play.script("hold Up 1");
    CHECK(play.view().pviewpointcritter()->attitudeBetweenTicks(0.5f).lastColumn().x() < -11);
}

POP_TEST(ViewerListener, F15_onAPlainCritterWarnsOnceAndDoesNothing) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    const cCritter* player = play.game().pilot(new cListenerViewerOrtho);
    play.script("hold Ctrl+Left 5");
    CHECK(player->position().isZero());
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(
        log.text(),
        "cListenerViewerOrtho moves only a viewer, so on a cCritterPlayer it does nothing");
}

POP_TEST(Translate, F15_movesAlongEveryWorldAxisAndTurns) {
    pop::Play<DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.setListener(new cListenerViewerTranslate);
    viewer.setViewpoint({0, 0, 12}, {}, FALSE);
    play.script("hold Ctrl+PageUp 10\nhold Ctrl+Left 20\nhold Ctrl+Shift+Left 90\nwait 5");
    CHECK_NEAR(cVector(2, 0, 13), viewer.position());
    CHECK_NEAR(-cVector::XAXIS, viewer.attitudeTangent());
}

POP_TEST(Orbit, F15_passesOverThePolesWithoutFlipping) {
    pop::Play<DeepArena> play;
    cCritterViewer& viewer = *play.view().pviewpointcritter();
    viewer.setListener(new cListenerViewerOrbit);
    viewer.setViewpoint({0, 0, 12}, {}, FALSE);
    play.script("down Ctrl+Right");
    for (int tick = 0; tick < 180; ++tick) {
        play.tick();
        CHECK_NEAR(cVector::YAXIS, viewer.attitudeBinormal());
        CHECK_NEAR(-viewer.position().direction(), viewer.attitudeTangent());
    }
    CHECK_NEAR(cVector(0, 0, -12), viewer.position());
}
