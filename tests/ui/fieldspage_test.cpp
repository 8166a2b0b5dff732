// A student's own fields in the inspector.
#include "tests/support/coin.h"
#include "tests/ui/visitor.h"

#include <imgui.h>

namespace {

struct AtCoins : test::Visitor {
    AtCoins() : Visitor(pop::GameEntry{"coins", pop::makeGame<cGameCoins>}) {
        press(SDL_SCANCODE_F12);
    }
};

} // namespace

POP_TEST(FieldsPage, aCoinsWorthIsShownEditedAndRewound) {
    AtCoins visitor;
    visitor.press(SDL_SCANCODE_F8);
    visitor.click("cCritterCoin 2");
    visitor.click("Fields");
    CHECK(visitor.sees("cCritterCoin 1 _worth") && visitor.sees("cCritterCoin 2 coin"));
    visitor.press(SDL_SCANCODE_F9);
    ImGui::GetIO().MouseDoubleClickTime =
        1000; // so that two clicks are a double one on any machine
    visitor.click("1 _worth");
    visitor.click("1 _worth");
    visitor.type("11");
    visitor.press(SDL_SCANCODE_RETURN);
    CHECK(visitor.sees("11 _worth"));
    visitor.press(SDL_SCANCODE_F7);
    visitor.runFrames(9);
    CHECK(visitor.sees("cCritterCoin 1 _worth"));
    visitor.click("Redo");
    visitor.runFrames(9);
    visitor.game().pplayer()->moveTo({3, 0});
    visitor.press(SDL_SCANCODE_F9);
    CHECK_EQUAL(11, visitor.game().score());
}

POP_TEST(FieldsPage, plotsANumberOverTheLastSeconds) {
    AtCoins visitor;
    visitor.hold(SDL_SCANCODE_UP, true);
    visitor.runFrames(30);
    visitor.hold(SDL_SCANCODE_UP, false);
    visitor.press(SDL_SCANCODE_F8);
    visitor.click("Fields");
    const int fuel = dynamic_cast<cListenerJet&>(*visitor.game().pplayer()->plistener()).fuel;
    const int corners = test::Visitor::cornersIn(pop::palette::amber);
    visitor.click("fuel");
    visitor.runFrames(1);
    CHECK(fuel < 90 && visitor.sees("from " + std::to_string(fuel) + " to 100, in the last"));
    CHECK(test::Visitor::cornersIn(pop::palette::amber) > corners + 30);
}

POP_TEST(FieldsPage, offersAStudentsOwnListener) {
    AtCoins visitor;
    visitor.click("cCritterCoin 2");
    visitor.click("Fields");
    visitor.click("cListener listener");
    visitor.click("cListenerJet");
    CHECK_EQUAL("cListenerJet", pop::className(*visitor.game().pbiota()->findById(2)->plistener()));
}

POP_TEST(WhyPage, namesTheCallbackThatChangedEachField) {
    AtCoins visitor;
    visitor.press(SDL_SCANCODE_F8);
    visitor.hold(SDL_SCANCODE_UP, true);
    visitor.game().pplayer()->moveTo({3, 0});
    visitor.press(SDL_SCANCODE_F9);
    visitor.runFrames(1);
    CHECK(visitor.sees("fuel 100 to 99 by cListenerJet::listen"));
    CHECK(visitor.sees("score 0 to 1 by cCritterCoin::onTouch"));
    CHECK(visitor.sees("by cGameCoins::adjustGameParameters"));
}
