// These tests destroy the raiders and the ship by hand, so it does not matter how those behave.
#include "wavesgame.h"

#include <cstdio>
#include <popkit_test.h>
#include <regex>

namespace {

/// A game of Waves in which nothing is hurt unless the test says so.
class WavesTrial : public pop::Play<cGameWaves> {
public:
    using pop::Play<cGameWaves>::Play;

    int raiders() { return game().pbiota()->all<cCritterRaider>().size(); }

    /// Lets some ticks pass. Three are allowed for any rule to act.
    void pass(int ticks = 3) {
        for (int count = 0; count < ticks; ++count) {
            game().pplayer()->setShield(TRUE);
            for (cCritterRaider* praider : game().pbiota()->all<cCritterRaider>()) {
                praider->setFixedflag(TRUE);
                praider->setSolid(FALSE);
                praider->moveTo(cVector(6, 4));
            }
            tick();
        }
    }

    /// Destroys the raiders, but for `spared` of them.
    void destroyRaiders(int spared = 0) {
        for (cCritterRaider* praider : game().pbiota()->all<cCritterRaider>())
            if (spared-- <= 0) praider->delete_me();
        pass();
    }

    void loseLife() {
        game().pplayer()->setHealth(0);
        pass();
    }

    void loseGame() {
        for (int count = 0; count < 20 && !game().gameover(); ++count) loseLife();
        CPPUNIT_ASSERT_MESSAGE("The game must end when the last life is lost.",
                               game().phase() == pop::Phase::over);
    }

    void earn(int points) {
        game().pplayer()->addScore(points);
        pass();
    }

    void expectWave(const std::string& when, int wave, int count) {
        CPPUNIT_ASSERT_EQUAL_MESSAGE(when + ": the number of raiders", count, raiders());
        CPPUNIT_ASSERT_EQUAL_MESSAGE(when + ": wave()", wave, game().wave());
    }

    void expectLives(const std::string& when, int lives) {
        CPPUNIT_ASSERT_EQUAL_MESSAGE(when + ": lives()", lives, game().lives());
    }

    bool hudSays(const std::string& words) {
        return std::regex_search(hudText(), std::regex(words + "(?![0-9])"));
    }

    void expectWords(const std::string& words) {
        CPPUNIT_ASSERT_MESSAGE("The HUD should say \"" + words + "\", but says:\n" + hudText(),
                               hudSays(words));
    }

    /// How the game stands, in words.
    std::string summary() {
        return "wave " + std::to_string(game().wave()) + ", " + std::to_string(raiders()) +
               " raiders, " + std::to_string(game().lives()) + " lives";
    }

    /// Saves the game and plays on. Then it loads the save, and expects the same to happen again.
    void expectSaveGoesOnAlike(const std::string& when) {
        const std::string path = "waves_test.save";
        save(path);
        std::vector<std::string> summaries;
        for (int count = 0; count < 150; ++count) {
            pass(1);
            summaries.push_back(summary());
        }
        const std::uint64_t lastHash = hash();
        load(path);
        std::remove(path.c_str());
        const std::string advice = "The game went another way after it was saved " + when +
                                   ", and loaded. Is every field in POP_FIELDS?";
        for (const std::string& expected : summaries) {
            pass(1);
            CPPUNIT_ASSERT_EQUAL_MESSAGE(advice, expected, summary());
        }
        CPPUNIT_ASSERT_MESSAGE(advice, hash() == lastHash);
    }
};

} // namespace

POP_TEST(Waves, beginsWithOneWaveAndThreeLives) {
    WavesTrial trial(pop::unstarted);
    trial.pass(200);
    trial.expectWave("On the title screen", 1, 4);
    trial.script("tap Enter");
    trial.pass(200);
    trial.expectWave("In play", 1, 4);
    trial.expectLives("In play", 3);
}

POP_TEST(Waves, wavesGrowAfterABreather) {
    POP_POINTS(2);
    WavesTrial trial;
    trial.pass();
    for (int wave = 1; wave <= 4; ++wave) {
        trial.destroyRaiders(1);
        trial.pass(200);
        trial.expectWave("While one raider is left", wave, 1);
        trial.destroyRaiders();
        trial.pass(111);
        trial.expectWave("1.9 seconds into a breather", wave, 0);
        trial.pass(12);
        trial.expectWave("2.1 seconds after the last raider went", wave + 1, 4 + 2 * wave);
        CPPUNIT_ASSERT_MESSAGE("The game must go on.", !trial.game().gameover());
    }
}

POP_TEST(Waves, aLostLifeRespawnsTheShip) {
    WavesTrial trial;
    trial.earn(250);
    trial.destroyRaiders(3);
    for (const int lives : {2, 1}) {
        trial.game().pplayer()->moveTo(cVector(-4, -2));
        trial.loseLife();
        trial.expectLives("After the ship's health reached 0", lives);
        CPPUNIT_ASSERT_MESSAGE("The game must go on while a life is left.",
                               !trial.game().gameover());
        CPPUNIT_ASSERT_MESSAGE("The ship must be respawned.", trial.game().health() > 0);
        POP_ASSERT_NEAR(cVector(0, 0), trial.game().pplayer()->position(), 0.5);
        CPPUNIT_ASSERT_EQUAL_MESSAGE("The score, after a lost life", 250, trial.game().score());
        trial.expectWave("After a lost life", 1, 3);
    }
}

POP_TEST(Waves, theLastLifeEndsTheGame) {
    POP_HIDDEN();
    WavesTrial trial;
    trial.loseLife();
    trial.loseLife();
    trial.destroyRaiders();
    CPPUNIT_ASSERT(trial.game().phase() == pop::Phase::playing);
    trial.loseLife();
    CPPUNIT_ASSERT(trial.game().phase() == pop::Phase::over);
    trial.pass(300);
    CPPUNIT_ASSERT(trial.game().phase() == pop::Phase::over);
    trial.expectLives("Long after the end", 0);
    trial.expectWave("Long after the end", 1, 0);
}

POP_TEST(Waves, eachThousandPointsEarnALife) {
    WavesTrial trial;
    trial.earn(990);
    trial.expectLives("At 990 points", 3);
    trial.earn(10);
    trial.pass(30);
    trial.expectLives("At 1000 points", 4);
    trial.loseLife();
    trial.earn(970);
    trial.expectLives("At 1970 points, with one life lost", 3);
    trial.earn(50);
    trial.expectLives("At 2020 points, with one life lost", 4);
}

POP_TEST(Waves, aRestartBeginsAfresh) {
    POP_HIDDEN();
    WavesTrial trial;
    for (const int spared : {2, 0}) { // The second game ends in a breather.
        trial.destroyRaiders();
        trial.pass(130);
        trial.earn(1200);
        trial.expectLives("At 1200 points", 4);
        trial.destroyRaiders(spared);
        trial.loseGame();
        trial.script("tap Enter");
        trial.pass();
        trial.expectWave("Just after a restart", 1, 4);
        trial.pass(200);
        trial.expectWave("Some time after a restart", 1, 4);
        trial.expectLives("After a restart", 3);
        CPPUNIT_ASSERT_EQUAL(0, trial.game().score());
    }
    trial.earn(1000);
    trial.expectLives("At 1000 points", 4);
}

POP_TEST(Waves, theHudTellsHowTheGameStands) {
    WavesTrial trial;
    trial.earn(120);
    for (const char* words : {"Score 120", "Wave 1", "Lives 3"}) trial.expectWords(words);
    CPPUNIT_ASSERT_MESSAGE("\"Get ready\" is only for a breather.", !trial.hudSays("Get ready"));
    trial.destroyRaiders();
    trial.expectWords("Get ready");
    trial.pass(130);
    trial.loseLife();
    for (const char* words : {"Wave 2", "Lives 2"}) trial.expectWords(words);
    CPPUNIT_ASSERT_MESSAGE("\"Get ready\" is only for a breather.", !trial.hudSays("Get ready"));
    trial.loseGame();
    trial.expectWords("Game over");
}

POP_TEST(Waves, theBestScoreIsStored) {
    for (const int points : {700, 300}) {
        WavesTrial trial(pop::Launch{.stored = {{"best", 500}}});
        trial.pass();
        trial.expectWords("Best 500");
        trial.earn(points);
        trial.loseGame();
        const int best = std::max(points, 500);
        CPPUNIT_ASSERT_EQUAL_MESSAGE("stored(\"best\") was 500, and a game ended with " +
                                         std::to_string(points),
                                     best, trial.game().stored("best"));
        trial.expectWords("Best " + std::to_string(best));
    }
}

POP_TEST(Waves, aSaveGoesOnExactlyAlike) {
    // A load does not undo setStored, so this test's best score is one that will not be beaten.
    WavesTrial trial(pop::Launch{.stored = {{"best", 99999}}});
    trial.destroyRaiders();
    trial.pass(130);
    trial.earn(1100);
    trial.loseLife();
    trial.loseLife();
    trial.expectWave("Before the save", 2, 6);
    trial.expectSaveGoesOnAlike("in wave 2, with a life earned and two lost");
    trial.destroyRaiders();
    trial.pass(60);
    trial.expectSaveGoesOnAlike("in the middle of a breather");
}
