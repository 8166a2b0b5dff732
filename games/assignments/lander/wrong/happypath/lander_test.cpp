// A wrong answer: it tries each key alone and with a full tank, and so meets no boundary.
#include "landerlistener.h"

#include <popkit_test.h>

class LanderRules : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(LanderRules);
    CPPUNIT_TEST(theEnginePushesUpWhileUpIsHeld);
    CPPUNIT_TEST(theLeftJetPushesLeft);
    CPPUNIT_TEST(theRightJetPushesRight);
    CPPUNIT_TEST(spaceGivesABoost);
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

    void theEnginePushesUpWhileUpIsHeld() {
        _play->script("hold Up 60\nwait 30");
        POP_ASSERT_NEAR(cVector(0, 4), _plander->velocity(), 0.01);
        POP_ASSERT_NEAR(90, _plistener->fuel(), 0.01);
    }

    void theLeftJetPushesLeft() {
        _play->script("hold Left 60");
        POP_ASSERT_NEAR(cVector(-2, 0), _plander->velocity(), 0.01);
        POP_ASSERT_NEAR(97, _plistener->fuel(), 0.01);
    }

    void theRightJetPushesRight() {
        _play->script("hold Right 60");
        POP_ASSERT_NEAR(cVector(2, 0), _plander->velocity(), 0.01);
        POP_ASSERT_NEAR(97, _plistener->fuel(), 0.01);
    }

    void spaceGivesABoost() {
        _play->script("tap Space");
        POP_ASSERT_NEAR(cVector(0, 2), _plander->velocity(), 0.01);
        POP_ASSERT_NEAR(85, _plistener->fuel(), 0.01);
    }

private:
    std::unique_ptr<pop::Play<pop::EmptyGame>> _play;
    cCritter* _plander = nullptr;          ///< The game deletes it.
    cListenerLander* _plistener = nullptr; ///< The lander deletes it.
};

// The marking tests find your suite by this name, so keep the line as it is.
CPPUNIT_TEST_SUITE_NAMED_REGISTRATION(LanderRules, "Lander");
