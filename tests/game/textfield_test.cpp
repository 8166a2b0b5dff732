#include "tests/support/support.h"

namespace {

/// T opens a field while the game goes on.
class cGameChat : public pop::EmptyGame {
public:
    cGameChat() { pplayer()->setListener(new cListenerArrow); }
    void onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) override {
        keysHeard.push_back(nChar);
    }
    void adjustMenus() override {
        everythingTyped += pcontroller()->typed();
        if (pcontroller()->keyonsingle(VK_T)) asking = true;
        if (asking && field.update()) asking = false;
    }
    void drawHud(pop::Hud& hud) override {
        if (asking) field.draw(hud);
    }

    pop::TextField field{"Say", 6};
    bool asking = false;
    std::string everythingTyped;
    std::vector<UINT> keysHeard;
    POP_FIELDS(cGameChat, pop::EmptyGame, field, asking)
};

std::string typedBy(const std::string& script) {
    pop::Play<cGameChat> play;
    play.script(script);
    return play.game().everythingTyped;
}

} // namespace

POP_TEST(Typing, aScriptsTextArrivesOnceAndJustAsItWasWritten) {
    CHECK_EQUAL("Amélie", typedBy("type Amélie\nwait 3"));
    CHECK_EQUAL("C#  a–b\u00A0得", typedBy("  TYPE\t C#  a–b\u00A0得  # a comment\r\n"));
    CHECK_EQUAL(" #1 \"x\" ", typedBy("type \" #1 \"x\" \" # a \"comment\""));
    using namespace std::string_literals;
    CHECK_EQUAL("😀", typedBy("\xFF\xFEt\0y\0p\0e\0 \0\x3D\xD8\0\xDE"s));
    CHECK_FAILS(typedBy("wait 1\ntype #1"), "script:2: type needs some text");
    CHECK_FAILS(typedBy("type"), "type needs some text");
    CHECK_FAILS(typedBy("type \"open"), "no closing quote");
    CHECK_FAILS(typedBy("type Am\xE9lie"), "UTF-8");
}

POP_TEST(Typing, controlCharactersAndBrokenBytesAreLeftOut) {
    pop::Play<cGameChat> play;
    play.type("a\n\b\x7F\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80\xC2\x85é\xE5\xBE");
    play.tick();
    CHECK_EQUAL("aé", play.game().everythingTyped);
}

POP_TEST(TextField, backspaceAndTheLimitCountWholeCharacters) {
    const std::vector<std::string> characters = {"é",        "e\u0301",  "得",
                                                 "👍🏽", "👩\u200D🚀", "🇫🇷"};
    pop::Play<cGameChat> play;
    std::string text;
    for (const std::string& character : characters) text += character;
    play.script("tap T\ntype " + text + "🇩🇪 and more");
    CHECK_CONTAINS(play.hudText(), "Say\n" + text + "\n");
    for (std::size_t left = characters.size(); left > 0; --left) {
        CHECK_EQUAL(text, play.game().field.text());
        play.script("tap Backspace");
        text.resize(text.size() - characters[left - 1].size());
    }
    play.script("tap Backspace\ntype abcdef\nhold Backspace 30\ntap Enter");
    CHECK(play.game().field.text() == "abc" && !play.game().asking);
}

POP_TEST(TextField, whileItIsOpenTheKeysThatTypeDoNothingElse) {
    pop::Play<cGameChat> play;
    play.script("tap T");
    const Real zoom = play.view().pviewpointcritter()->proportionOfWorldToShow();
    play.script("tap W\ntap Space\ntap 3\nhold = 5\nhold Left 5");
    CHECK((play.game().keysHeard == std::vector<UINT>{VK_T, VK_LEFT}));
    CHECK(play.game().pplayer()->position().isZero());
    CHECK_EQUAL(zoom, play.view().pviewpointcritter()->proportionOfWorldToShow());
    play.game().setGameover(TRUE);
    play.script("tap Enter");
    CHECK(play.game().gameover() && !play.game().asking);
    play.script("tap Enter\nhold Left 5");
    CHECK(play.game().pplayer()->position().x() < 0);
}

POP_TEST(TextField, aPadSpellsAName) {
    pop::Play<cGameChat> play;
    play.script("tap T\ntap Pad0Up\ntap Pad0Up\ntap Pad0Right\ntap Pad0Space\ntap Pad0Down\n"
                "tap Pad0Down\ntap Pad0Right\ntap Pad0Left");
    CHECK_EQUAL("BA9", play.game().field.text());
}

POP_TEST(TextField, aSaveHoldsItsTextAndWhatIsAboutToBeTyped) {
    const test::Scratch scratch;
    pop::Play<cGameChat> play;
    play.script("tap T\ntype 007");
    play.type("é");
    play.save(scratch.path("s"));
    pop::Play<cGameChat> loaded;
    loaded.load(scratch.path("s"));
    loaded.script("tap W");
    CHECK(loaded.game().field.text() == "007é" && loaded.game().keysHeard.empty());
}
