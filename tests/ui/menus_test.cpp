#include "tests/support/support.h"

#include "framework/ui/menus/menumodel.h"
#include "games/spacewar/spacewar.h"

namespace {

template <class Game> struct Program {
    explicit Program(const std::string& recording = "")
        : session(optionsFor(recording), {{"game", pop::makeGame<Game>}}) {}

    static pop::Options optionsFor(const std::string& recording) {
        pop::Options options;
        options.headless = true;
        options.ticks = 100000;
        options.record = recording;
        return options;
    }
    pop::MenuItem item(const std::string& label) {
        for (const pop::BarMenu& menu : pop::menusFor(session, settings))
            for (const pop::MenuItem& each : menu.items)
                if (each.label == label) return each;
        CPPUNIT_FAIL("there is no item " + label);
        return {};
    }
    void choose(const std::string& label) {
        item(label).choose();
        session.tick();
    }
    cGame& game() { return *session.doc().pgame(); }

    pop::Session session;
    pop::WindowSettings settings;
};

} // namespace

POP_TEST(Menus, obeyTheGamesFlags) {
    Program<cGame> plain;
    CHECK(plain.item("80 Critters").enabled && !plain.item("Auto Play").enabled &&
          !plain.item("Hopper").enabled);
    Program<cGameSpacewar> spacewar;
    CHECK(!spacewar.item("80 Critters").enabled && spacewar.item("Auto Play").enabled);
}

POP_TEST(Menus, changeTheGameAndShowWhatIsChosen) {
    Program<cGame> program;
    for (const char* label :
         {"Car", "25 Critters", "Bubbles", "Bounce", "Rubber Bullets", "Speed 40%", "Wireframe",
          "No Background", "Keep Player in View", "Shield", "Three Views"}) {
        CHECK(!program.item(label).checked);
        program.choose(label);
        CPPUNIT_ASSERT_MESSAGE(label, program.item(label).checked);
    }
    CHECK(program.game().playerListenerClass() == RUNTIME_CLASS(cListenerCar));
    CHECK_EQUAL(26, program.game().pbiota()->GetSize());
}

POP_TEST(Menus, everyChoiceAndAnOpenedSaveAreReplayed) {
    const test::Scratch scratch;
    const std::string recording = scratch.path("r");
    Program<cGame> program(recording);
    const std::filesystem::path home = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path("")); // one of the choices writes a file here
    program.session.queue().down(VK_SPACE);
    for (const pop::BarMenu& menu : pop::menusFor(program.session, program.settings)) {
        for (const pop::MenuItem& item : menu.items)
            if (item.enabled && item.label != "Pause") program.choose(item.label);
        if (menu.title == "Critters") program.session.save(scratch.path("s"));
    }
    std::filesystem::current_path(home);
    CHECK_CONTAINS(scratch.read("played1_test.cpp"), "POP_TEST(Played");
    program.session.load(scratch.path("s"));
    for (int tick = 0; tick < 10; ++tick) program.session.tick();
    CHECK(program.session.doc().viewCount() == 1 && !program.game().pcontroller()->keyon(VK_SPACE));
    program.session.finish();

    const pop::LogCapture log;
    const std::array replay = {"game", "--headless", "--replay", recording.c_str()};
    CHECK_EQUAL(0, pop::run(replay.size(), replay.data(), {{"game", pop::makeGame<cGame>}}));
    CHECK_CONTAINS(log.text(), "The replay is verified");
}
