// A program of tests that go wrong in every way, for runner_test.cpp to run.
#include <popkit_test.h>

#include <csignal>
#include <cstring>
#include <iostream>

namespace {

class cListenerFatal : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        if (pcritter->pgame()->pcontroller()->keyon(VK_X)) std::raise(SIGSEGV);
    }
};

class OldStyle : public CppUnit::TestFixture {
    CPPUNIT_TEST_SUITE(OldStyle);
    CPPUNIT_TEST(passes);
    CPPUNIT_TEST_SUITE_END();

    void passes() {
        POP_POINTS(0.5);
        std::cout << "unseen\n";
        pop::Play<cGame>().game().pcontroller()->keyon(999); // This gets a warning.
        CPPUNIT_ASSERT(pop::Play<cGame>().game().pbiota()->GetSize() == 9);
    }
};
CPPUNIT_TEST_SUITE_REGISTRATION(OldStyle);

} // namespace

POP_TEST(Accident, wrong) {
    POP_POINTS(2);
    std::cout << "<b>&\"\x01\xFF]]>\n";
    pop::Play<cGame> play;
    play.script("hold Space 25");
    CPPUNIT_ASSERT_EQUAL(99, play.game().health());
}

POP_TEST(Accident, crash) {
    POP_POINTS(3);
    pop::Play<pop::EmptyGame> play;
    play.game().pplayer()->setListener(new cListenerFatal);
    play.script("wait 6\ntap X");
}

POP_TEST(Accident, hang) {
    POP_POINTS(4);
    while (std::cout << "again\n") {
    }
}

POP_TEST(Accident, greed) {
    POP_POINTS(5);
    for (std::vector<std::vector<char>> hoard; hoard.size() < 2000;)
        hoard.emplace_back(1 << 20, 'x');
}

POP_TEST(Accident, quit) {
    std::exit(0);
}

POP_TEST(Accident, thrown) {
    cCritter().setListener(nullptr);
}
