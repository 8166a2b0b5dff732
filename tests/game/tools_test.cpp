#include "tests/support/support.h"

namespace {

/// At 800x600, a unit of this world is 33.3 pixels, and the origin is at (400, 300).
struct GradingFolder : test::Arena {
    GradingFolder() {
        for (const HCURSOR tool :
             {CPopApp::_hCursorDragger, CPopApp::_hCursorPin, CPopApp::_hCursorReplicate})
            _arrayHCURSOR.Add(tool);
    }
};

} // namespace

POP_TEST(Tools, numbersAndTabChooseAmongThoseThatTheGameAllows) {
    pop::Play<GradingFolder> play;
    play.script("tap 4\ntap 1");
    CHECK(play.view().hcursor() == CPopApp::_hCursorPin);
    play.script("tap Tab\ntap Tab");
    CHECK(play.view().hcursor() == CPopApp::_hCursorArrow);
}

POP_TEST(Tools, aPinPopsOnlyTheTopCritterAndNeverThePlayer) {
    pop::Play<GradingFolder> play;
    const pop::Ref<cCritter> top = play.game().ball({3, 0});
    const pop::Ref<cCritter> under = play.game().ball({3.2f, 0});
    for (cCritter* critter : {top.get(), under.get()}) critter->setFixedflag(TRUE);
    play.game().pplayer()->moveTo({});
    play.script("tap 4\npointer 503 300\nhold LButton 10\npointer 400 300\ntap LButton");
    CHECK(!top && under && play.game().health() == 1);
    play.script("pointer 503 300\ntap Z");
    CHECK(!under);
}

POP_TEST(Tools, in3DTheNearestCritterIsPicked) {
    pop::Play<test::DeepArena> play;
    play.view().pviewpointcritter()->setViewpoint();
    const cCritter* distant = play.game().ball({0, 0, -3});
    const cCritter* nearby = play.game().ball({0, 0, 3});
    play.script("pointer 400 300\ntap LButton");
    CHECK(play.game().pbiota()->GetAt(1) == nearby && play.game().pbiota()->GetAt(2) == distant);
}

POP_TEST(Tools, aDragCarriesByTheGripAndThrows) {
    pop::Play<GradingFolder> play;
    const cCritter* ball = play.game().ball({});
    play.script("tap 3\npointer 410 300\ndown LButton\nwait 2\npointer 510 200\nwait 2");
    CHECK_NEAR(cVector(3, 3), ball->position());
    CHECK(play.game().pFocus() == ball && ball->speed() < 0.01f);
    play.script("pointer 515 200\nwait 1\nup LButton\nwait 1");
    CHECK(!play.game().pFocus());
    CHECK_NEAR(cVector(9, 0), ball->velocity());
}

POP_TEST(Tools, F8_aButtonLetGoInAPauseEndsTheDrag) {
    pop::Play<GradingFolder> play;
    play.game().ball({});
    play.script("tap 3\npointer 400 300\ndown LButton\nwait 2");
    play.command({pop::Command::Kind::pause, 1});
    play.script("up LButton\nwait 2");
    play.command({pop::Command::Kind::pause, 0});
    play.tick();
    CHECK(!play.game().pFocus());
}

POP_TEST(Tools, aWallIsPickedByItsBoxAndCanBeCopied) {
    pop::Play<GradingFolder> play;
    new cCritterWall({-6, 0}, {6, 0}, 0.4f, &play.game());
    play.script("tap 5\npointer 400 250\ntap LButton");
    CHECK_EQUAL(1, play.game().pbiota()->count(RUNTIME_CLASS(cCritterWall)));
    play.script("pointer 590 302\ntap LButton");
    CHECK_EQUAL(2, play.game().pbiota()->count(RUNTIME_CLASS(cCritterWall)));
    CHECK_NEAR(12, dynamic_cast<cCritterWall&>(*play.game().pbiota()->GetAt(2)).length());
}

POP_TEST(Tools, aPlayerThatFollowsThePointerClicksToShootInstead) {
    pop::Play<GradingFolder> play;
    const cCritter* player = play.game().pilot(new cListenerCursor);
    const pop::Ref<cCritter> ball = play.game().ball({-9, 0});
    play.script("pointer 400 300\ntap 4\nwait 5\npointer 100 300\ntap LButton");
    CHECK(player->position().x() < -1.5f && ball);
    CHECK_EQUAL(1, play.game().pbiota()->count(RUNTIME_CLASS(cCritterBullet)));
}
