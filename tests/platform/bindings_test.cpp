#include "tests/support/support.h"

#include "framework/base/internal/files.h"
#include "framework/session/userfolders.h"
#include "framework/ui/menus/helppages.h"

namespace {

std::string helpText(pop::PlayBase& play, const pop::Bindings& bindings) {
    std::string text;
    for (const pop::HelpRow& row : pop::helpRows(play.doc(), bindings))
        text += row.keys + " | " + row.otherKeys + " | " + row.meaning + "\n";
    return text;
}

} // namespace

POP_TEST(Bindings, readTheSameHoweverTheyAreTyped) {
    for (const char* text :
         {"I presses Up\nPad A presses Enter\n= presses nothing",
          "\xEF\xBB\xBFi=up\r\n\tPAD_A = Return # start\r\n==none\r\n",
          "version 1\nVK_I   Presses VK_UP\rpada presses enter\requals presses Nothing\r"}) {
        const pop::Bindings bindings(text, "b");
        CHECK(bindings.codeOf(SDL_SCANCODE_I) == VK_UP &&
              bindings.codeOf(SDL_SCANCODE_EQUALS) == 0 &&
              bindings.codeOf(SDL_SCANCODE_UP) == VK_UP);
        CHECK_CONTAINS(bindings.text(),
                       "version 1\nI presses Up\n= presses nothing\nPad A presses Enter\n");
    }
}

POP_TEST(Bindings, everyControlSurvivesBeingWrittenAndRead) {
    pop::Bindings all;
    for (pop::Control control = 0; control < pop::controlCount(); ++control)
        all.bind(control, control % 2 == 0 ? VK_OEM_PLUS : VK_F7);
    const pop::Bindings read(all.text(), "b");
    for (pop::Control control = 0; control < pop::controlCount(); ++control)
        CPPUNIT_ASSERT_EQUAL_MESSAGE(pop::nameOf(control), all.codeOf(control),
                                     read.codeOf(control));
}

POP_TEST(Bindings, aBadLineIsNamed) {
    CHECK_FAILS(pop::Bindings("\nI presses Upp", "b"),
                "b:2: a game has no key \"upp\". Did you mean \"Up\"?");
    CHECK_FAILS(pop::Bindings("Spacee = Up", "b"), "Did you mean \"Space\"?");
    CHECK_FAILS(pop::Bindings("I Up", "b"), "b:1: a line should be like");
    CHECK_FAILS(pop::Bindings("version 2", "b"), "only version 1");
}

POP_TEST(Bindings, aVersion1FileStillOpens) {
    const pop::Bindings bindings(test::sourceFile("tests/app/version1.bindings"), "b");
    CHECK(bindings.codeOf(SDL_SCANCODE_CAPSLOCK) == VK_CONTROL &&
          bindings.codeOf(SDL_SCANCODE_Z) == 0);
    CHECK_CONTAINS(bindings.text(), "Pad Right Trigger presses Space");
}

POP_TEST(Bindings, aNewOneIsKeptAndSoIsAFileThatCouldNotBeRead) {
    const pop::LogCapture log;
    const std::string path = pop::BindingsFile().path();
    std::filesystem::create_directories(pop::configFolder());
    pop::writeFile(path, "I presses Oops");
    pop::BindingsFile file;
    CHECK_CONTAINS(log.text(), "bindings.txt:1:");
    pop::Bindings changed;
    changed.bind(SDL_SCANCODE_J, VK_LEFT);
    file.replace(changed);
    CHECK_EQUAL(VK_LEFT, pop::BindingsFile().bindings().codeOf(SDL_SCANCODE_J));
    CHECK_EQUAL("I presses Oops", pop::readFile(path + ".old", 1));
    std::filesystem::remove_all(pop::configFolder());
}

POP_TEST(Help, followsTheListenersAndTheBindings) {
    pop::Play<test::DeepArena> play;
    play.game().pilot(new cListenerScooter);
    CHECK_CONTAINS(helpText(play, {}), "Left  Right |  | turn\nPageUp  PageDown | ]  [ | pitch\n");
    CHECK_CONTAINS(helpText(play, {}), "Ctrl + Arrows | Alt + Arrows | slide the world\n");
    CHECK_CONTAINS(helpText(play, {"J = Left\nLeft = nothing", "b"}), "J  Right |  | turn\n");
    play.game().pplayer()->setControls(pop::Controls::wasd());
    CHECK_CONTAINS(helpText(play, {}), "A  D |  | turn\n");
}

POP_TEST(Bindings, readsAVersionAndArrowsAsPeopleTypeThem) {
    const std::string plain =
        pop::Bindings("version 1\nI presses Up\nLeft presses Down", "b").text();
    for (const char* typed : {"version = 1\nI = Up Arrow\nLeft Arrow = Down Arrow",
                              "Version: 1\nI presses ArrowUp\nArrow Left presses down"})
        CHECK_EQUAL(plain, pop::Bindings(typed, "b").text());
    CHECK_FAILS(pop::Bindings("version = 12", "b"), "reads only version 1");
}
