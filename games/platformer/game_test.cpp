#include "game.h"

#include <popkit_test.h>

POP_TEST(Hero, aHeldJumpRisesThreeTiles) {
    pop::Play<cGamePlatformer> play;
    play.tick(10);
    const Real ground = play.game().pplayer()->position().y();
    play.script("hold Space 29");
    POP_ASSERT_NEAR(ground + 3, play.game().pplayer()->position().y(), 0.05);
}

POP_TEST(Coin, runningIntoOneScores) {
    pop::Play<cGamePlatformer> play;
    play.script("hold Right 50");
    CPPUNIT_ASSERT_EQUAL(10, play.game().score());
}

POP_TEST(Slime, landingOnOneSquashesIt) {
    pop::Play<cGamePlatformer> play;
    const pop::Ref<cCritterSlime> pslime = *play.game().pbiota()->all<cCritterSlime>().begin();
    play.game().pplayer()->moveTo(pslime->position() + cVector(0, 1));
    play.tick(15);
    CPPUNIT_ASSERT(!pslime);
    CPPUNIT_ASSERT_EQUAL(3, play.game().health());
}

POP_TEST(Slime, touchingItsSideHurts) {
    pop::Play<cGamePlatformer> play;
    const cCritterSlime* pslime = *play.game().pbiota()->all<cCritterSlime>().begin();
    play.game().pplayer()->moveTo(pslime->position() + cVector(-0.8f, 0.1f));
    play.tick(15);
    CPPUNIT_ASSERT_EQUAL(2, play.game().health());
}

POP_TEST(Game, escapeOpensThePauseMenu) {
    pop::Play<cGamePlatformer> play;
    play.script("tap Escape");
    CPPUNIT_ASSERT(play.hudText().find("Resume") != std::string::npos);
    play.script("tap Enter");
    CPPUNIT_ASSERT(!play.game().gamepaused());
}

POP_TEST(Game, theFlagEndsItAndAsksForAName) {
    pop::Play<cGamePlatformer> play;
    const cCritterFlag* pflag = *play.game().pbiota()->all<cCritterFlag>().begin();
    play.game().pplayer()->moveTo(pflag->position());
    play.script("wait 1s\ntype Amélie\ntap Enter");
    CPPUNIT_ASSERT(play.hudText().find("Amélie") != std::string::npos);
    CPPUNIT_ASSERT_EQUAL(300, pop::HighScores().entries().at(0).score);
}
