// A game's own menus and typing in a window, and the window of a packed game.
#include "tests/ui/visitor.h"

#include "framework/app/internal/packing.h"
#include "framework/ui/touchcontrols.h"
#include "tests/game/arcade.h"

namespace {

const pop::GameEntry arcadeEntry{"arcade", pop::makeGame<test::Arcade>};

/// These all arrive in one frame, as they would after a slow one.
void postPress(test::Visitor& visitor, SDL_Scancode key, const std::string& text = "",
               bool repeat = false) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.repeat = repeat;
    event.key.keysym = {key, SDL_GetKeyFromScancode(key), 0, 0};
    visitor.post(event);
    SDL_Event typed{};
    typed.type = SDL_TEXTINPUT;
    text.copy(typed.text.text, text.size());
    if (!text.empty()) visitor.post(typed);
    event.type = SDL_KEYUP;
    event.key.repeat = 0;
    visitor.post(event);
}

} // namespace

POP_TEST(GameMenus, typingKeepsItsOrderInASlowFrameAndWorksNoShortcut) {
    test::Visitor visitor(arcadeEntry);
    visitor.press(SDL_SCANCODE_G);
    CHECK(!SDL_IsTextInputActive());
    visitor.hold(SDL_SCANCODE_K, true);
    CHECK(SDL_IsTextInputActive());
    CHECK_EQUAL("button 13 done\n", pop::touchControls(visitor.session().doc()));
    postPress(visitor, SDL_SCANCODE_K, "k", true); // it was down before the field opened
    visitor.press(SDL_SCANCODE_N, KMOD_LCTRL);
    pop::Bindings bindings;
    bindings.bind(SDL_SCANCODE_J, VK_RETURN);
    visitor.program().devices()->keys.replace(bindings);
    for (const char* letter : {"j", "x", "", "", "Z", "o", "ë"})
        postPress(visitor, *letter ? SDL_SCANCODE_J : SDL_SCANCODE_BACKSPACE, letter);
    postPress(visitor, SDL_SCANCODE_RETURN);
    visitor.runFrames(10);
    CHECK_EQUAL("10 Zoë\n", visitor.game().storedText("High scores").str());
    CHECK(visitor.game().gameover() && !SDL_IsTextInputActive());
}

POP_TEST(GameMenus, aKeptKeyIsNoShortcutAndQuitGoesBackToTheGallery) {
    test::Visitor visitor({arcadeEntry, {"empty", pop::makeGame<pop::EmptyGame>}});
    visitor.press(SDL_SCANCODE_RETURN);
    visitor.press(SDL_SCANCODE_RETURN);
    visitor.game().keepKey(VK_F5);
    visitor.hold(SDL_SCANCODE_F5, true);
    CHECK(visitor.session().doc().viewCount() == 1 && visitor.game().pcontroller()->keyon(VK_F5));
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN})
        visitor.press(key);
    CHECK(!visitor.program().session() && !visitor.hasQuit());
}

POP_TEST(GameMenus, aPackedGameHasItsOwnNameAndNoBarsOrTools) {
    pop::markAsPacked("Élan", false);
    test::Visitor visitor(arcadeEntry);
    const pop::Devices& devices = *visitor.program().devices();
    CHECK_EQUAL("Élan", std::string(SDL_GetWindowTitle(devices.window.sdl())));
    CHECK(!visitor.sees("File") && !visitor.sees("Score:"));
    CHECK(devices.size() == CPoint(800, 600) && visitor.session().doc().size() == devices.size());
    visitor.press(SDL_SCANCODE_F5);
    CHECK_EQUAL(1, visitor.session().doc().viewCount());
    visitor.press(SDL_SCANCODE_P, KMOD_LCTRL);
    CHECK(visitor.game().gamepaused());
    visitor.click(CPoint(400, 382));
    CHECK(visitor.hasQuit());
}
