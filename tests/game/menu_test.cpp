#include "tests/support/support.h"

#include "tests/game/arcade.h"

using test::Arcade;

namespace {

/// Its title has a menu of twelve levels.
class cGameLevelChoice : public pop::EmptyGame {
public:
    void adjustMenus() override {
        if (phase() != pop::Phase::title) return;
        chosen = levels.update();
        if (!chosen.empty()) start();
    }
    void drawHud(pop::Hud& hud) override {
        cGame::drawHud(hud);
        if (phase() == pop::Phase::title) levels.draw(hud);
    }

    pop::Menu levels{"", {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"}};
    std::string chosen;
};

class cGameMenuInDrawing : public pop::EmptyGame {
    void drawHud(pop::Hud& /*hud*/) override { _menu.update(); }
    pop::Menu _menu;
};

} // namespace

POP_TEST(Menu, aPauseStopsTheGameAndItsMenuResumesRestartsAndQuits) {
    pop::Play<Arcade> play;
    play.script("tap G\ntap Escape");
    const Real age = play.game().age();
    play.script("tap G\nwait 30");
    CHECK(play.game().age() == age && play.game().score() == 10);
    CHECK_EQUAL("Paused\nResume\nRestart\nQuit\n", play.hudText());
    play.script("tap Enter");
    CHECK(!play.game().gamepaused() && play.game().age() > age && play.hudText().empty());

    play.script("tap Escape\ntap S\ntap Space");
    CHECK(!play.game().gamepaused() && play.game().score() == 0 && !play.hasQuit());
    play.script("tap Escape");
    CHECK_EQUAL(0, play.game().pause.selected());
    const std::int64_t before = play.doc().tickCount();
    play.script("tap Up\ntap Enter\nwait 100");
    CHECK(play.hasQuit() && play.doc().tickCount() == before + 3);
}

POP_TEST(Menu, onePressOfEnterDoesOneThing) {
    pop::Play<Arcade> play(pop::unstarted);
    play.script("tap Escape");
    CHECK(!play.game().gamepaused());
    for (const bool paused : {false, true, false}) { // it starts, it pauses, and it resumes
        play.script("hold Enter 40\nwait 1");
        CHECK(play.game().phase() == pop::Phase::playing);
        CHECK_EQUAL(paused, play.game().gamepaused() != FALSE);
    }
}

POP_TEST(Menu, aKeyThatIsStillHeldFromPlayDoesNotMoveTheSelection) {
    pop::Play<Arcade> play;
    play.script("down Up\nwait 30\ntap Escape");
    for (int tick = 0; tick < 20; ++tick) {
        play.tick();
        CHECK_EQUAL(0, play.game().pause.selected());
    }
}

POP_TEST(Menu, aPadWorksItAndTheButtonThatChoseDoesNotAlsoFire) {
    pop::Play<Arcade> play;
    play.script("tap Escape\nstick 2 0 -1\nwait 2\nstick 2 0 0\nwait 2");
    CHECK_EQUAL(1, play.game().pause.selected());
    play.script("tap Pad1Up\ndown Pad1Space\ndown Space\nwait 3");
    const cController& controller = *play.game().pcontroller();
    CHECK(!play.game().gamepaused());
    CHECK(!controller.keyon(VK_SPACE) && !controller.keyon(pop::padKey(1, VK_SPACE)));
}

POP_TEST(Menu, thePointerSelectsOnlyWhenItMovesAndAClickBesideItChoosesNothing) {
    for (const auto& [size, onRestart] :
         {std::pair(CPoint(800, 600), "400 334"), {CPoint(3000, 1200), "1500 668"}}) {
        pop::Play<Arcade> play({.size = size});
        play.script(std::string("tap G\npointer ") + onRestart + "\nwait 1\ntap Escape");
        CHECK_EQUAL(0, play.game().pause.selected());
        play.script("pointer 20 20\ntap LButton");
        CHECK(play.game().gamepaused());
        play.script(std::string("pointer ") + onRestart + "\nwait 1");
        CHECK_EQUAL(1, play.game().pause.selected());
        play.script("tap Down\ntap LButton");
        CHECK(!play.game().gamepaused() && play.game().score() == 0 && !play.hasQuit());
    }
}

POP_TEST(Menu, aWindowThatOpensUnderARestingMouseSelectsNothing) {
    pop::Play<cGameLevelChoice> play(pop::unstarted);
    play.script("wait 2\npointer 400 300\nwait 2");
    CHECK_EQUAL(0, play.game().levels.selected());
    play.script("pointer 401 300\nwait 1");
    CHECK_EQUAL(4, play.game().levels.selected());
}

POP_TEST(Menu, aTitleMenuHasEnterFromTheFirstTickAndALongOneScrolls) {
    pop::Play<cGameLevelChoice> first(pop::unstarted);
    first.script("tap Enter");
    CHECK_EQUAL("a", first.game().chosen);

    const pop::LogCapture log;
    pop::Play<cGameLevelChoice> play(pop::unstarted);
    play.script("hold Down 40\nwait 60");
    CHECK_EQUAL(5, play.game().levels.selected());
    play.game().levels.setItem(11, "last");
    play.game().levels.select(0);
    play.script("wheel 1\nwait 1");
    CHECK_EQUAL("d\ne\nf\ng\nh\ni\nj\nk\nlast\n", play.hudText());
    play.script("pointer 400 100\ntap LButton");
    CHECK(play.game().chosen == "d" && play.game().phase() == pop::Phase::playing);
    CHECK_EQUAL("", log.text());
}

POP_TEST(Menu, theViewerAndTheCapturedMouseGiveWayToIt) {
    pop::Play<Arcade> play;
    play.game().setCaptureOnClick(true);
    play.script("tap LButton\ntap Escape");
    const cVector viewer = play.view().pviewpointcritter()->position();
    play.script("hold Ctrl+Left 10\npointer 5 5\ntap LButton");
    CHECK(play.game().gamepaused() && !play.game().pcontroller()->captured());
    CHECK(viewer == play.view().pviewpointcritter()->position());
}

POP_TEST(Menu, popkitDoesNothingWithAKeptKey) {
    pop::Play<pop::EmptyGame> play(pop::unstarted);
    for (const int key : {VK_RETURN, VK_TAB, VK_2}) play.game().keepKey(key);
    const HCURSOR dragger = pop::cursorOf(pop::Tool::drag);
    play.view().setCursor(dragger);
    play.script("tap Tab\ntap 2\nhold Enter 1");
    CHECK(play.game().pcontroller()->keyonsingle(VK_RETURN));
    CHECK(play.game().phase() == pop::Phase::title && play.view().hcursor() == dragger);
    for (const int key : {VK_RETURN, VK_TAB}) play.game().keepKey(key, FALSE);
    play.script("tap Tab\ntap Enter");
    CHECK(play.game().phase() == pop::Phase::playing && play.view().hcursor() != dragger);
}

POP_TEST(Menu, aPauseWithNoMenuStillSaysSo) {
    pop::Play<pop::EmptyGame> play;
    play.game().setPaused(TRUE);
    CHECK_EQUAL("Paused\n", play.hudText());
    play.commandNow({pop::Command::Kind::pause, 1});
    CHECK_EQUAL("PAUSED\n", play.hudText());
}

POP_TEST(Menu, itGoesOnTheSameAfterASaveAndCountsInTheHash) {
    const test::Scratch scratch;
    pop::Play<Arcade> play;
    play.script("tap G\ntap Escape\ntap Down");
    play.save(scratch.path("s"));
    pop::Play<Arcade> loaded;
    loaded.load(scratch.path("s"));
    CHECK_EQUAL(play.hash(), loaded.hash());
    for (pop::Play<Arcade>* each : {&play, &loaded}) each->script("tap Enter");
    CHECK(play.hash() == loaded.hash() && loaded.game().score() == 0);
    loaded.game().pause.setItem(0, "Go on");
    CHECK(play.hash() != loaded.hash());
}

POP_TEST(Menu, mistakesAreNamed) {
    CHECK_FAILS(pop::Menu().update(), "pop::Menu::update was called with no game");
    CHECK_FAILS(pop::Menu("", {"a"}).select(1), "the menu has 1 items");
    CHECK_FAILS(pop::TextField("", 0), "Use 1 to 1000");
    CHECK_FAILS(pop::HighScores({.length = 11}), "Use 1 to 10");
    pop::Play<cGameMenuInDrawing> play;
    CHECK_FAILS(play.game().keepKey(256), "not a key");
    CHECK_EQUAL("", pop::Menu().update());
    CHECK_FAILS(play.hudText(), "Call it from adjustMenus");
}
