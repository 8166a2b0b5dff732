#include "tests/support/support.h"

namespace {

class Hardy : public pop::EmptyGame {
public:
    Hardy() {
        cCritter::STARTHEALTH = 7;
        cCritterBullet::BULLETSPEED = 2;
    }
};

} // namespace

POP_TEST(Statics, F19_doNotLeakIntoALaterGame) {
    { const pop::Play<Hardy> hardy; }
    CHECK_EQUAL(1, cCritter::STARTHEALTH);
    pop::Play<pop::EmptyGame> plain;
    CHECK_EQUAL(1, (new cCritter(&plain.game()))->health());
}

POP_TEST(Statics, followTheGameThatWasLastReached) {
    pop::Play<Hardy> hardy;
    pop::Play<pop::EmptyGame> plain;
    CHECK_EQUAL(10, cCritterBullet::BULLETSPEED);
    hardy.tick(30);
    CHECK_EQUAL(2, cCritterBullet::BULLETSPEED);
    CHECK_EQUAL(500, GetTickCount());
    plain.game();
    CHECK_EQUAL(10, cCritterBullet::BULLETSPEED);
    CHECK_EQUAL(0, GetTickCount());
}

POP_TEST(Statics, aNewGameStartsFromTheDefaults) {
    cCritter::SAFEWAIT = 2;
    Real inGame = 0;
    {
        const pop::Play<pop::EmptyGame> play;
        inGame = std::exchange(cCritter::SAFEWAIT, 5);
    }
    const Real afterward = std::exchange(cCritter::SAFEWAIT, 0.3f);
    CHECK_EQUAL(2, inGame);
    CHECK_EQUAL(2, afterward);
}

POP_TEST(Statics, eachGameHasItsOwnRandomizer) {
    pop::Play<pop::EmptyGame> first(9);
    pop::Play<pop::EmptyGame> second(9);
    first.game();
    const std::uint32_t draw = cRandomizer::pinstance()->random();
    second.game();
    CHECK_EQUAL(draw, cRandomizer::pinstance()->random());
}

namespace {

class cCritterBat : public cCritter {
public:
    static inline int HATCHED = 0;
};
POP_STATICS(cCritterBat, HATCHED)

} // namespace

POP_TEST(Statics, aGamesOwnAreItsOwnAndAreSavedOnceTheyAreRegistered) {
    const test::Scratch scratch;
    pop::Play<pop::EmptyGame> first;
    cCritterBat::HATCHED = 4;
    first.save(scratch.path("s"));
    pop::Play<pop::EmptyGame> second;
    CHECK_EQUAL(0, cCritterBat::HATCHED);
    second.load(scratch.path("s"));
    CHECK_EQUAL(4, cCritterBat::HATCHED);
}
