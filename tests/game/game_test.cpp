#include "tests/support/support.h"

using test::Arena;

POP_TEST(Game, theBaseSeedsEightMovingCritters) {
    pop::Play<cGame> play;
    CHECK_EQUAL(9, play.game().pbiota()->GetSize());
    CHECK(play.game().pbiota()->GetAt(8)->speed() >= cCritter::MINSPEED);
    CHECK_EQUAL("Score: 0.  Health: 1.  Total Critters: 9.  Updates per second: 60.",
                play.game().statusMessage());
    play.game().setSpritetype(cGame::ST_FANCYPOLYGONS);
    play.game().setSeedcount(3);
    CHECK_EQUAL(4, play.game().pbiota()->GetSize());
    CHECK(play.game().pbiota()->GetAt(3)->psprite()->IsKindOf(RUNTIME_CLASS(cPolygon)));
    CHECK_FAILS(play.game().randomSprite(77), "sprite type 77");
}

POP_TEST(Game, aTickRunsInTheBooksOrderAndViewersComeLast) {
    struct Logged : Arena {
        void onKeyDown(CPopView* /*pview*/, UINT /*nChar*/, UINT /*nFlags*/) override {
            trace += "key ";
        }
        void adjustGameParameters() override {
            trace += pcontroller()->keyonsingle(VK_A) ? "adjust " : "";
        }
        std::string trace;
    };
    struct Sprite : cSprite {
        void animate(Real /*dt*/, cCritter* powner) override {
            static_cast<Logged*>(powner->pgame())->trace +=
                powner->pownerbiota()->GetSize() == 3 ? "animate " : "";
        }
    };
    pop::Play<Logged> play;
    std::string& trace = play.game().trace;
    auto* puppet = play.game().ball<test::Puppet>({}, {6, 0});
    puppet->setCollidePriority(999);
    puppet->setSprite(new Sprite);
    puppet->setListener(
        new test::CallListener([&](cCritter* p) { trace += p->age() == 0 ? "listen " : ""; }));
    puppet->onUpdate = [&] { trace += puppet->position().x() > 0 ? "update " : ""; };
    puppet->onCollide = [&](cCritter*) {
        trace += "collide ";
        new cCritter(&play.game());
    };
    play.view().pviewpointcritter()->setListener(
        new test::CallListener([&](cCritter*) { trace += "viewer"; }));
    play.script("hold A 1");
    CHECK_EQUAL("key adjust listen update collide animate viewer", trace);
}

POP_TEST(Game, enterLeadsFromTheTitleAndFromGameOverToPlay) {
    pop::Play<cGame> play(pop::unstarted);
    cGame& game = play.game();
    game.pplayer()->setListener(new cListenerArrow);
    play.script("hold Right+Space 10");
    CHECK(game.phase() == pop::Phase::title && game.age() == 0 && game.pplayer()->speed() == 0);
    play.script("tap Enter");
    CHECK(game.phase() == pop::Phase::playing && game.age() > 0);
    game.pplayer()->addScore(5);
    game.setGameover(TRUE);
    CHECK(game.phase() == pop::Phase::over);
    CHECK_CONTAINS(game.gameOverMessage().str(), "Your score was 5");
    play.script("tap Enter");
    CHECK(game.phase() == pop::Phase::playing && game.score() == 0 && game.health() == 10);
}

POP_TEST(Game, F7_anOffscreenPlayerLeavesTheOthersAloneAndOnlyAges) {
    pop::Play<Arena> play;
    const cCritter* other = play.game().ball({});
    auto* hidden = new cCritter(&play.game());
    hidden->setVelocity({1, 0});
    play.game().setPlayer(hidden, FALSE);
    play.tick(30);
    CHECK(play.game().pbiota()->GetSize() == 1 && play.game().pbiota()->GetAt(0) == other);
    CHECK(hidden->pgame() == &play.game() && !play.game().visibleplayer() &&
          hidden->position().isZero());
    CHECK_NEAR(0.5, play.game().age());
    hidden->setHealth(5);
    hidden->damage(1);
    play.tick();
    CHECK(hidden->recentlyDamaged());
}

POP_TEST(Game, aBorderWrittenDirectlyAppliesToLaterCrittersOnly) {
    struct Wide : pop::EmptyGame {
        Wide() { _border.set(80, 60); }
    };
    pop::Play<Wide> play;
    const auto* later = new cCritter(&play.game());
    CHECK_EQUAL(80, later->moveBox().xsize());
    CHECK_NEAR(14.4, play.game().pplayer()->moveBox().xsize());
    play.game().setWrapflag(cCritter::BOUNCE);
    CHECK(later->wrapflag() == cCritter::BOUNCE &&
          play.game().pplayer()->wrapflag() == cCritter::BOUNCE);
}

POP_TEST(Game, F18_stepsAtRunspeedZeroAndWithNoDocument) {
    pop::Play<cGame> play;
    AfxGetApp()->setRunspeed(0);
    play.script("hold A 6");
    CHECK_NEAR(0.1, play.game().keystateage(VK_A));
    CHECK_EQUAL(0, play.game().age());

    cGame alone;
    alone.start();
    alone.pplayer()->setListener(new cListenerArrow);
    alone.pcontroller()->onKeyDown(VK_UP, 0);
    alone.step(0.5f, nullptr);
    CHECK_EQUAL(cVector(0, 1.5f), alone.pplayer()->position());
}

POP_TEST(Game, autoplayHoldsTheKeysUntilItIsTurnedOff) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListenerScooter);
    play.command({pop::Command::Kind::autoplay, 1});
    play.tick(10);
    CHECK(player->speed() > 0 && play.game().pbiota()->GetSize() > 1);
    play.command({pop::Command::Kind::autoplay, 0});
    play.tick();
    CHECK_EQUAL(0, player->speed());
}

POP_TEST(Game, theBuiltInCardsListTheKeysAndSayHowToPlayAgain) {
    struct Hinted : cListener {
        pop::KeyHints keyHints(cCritter*) const override { return {{pop::arrowKeys(), "fly"}}; }
    };
    struct Game : pop::EmptyGame {
        Game() { pplayer()->setListener(new Hinted); }
        pop::KeyHints keyHints() override { return {{{VK_LBUTTON}, "throw", {VK_SHIFT}}}; }
        CString gameOverMessage() override { return message; }
        CString message = "Well done.";
    };
    pop::Play<Game> play(pop::unstarted);
    CHECK_CONTAINS(play.hudText(), "Arrows\nfly\nShift + Click\nthrow\nPress Enter to start");
    play.game().pplayer()->setControls(pop::Controls::wasd());
    CHECK_CONTAINS(play.hudText(), "A  D  W  S\nfly");

    play.script("tap Enter");
    play.game().setGameover(TRUE);
    CHECK_CONTAINS(play.hudText(), "Well done.\nPress Enter to play again");
    play.game().message = "Enter restarts.";
    CHECK(play.hudText().find("Press") == std::string::npos);
}

POP_TEST(Game, aGameThatCanBeWonNamesItsOwnEnding) {
    struct Game : pop::EmptyGame {
        CString gameOverHeading() override {
            return score() > 0 ? "You win!" : cGame::gameOverHeading();
        }
    };
    pop::Play<Game> play;
    play.game().setGameover(TRUE);
    CHECK_CONTAINS(play.hudText(), "Game over\nYour score was 0.");
    play.game().pplayer()->addScore(5);
    CHECK_CONTAINS(play.hudText(), "You win!\nYour score was 5.");
}
