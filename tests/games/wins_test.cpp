// If a change to a level or to the physics spoils a script, `make winners` writes it anew.
#include "framework/document/internal/inspection/state.h"
#include "games/caverns/caverns.h"
#include "games/dungeon/dungeon.h"
#include "games/island/island.h"
#include "tests/support/support.h"

namespace {

/// Plays the sample's winning script, with a save and a load after every ten seconds or so.
void playWithInterruptions(pop::PlayBase& play, const std::string& sample) {
    const test::Scratch scratch;
    std::istringstream script(test::sourceFile("tests/games/" + sample + "_win.txt"));
    auto lastSave = play.doc().tickCount();
    for (std::string line; std::getline(script, line);) {
        play.script(line);
        if (play.doc().tickCount() < lastSave + 600) continue;
        lastSave = play.doc().tickCount();
        play.view().OnDraw();
        play.save(scratch.path("s"));
        play.load(scratch.path("s"));
    }
    CHECK(lastSave > 1800);
}

/// Records the script straight through, and verifies the replay. Returns the state at its end.
std::string stateAfterReplay(const std::string& sample) {
    const test::Scratch scratch;
    scratch.write("win.txt", test::sourceFile("tests/games/" + sample + "_win.txt"));
    const test::Outcome played = scratch.pop(sample + " --headless --script win.txt --record r");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(played.errors, 0, played.status);
    const test::Outcome replayed = scratch.pop("--headless --replay r --state -");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(replayed.errors, 0, replayed.status);
    return replayed.out;
}

} // namespace

POP_TEST(Wins, aScriptWinsCavernsAndEndsAlikeInAReplayAndAcrossSaves) {
    const pop::LogCapture log;
    pop::Play<cGameCaverns> play;
    playWithInterruptions(play, "caverns");
    CHECK_EQUAL(3, play.game().cave());
    CHECK_CONTAINS(play.hudText(), "Daylight at last!");
    CHECK_CONTAINS(stateAfterReplay("caverns"), pop::hashText(play.hash()));
    CHECK_EQUAL("", log.text());
}

POP_TEST(Wins, aScriptWinsDungeonAndEndsAlikeInAReplayAndAcrossSaves) {
    const pop::LogCapture log;
    pop::Play<cGameDungeon> play;
    playWithInterruptions(play, "dungeon");
    for (const char key : {'r', 'b', 'y'}) CHECK(play.game().knight().hasKey(key));
    CHECK_CONTAINS(play.hudText(), "The crown is yours!");
    CHECK_CONTAINS(stateAfterReplay("dungeon"), pop::hashText(play.hash()));
    CHECK_EQUAL("", log.text());
}

POP_TEST(Wins, aScriptWinsIslandAndEndsAlikeInAReplayAndAcrossSaves) {
    const pop::LogCapture log;
    pop::Play<cGameIsland> play;
    playWithInterruptions(play, "island");
    CHECK_EQUAL(5, play.game().starsFound());
    CHECK_CONTAINS(play.hudText(), "YOU WIN");
    CHECK_CONTAINS(stateAfterReplay("island"), pop::hashText(play.hash()));
    CHECK_EQUAL("", log.text());
}
