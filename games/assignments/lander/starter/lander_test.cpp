// Your tests of the lander's listener. brief.md gives the rules to test.
#include "landerlistener.h"

#include <popkit_test.h>

class LanderRules : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(LanderRules);
    CPPUNIT_TEST(staysStillWithNoKeys);
    // List each test of yours here. A test that is not listed never runs.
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

    void staysStillWithNoKeys() {
        _play->script("wait 30");
        POP_ASSERT_NEAR(cVector(0, 0), _plander->velocity(), 0.01);
    }

    // Write your tests here.

private:
    std::unique_ptr<pop::Play<pop::EmptyGame>> _play;
    cCritter* _plander = nullptr;          ///< The game deletes it.
    cListenerLander* _plistener = nullptr; ///< The lander deletes it.
};

// The marking tests find your suite by this name, so keep the line as it is.
CPPUNIT_TEST_SUITE_NAMED_REGISTRATION(LanderRules, "Lander");
