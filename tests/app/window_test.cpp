#include "tests/support/support.h"

#include "framework/document/internal/replays/replay.h"
#include "games/harbor/harbor.h"
#include "games/spacewar/spacewar.h"

using test::Outcome;
using test::Scratch;

POP_TEST(Window, realKeysTurnTheShipPanTheViewerAndWorkTheMenus) {
    const Scratch scratch;
    const Outcome outcome = scratch.shell(R"("$XVFB" 800x600 sh "$SOURCE/tests/app/realkeys.sh")");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);

    // The recording's hashes show that this second run is the very one that the window had.
    pop::ReplayReader replay(scratch.read("r"), "r");
    CPopDoc doc(pop::makeGame<cGameSpacewar>, replay.launch());
    Real turnedLeft = 0;
    while (const auto tick = replay.next()) {
        CHECK(pop::Fingerprint::of(doc).matches(tick->before));
        const cVector facing = doc.pgame()->pplayer()->attitudeTangent();
        doc.tick(tick->input);
        turnedLeft += (facing * doc.pgame()->pplayer()->attitudeTangent()).z();
    }
    CHECK(pop::Fingerprint::of(doc).matches(replay.last().value()));
    CHECK(turnedLeft > 0.2f);
    CHECK(doc.view(0)->pviewpointcritter()->position().x() > 0.5f);
    CHECK(doc.viewCount() == 2 && doc.view(1)->viewMode() == pop::ViewMode::ride);
    CHECK_CONTAINS(scratch.read("s.json"), "cListenerViewerRide");
}

POP_TEST(Window, playsAndDrawsAsAHeadlessRunDoesWithSoundOrWithout) {
    const Scratch scratch;
    scratch.write("keys.txt", "hold Space+Left 40");
    const std::string run =
        "\"$POP\" --seed 3 --size 320x240 --script keys.txt --ticks 40 --state - ";
    const Outcome headless = scratch.shell(run + "--headless --screenshot a.png");
    const Outcome heard =
        scratch.shell("SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw \"$XVFB\" 800x600 " + run +
                      "--screenshot b.png --record r");
    const Outcome silent = scratch.shell("SDL_AUDIODRIVER=none SDL_VIDEODRIVER=offscreen " + run);
    CHECK(headless.status == 0 && heard.status == 0 && silent.status == 0);
    CHECK_CONTAINS(heard.out, headless.out);
    CHECK_EQUAL(headless.out, silent.out);
    CHECK(scratch.read("a.png") == scratch.read("b.png"));
    CHECK(scratch.read("sound.raw").find_first_not_of('\0') != std::string::npos);
    CHECK_CONTAINS(silent.errors, "There is no sound");
}

POP_TEST(Window, aRealClickCapturesTheMouseWhichThenLooksUntilEscape) {
    const Scratch scratch;
    const Outcome outcome = scratch.shell(R"("$XVFB" 800x600 sh "$SOURCE/tests/app/realmouse.sh")");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    pop::ReplayReader replay(scratch.read("r"), "r");
    CPopDoc doc(pop::makeGame<cGameHarbor>, replay.launch());
    while (const auto tick = replay.next()) doc.tick(tick->input);
    CHECK(pop::Fingerprint::of(doc).matches(replay.last().value()) &&
          !doc.pgame()->pcontroller()->captured());
    CHECK_NEAR(pop::pi - 250 * 0.002, OkCore::getCamera()->getRotation().getYaw());
}

POP_TEST(Window, aNameTypedOnAFrenchKeyboardIsInTheTableAfterARestart) {
    const Scratch scratch;
    const Outcome typed =
        scratch.shell(R"(LC_ALL=C.UTF-8 "$XVFB" 640x480 sh "$SOURCE/tests/app/realtyping.sh")");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(typed.errors, 0, typed.status);
    CHECK_EQUAL("", typed.out);
    CHECK_EQUAL("Amélie ê has 10\n", scratch.shell("\"$BUILD/bin/scoring\" --headless").out);
    CHECK_CONTAINS(scratch.shell("\"$BUILD/bin/scoring\" --headless --replay r").errors,
                   "verified");
}
