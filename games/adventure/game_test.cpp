#include "game.h"

#include <popkit_test.h>

POP_TEST(Hero, aHeldJumpRisesByItsHeight) {
    pop::Play<cGameAdventure> play;
    play.tick(20);
    const Real ground = play.game().pplayer()->position().y();
    play.script("hold Space 22");
    POP_ASSERT_NEAR(ground + 1.7, play.game().pplayer()->position().y(), 0.05);
}

POP_TEST(Hero, itsModelRunsWhenItDoes) {
    pop::Play<cGameAdventure> play;
    play.script("hold W 20");
    const auto& model = dynamic_cast<pop::SpriteModel&>(*play.game().pplayer()->psprite());
    CPPUNIT_ASSERT_EQUAL(std::string("Run"), model.clip());
}

POP_TEST(Coin, runningIntoOneScores) {
    pop::Play<cGameAdventure> play;
    play.script("hold W 45");
    CPPUNIT_ASSERT_EQUAL(10, play.game().score());
}

POP_TEST(Game, theLastCoinEndsIt) {
    pop::Play<cGameAdventure> play;
    for (const cCritterCoin* pcoin : play.game().pbiota()->all<cCritterCoin>()) {
        CPPUNIT_ASSERT(!play.game().gameover());
        play.game().pplayer()->moveTo(pcoin->position());
        play.tick(2);
    }
    CPPUNIT_ASSERT(play.game().gameover());
}
