// Another right answer: the lander starts in motion, and each test measures what its keys change.
#include "landerlistener.h"

#include <popkit_test.h>

class LanderRules : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(LanderRules);
    CPPUNIT_TEST(startsWithAFullTank);
    CPPUNIT_TEST(theTankHoldsFromNothingToFull);
    CPPUNIT_TEST(staysStillWithNoKeys);
    CPPUNIT_TEST(coastsWithNoKeys);
    CPPUNIT_TEST(theEnginePushesUpUntilItIsLetGo);
    CPPUNIT_TEST(theLeftJetPushesLeftUntilItIsLetGo);
    CPPUNIT_TEST(theRightJetPushesRightUntilItIsLetGo);
    CPPUNIT_TEST(oppositeJetsDoNotFire);
    CPPUNIT_TEST(oppositeJetsLeaveTheEngineAlone);
    CPPUNIT_TEST(theEngineFiresWithEitherJet);
    CPPUNIT_TEST(theLastLitrePushesAsHardAsTheFirst);
    CPPUNIT_TEST(theEngineStopsAtEmpty);
    CPPUNIT_TEST(aJetStopsAtEmpty);
    CPPUNIT_TEST(nothingWorksOnAnEmptyTank);
    CPPUNIT_TEST(aBoostComesInTheFirstTickOnly);
    CPPUNIT_TEST(eachPressGivesABoost);
    CPPUNIT_TEST(aBoostAddsToTheEngineAndAJet);
    CPPUNIT_TEST(fifteenLitresAreEnoughForABoost);
    CPPUNIT_TEST(anyLessIsNotEnough);
    CPPUNIT_TEST_SUITE_END();

public:
    /// Each test starts with a new lander, adrift in an empty world that has no gravity.
    void setUp() override {
        _play = std::make_unique<pop::Play<pop::EmptyGame>>();
        _plistener = newLanderListener();
        _plander = _play->game().pplayer();
        _plander->setListener(_plistener);
        _plander->setMaxspeed(100);
        _plander->setWrapflag(cCritter::WRAP); // A bounce would change its velocity.
        // From rest, a listener that set the velocity would look like one that added to it.
        _plander->setVelocity(cVector(0.5f, -1));
    }

    void tearDown() override { _play.reset(); }

    void startsWithAFullTank() { POP_ASSERT_NEAR(100, _plistener->fuel(), 0.01); }

    void theTankHoldsFromNothingToFull() {
        _plistener->setFuel(37.5f);
        POP_ASSERT_NEAR(37.5, _plistener->fuel(), 0.01);
        _plistener->setFuel(100.5f);
        POP_ASSERT_NEAR(100, _plistener->fuel(), 0.01);
        _plistener->setFuel(-0.5f);
        POP_ASSERT_NEAR(0, _plistener->fuel(), 0.01);
    }

    void staysStillWithNoKeys() {
        _plander->setVelocity(cVector(0, 0));
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void coastsWithNoKeys() {
        fly("wait 120");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void theEnginePushesUpUntilItIsLetGo() {
        fly("hold Up 120");
        POP_ASSERT_NEAR(cVector(0, 8), _gained, 0.01);
        POP_ASSERT_NEAR(20, _burned, 0.01);
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void theLeftJetPushesLeftUntilItIsLetGo() {
        fly("hold Left 120");
        POP_ASSERT_NEAR(cVector(-4, 0), _gained, 0.01);
        POP_ASSERT_NEAR(6, _burned, 0.01);
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void theRightJetPushesRightUntilItIsLetGo() {
        fly("hold Right 120");
        POP_ASSERT_NEAR(cVector(4, 0), _gained, 0.01);
        POP_ASSERT_NEAR(6, _burned, 0.01);
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void oppositeJetsDoNotFire() {
        fly("down Left\nhold Right 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void oppositeJetsLeaveTheEngineAlone() {
        fly("down Left\ndown Right\nhold Up 60");
        POP_ASSERT_NEAR(cVector(0, 4), _gained, 0.01);
        POP_ASSERT_NEAR(10, _burned, 0.01);
    }

    void theEngineFiresWithEitherJet() {
        fly("down Up\nhold Left 60");
        POP_ASSERT_NEAR(cVector(-2, 4), _gained, 0.01);
        POP_ASSERT_NEAR(13, _burned, 0.01);
        fly("hold Right 60");
        POP_ASSERT_NEAR(cVector(2, 4), _gained, 0.01);
        POP_ASSERT_NEAR(13, _burned, 0.01);
    }

    void theLastLitrePushesAsHardAsTheFirst() {
        // Each of these leaves a tenth of a litre, so the tank never quite runs out.
        _plistener->setFuel(1.1f);
        fly("hold Up 6");
        POP_ASSERT_NEAR(cVector(0, 0.4f), _gained, 0.01);
        POP_ASSERT_NEAR(1, _burned, 0.01);
        _plistener->setFuel(1.1f);
        fly("hold Left 20");
        POP_ASSERT_NEAR(cVector(-2.0f / 3, 0), _gained, 0.01);
        POP_ASSERT_NEAR(1, _burned, 0.01);
    }

    void theEngineStopsAtEmpty() {
        // The rules leave open the push of the last tick, so only the fuel is checked there.
        _plistener->setFuel(0.25f);
        _play->script("down Up\nwait 2");
        POP_ASSERT_NEAR(0, _plistener->fuel(), 0.01);
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void aJetStopsAtEmpty() {
        _plistener->setFuel(0.07f);
        _play->script("down Right\nwait 2");
        POP_ASSERT_NEAR(0, _plistener->fuel(), 0.01);
        fly("wait 60");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void nothingWorksOnAnEmptyTank() {
        _plistener->setFuel(0);
        fly("hold Up 30");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
        fly("hold Left 30");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
        fly("hold Right 30");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
        fly("hold Space 30");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void aBoostComesInTheFirstTickOnly() {
        fly("down Space\nwait 1");
        POP_ASSERT_NEAR(cVector(0, 2), _gained, 0.01);
        POP_ASSERT_NEAR(15, _burned, 0.01);
        fly("wait 120");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

    void eachPressGivesABoost() {
        fly("tap Space\ntap Space\ntap Space");
        POP_ASSERT_NEAR(cVector(0, 6), _gained, 0.01);
        POP_ASSERT_NEAR(45, _burned, 0.01);
    }

    void aBoostAddsToTheEngineAndAJet() {
        fly("down Up\ndown Left\nhold Space 60");
        POP_ASSERT_NEAR(cVector(-2, 6), _gained, 0.01);
        POP_ASSERT_NEAR(28, _burned, 0.01);
    }

    void fifteenLitresAreEnoughForABoost() {
        _plistener->setFuel(15);
        fly("tap Space");
        POP_ASSERT_NEAR(cVector(0, 2), _gained, 0.01);
        POP_ASSERT_NEAR(15, _burned, 0.01);
    }

    void anyLessIsNotEnough() {
        _plistener->setFuel(14.95f);
        fly("tap Space");
        POP_ASSERT_NEAR(cVector(0, 0), _gained, 0.01);
        POP_ASSERT_NEAR(0, _burned, 0.01);
    }

private:
    /// Plays a script, and notes how it changed the velocity and the fuel.
    void fly(const char* script) {
        const cVector velocityBefore = _plander->velocity();
        const Real fuelBefore = _plistener->fuel();
        _play->script(script);
        _gained = _plander->velocity() - velocityBefore;
        _burned = fuelBefore - _plistener->fuel();
    }

    std::unique_ptr<pop::Play<pop::EmptyGame>> _play;
    cCritter* _plander = nullptr;          ///< The game deletes it.
    cListenerLander* _plistener = nullptr; ///< The lander deletes it.
    cVector _gained;                       ///< The last flight added this to the velocity.
    Real _burned = 0;                      ///< The last flight burned this many litres.
};

// The marking tests find your suite by this name, so keep the line as it is.
CPPUNIT_TEST_SUITE_NAMED_REGISTRATION(LanderRules, "Lander");
