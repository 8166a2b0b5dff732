// A wrong answer: it checks how the lander moves, and never how much fuel is left.
#include "landerlistener.h"

#include <popkit_test.h>

class LanderRules : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(LanderRules);
    CPPUNIT_TEST(coastsWithNoKeys);
    CPPUNIT_TEST(theEnginePushesUpWhileUpIsHeld);
    CPPUNIT_TEST(theLeftJetPushesLeft);
    CPPUNIT_TEST(theRightJetPushesRight);
    CPPUNIT_TEST(opposedJetsDoNothing);
    CPPUNIT_TEST(theEngineAndAJetWorkTogether);
    CPPUNIT_TEST(theEngineStopsWhenTheFuelRunsOut);
    CPPUNIT_TEST(theJetsNeedFuel);
    CPPUNIT_TEST(eachPressOfSpaceGivesOneBoost);
    CPPUNIT_TEST(aBoostWorksWithExactlyEnoughFuel);
    CPPUNIT_TEST(aBoostIsRefusedWithTooLittleFuel);
    CPPUNIT_TEST_SUITE_END();

public:
    /// Each test starts with a new lander, at rest in an empty world that has no gravity.
    void setUp() override {
        _play = std::make_unique<pop::Play<pop::EmptyGame>>();
        _plistener = newLanderListener();
        _plander = _play->game().pplayer();
        _plander->setListener(_plistener);
        _plander->setMaxspeed(100);
        _plander->setWrapflag(cCritter::WRAP); // A bounce would change its velocity.
    }

    void tearDown() override { _play.reset(); }

    void coastsWithNoKeys() {
        _plander->setVelocity(cVector(1, -2));
        _play->script("wait 60");
        POP_ASSERT_NEAR(cVector(1, -2), _plander->velocity(), 0.01);
    }

    void theEnginePushesUpWhileUpIsHeld() {
        _play->script("hold Up 60\nwait 30");
        POP_ASSERT_NEAR(cVector(0, 4), _plander->velocity(), 0.01);
    }

    void theLeftJetPushesLeft() {
        _play->script("hold Left 60");
        POP_ASSERT_NEAR(cVector(-2, 0), _plander->velocity(), 0.01);
    }

    void theRightJetPushesRight() {
        _play->script("hold Right 60");
        POP_ASSERT_NEAR(cVector(2, 0), _plander->velocity(), 0.01);
    }

    void opposedJetsDoNothing() {
        _play->script("down Left\nhold Right 60");
        POP_ASSERT_NEAR(cVector(0, 0), _plander->velocity(), 0.01);
    }

    void theEngineAndAJetWorkTogether() {
        _play->script("down Up\nhold Right 60");
        POP_ASSERT_NEAR(cVector(2, 4), _plander->velocity(), 0.01);
    }

    void theEngineStopsWhenTheFuelRunsOut() {
        _plistener->setFuel(5.1f);
        _play->script("hold Up 60");
        // The fuel lasts 0.51 seconds. The last tick may push or not, which is 4 / 60 units/s.
        POP_ASSERT_NEAR(cVector(0, 2.04f), _plander->velocity(), 0.07);
    }

    void theJetsNeedFuel() {
        _plistener->setFuel(0);
        _play->script("hold Left 30\nhold Right 60");
        POP_ASSERT_NEAR(cVector(0, 0), _plander->velocity(), 0.01);
    }

    void eachPressOfSpaceGivesOneBoost() {
        _plander->setVelocity(cVector(1, -3));
        _play->script("hold Space 30");
        POP_ASSERT_NEAR(cVector(1, -1), _plander->velocity(), 0.01);
        _play->script("wait 1\ntap Space");
        POP_ASSERT_NEAR(cVector(1, 1), _plander->velocity(), 0.01);
    }

    void aBoostWorksWithExactlyEnoughFuel() {
        _plistener->setFuel(15);
        _play->script("tap Space");
        POP_ASSERT_NEAR(cVector(0, 2), _plander->velocity(), 0.01);
    }

    void aBoostIsRefusedWithTooLittleFuel() {
        _plistener->setFuel(14.9f);
        _play->script("tap Space");
        POP_ASSERT_NEAR(cVector(0, 0), _plander->velocity(), 0.01);
    }

private:
    std::unique_ptr<pop::Play<pop::EmptyGame>> _play;
    cCritter* _plander = nullptr;          ///< The game deletes it.
    cListenerLander* _plistener = nullptr; ///< The lander deletes it.
};

// The marking tests find your suite by this name, so keep the line as it is.
CPPUNIT_TEST_SUITE_NAMED_REGISTRATION(LanderRules, "Lander");
