#include "game.h"
#include "thrustlistener.h"

#include <popkit_test.h>

POP_TEST(Thrust, rightPushesThePlayerRight) {
    pop::Play<cGameGems> play;
    play.script("hold Right 20");
    CPPUNIT_ASSERT(play.game().pplayer()->position().x() > 0.1f);
}

POP_TEST(Thrust, isFiniteRepeatableAndSavable) {
    pop::checkListener<cListenerThrust>();
}

POP_TEST(Gems, touchingOneScoresAPoint) {
    pop::Play<cGameGems> play;
    play.game().pbiota()->GetAt(1)->moveTo(play.game().pplayer()->position());
    play.tick();
    CPPUNIT_ASSERT_EQUAL(1, play.game().score());
}

POP_TEST(Gems, theGameEndsOnTime) {
    pop::Play<cGameGems> play;
    play.script("wait 19s");
    CPPUNIT_ASSERT(!play.game().gameover());
    play.script("wait 2s");
    CPPUNIT_ASSERT(play.game().gameover());
}
