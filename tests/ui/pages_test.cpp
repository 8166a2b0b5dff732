// The menus, the dialogs and the gallery, worked by their words.
#include "tests/ui/visitor.h"

#include "framework/base/internal/files.h"

using test::Visitor;

namespace {

const pop::GameEntry plainGame{"plain", pop::makeGame<cGame>};

} // namespace

POP_TEST(Pages, aMenuAndItsSubmenuAreWorkedByClicks) {
    Visitor visitor(plainGame);
    CHECK(!visitor.sees("25 Critters"));
    visitor.click("Critters Player");
    visitor.click("25 Critters");
    CHECK_EQUAL(25, visitor.game().seedcount());
    visitor.click("File");
    visitor.click("Run Speed");
    visitor.click("Speed 300%");
    CHECK_NEAR(3, AfxGetApp()->runspeed());
    visitor.click("Help");
    visitor.click("About");
    CHECK(visitor.sees("and is independent of it"));
    visitor.press(SDL_SCANCODE_ESCAPE);
    CHECK(!visitor.sees("and is independent of it"));
}

POP_TEST(Pages, aGameIsSavedAndOpenedAndABadNameKeepsTheDialogUp) {
    Visitor visitor(plainGame);
    visitor.press(SDL_SCANCODE_S, KMOD_LCTRL);
    const std::int64_t savedAt = visitor.session().doc().tickCount();
    visitor.runFrames(3);
    visitor.type("mine.popsave");
    visitor.press(SDL_SCANCODE_RETURN);
    CHECK(std::filesystem::exists("mine.popsave"));
    visitor.game().pplayer()->addScore(70);

    visitor.press(SDL_SCANCODE_O, KMOD_LCTRL);
    visitor.press(SDL_SCANCODE_RETURN);
    CHECK(visitor.sees("cannot read plain.popsave"));
    CHECK_EQUAL(70, visitor.game().score());
    visitor.click("mine.popsave");
    visitor.click("Open");
    CHECK(!visitor.sees("Cancel"));
    CHECK_EQUAL(0, visitor.game().score());
    CHECK(visitor.session().doc().tickCount() <= savedAt + 3);
}

POP_TEST(Pages, aKeyIsReboundKeptAndPutBack) {
    Visitor visitor(plainGame);
    visitor.press(SDL_SCANCODE_F1);
    visitor.click("Rebind keys");
    visitor.click("add Up");
    CHECK(visitor.sees("press a key"));
    visitor.press(SDL_SCANCODE_J);
    CHECK_CONTAINS(pop::readFile("config/popkit/bindings.txt", 1), "J presses Up");
    visitor.press(SDL_SCANCODE_ESCAPE);
    visitor.hold(SDL_SCANCODE_J, true);
    CHECK(visitor.game().pcontroller()->keyon(VK_UP));

    visitor.click("Help");
    visitor.click("Rebind Keys");
    visitor.click("Back to the usual keys");
    CHECK_EQUAL(VK_J, pop::BindingsFile().bindings().codeOf(SDL_SCANCODE_J));
}

POP_TEST(Pages, theGalleryIsWorkedByKeysOrAClickAndOutlastsABrokenGame) {
    const pop::LogCapture log;
    Visitor visitor(std::vector<pop::GameEntry>{
        {"broken", []() -> std::unique_ptr<cGame> { throw pop::Error("it has no world"); }},
        {"second", pop::makeGame<pop::EmptyGame>},
        plainGame});
    const auto leaveGame = [&] {
        CHECK(visitor.program().session());
        std::string name = visitor.session().doc().launch().name;
        visitor.press(SDL_SCANCODE_G, KMOD_LCTRL);
        CHECK(!visitor.program().session());
        return name;
    };
    for (const SDL_Scancode key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN})
        visitor.press(key);
    CHECK_EQUAL("second", leaveGame());
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE}) visitor.press(key);
    CHECK_EQUAL("plain", leaveGame());
    for (const CPoint place : {CPoint(2, 2), CPoint(500, 150)}) visitor.click(place);
    CHECK_EQUAL("second", leaveGame());
    visitor.press(SDL_SCANCODE_Q, KMOD_LCTRL);
    CHECK(visitor.hasQuit());
    CHECK_CONTAINS(log.text(), "broken has no picture: it has no world");
}
