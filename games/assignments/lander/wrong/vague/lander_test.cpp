// A wrong answer: it checks only which way things change, and never by how much.
#include "landerlistener.h"

#include <popkit_test.h>

class LanderRules : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(LanderRules);
    CPPUNIT_TEST(theEnginePushesUp);
    CPPUNIT_TEST(theLeftJetPushesLeft);
    CPPUNIT_TEST(spaceGivesABoost);
    CPPUNIT_TEST(theFuelRunsOut);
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

    void theEnginePushesUp() {
        _play->script("hold Up 60");
        CPPUNIT_ASSERT(_plander->velocity().y() > 0);
        CPPUNIT_ASSERT(_plistener->fuel() < 100);
    }

    void theLeftJetPushesLeft() {
        _play->script("hold Left 60");
        CPPUNIT_ASSERT(_plander->velocity().x() < 0);
        CPPUNIT_ASSERT(_plistener->fuel() < 100);
    }

    void spaceGivesABoost() {
        _play->script("hold Space 30");
        CPPUNIT_ASSERT(_plander->velocity().y() > 0);
    }

    void theFuelRunsOut() {
        _play->script("hold Up 15s");
        CPPUNIT_ASSERT(_plistener->fuel() <= 0);
    }

private:
    std::unique_ptr<pop::Play<pop::EmptyGame>> _play;
    cCritter* _plander = nullptr;          ///< The game deletes it.
    cListenerLander* _plistener = nullptr; ///< The lander deletes it.
};

// The marking tests find your suite by this name, so keep the line as it is.
CPPUNIT_TEST_SUITE_NAMED_REGISTRATION(LanderRules, "Lander");
