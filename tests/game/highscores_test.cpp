#include "tests/support/support.h"

#include "tests/game/arcade.h"

using test::Arcade;

namespace {

std::string namesIn(const pop::HighScores& table) {
    std::string names;
    for (const pop::HighScores::Entry& entry : table.entries()) names += entry.name + ";";
    return names;
}

} // namespace

POP_TEST(HighScores, aGoodScoreAsksForANameAndThenEnterPlaysAgain) {
    pop::Play<Arcade> play({.storedTexts = {{"High scores", "30 Ann\n10 Bo\n"}}});
    play.script("tap G\ntap G\ntap K\ntype \" Amélie \"");
    CHECK(play.game().scores.isAskingName());
    CHECK_CONTAINS(play.hudText(), "Ann\n1\n30\n Amélie \n2\n20\nBo\n3\n10\n4\n5\nType");
    play.script("tap Enter\nwait 10");
    CHECK(play.game().gameover() && !play.game().scores.isAskingName());
    CHECK_CONTAINS(play.hudText(), "Press Enter to play again");
    CHECK_EQUAL("30 Ann\n20 Amélie\n10 Bo\n", play.game().storedText("High scores").str());

    play.script("tap Enter\ntap G\ntap K\ntap Enter");
    CHECK_EQUAL("Ann;Amélie;Bo;Anonymous;", namesIn(play.game().scores));
    play.script("tap Enter\ntap K");
    CHECK(!play.game().scores.isAskingName());
    CHECK_CONTAINS(play.hudText(), "Your score was 0");
    play.script("tap Enter");
    CHECK(!play.game().gameover());
}

POP_TEST(HighScores, itKeepsTheBestAndANameStaysJustAsItWasTyped) {
    pop::Play<pop::EmptyGame> play;
    pop::HighScores times({.title = "Times", .length = 3, .lowestFirst = true});
    CHECK(times.add("007", 50) && times.add("{0} %s \"\\", 0) && times.add("1e3\n9 x", 50));
    CHECK(!times.add("late", 50));
    CHECK_EQUAL("{0} %s \"\\;007;1e39 x;", namesIn(times));
    CHECK(times.add("12 34", 49));
    CHECK_EQUAL("{0} %s \"\\;12 34;007;", namesIn(times));
    CHECK(pop::HighScores().entries().empty());

    play.game().setStoredText("Times", "9 c\r\n\nnonsense\n99999999999 d\n7\n-2 a\n5 b");
    CHECK_EQUAL("a;b;c;", namesIn(times));
}

POP_TEST(HighScores, aScoreIsEnteredOnceEvenIfTheTableIsHiddenAndShownAgain) {
    pop::Play<pop::EmptyGame> play;
    pop::HighScores table;
    play.game().keepKey(VK_RETURN);
    play.game().setGameover(TRUE);
    for (int visit = 0; visit < 2; ++visit) {
        table.update(5);
        CHECK_EQUAL(visit == 0, table.isAskingName());
        play.script("hold Enter 1");
        table.update(5);
        play.tick(5);
    }
    CHECK_EQUAL("Anonymous;", namesIn(table));
}

POP_TEST(HighScores, aHalfTypedNameIsSaved) {
    const test::Scratch scratch;
    pop::Play<Arcade> play;
    play.game().scores.add("Ann", 99);
    play.game().scores.setHeading("You win!");
    play.script("tap G\ntap K\ntype Amé");
    play.save(scratch.path("s"));
    pop::Play<Arcade> loaded;
    loaded.load(scratch.path("s"));
    for (pop::Play<Arcade>* each : {&play, &loaded}) each->script("type lie\ntap Enter");
    CHECK_EQUAL(play.hash(), loaded.hash());
    CHECK_EQUAL("Ann;Amélie;", namesIn(loaded.game().scores));
    CHECK(loaded.hudText().starts_with("You win!\n"));
}
