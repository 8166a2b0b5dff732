// A run that was played, and how it ended. Keep the assertions that matter to you.
#include "framework/game/game.h"

#include <popkit_test.h>

POP_TEST(Played, played3_test) {
    pop::Play<cGame> play(pop::Launch{.seed = 1, .size = {800, 600}});

    cGame& game = *play.doc().pgame();
    POP_ASSERT_NEAR(cVector(0.000, 0.000, 0.000), game.pplayer()->position(), 0.01);
    POP_ASSERT_NEAR(cVector(0.000, 0.000, 0.000), game.pplayer()->velocity(), 0.01);
    CPPUNIT_ASSERT_EQUAL(0, game.score());
    CPPUNIT_ASSERT_EQUAL(1, game.health());
    CPPUNIT_ASSERT_EQUAL(9, game.pbiota()->GetSize());
    CPPUNIT_ASSERT(!game.gameover());
}
