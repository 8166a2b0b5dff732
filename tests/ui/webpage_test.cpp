// What a web page needs of the menus and the files. tests/ports/page_test.py plays the page itself.
#include "framework/ui/touchcontrols.h"
#include "games/samples.h"
#include "tests/ui/visitor.h"

#include <set>

namespace {

struct Submarine : pop::EmptyGame {
    Submarine() {
        pplayer()->setListener(new cListenerCar);
        pplayer()->setControls(pop::Controls::wasd());
    }
    pop::KeyHints keyHints() override {
        return {{{VK_SPACE}, "fire"},
                {{'U', 'J'}, "rise and dive"},
                {{VK_LBUTTON}, "aim"},
                {{'H'}, "hide", {VK_SHIFT}}};
    }
};

/// A first listener, which has no keyHints.
struct UnlistedThruster : cListener {
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const cController& keys = *pcritter->pgame()->pcontroller();
        if (keys.keyonplain(VK_UP)) pcritter->addAcceleration(cVector::YAXIS);
        if (keys.keyonsingle(VK_SPACE) || keys.keyon(VK_B)) pcritter->setVelocity({});
        if (keys.keyoncontrol(VK_K) || keys.keyon(VK_LBUTTON)) pcritter->addScore(1);
    }
};

struct PartlyListedThruster : UnlistedThruster {
    pop::KeyHints keyHints(cCritter* /*pcritter*/) const override { return {{{VK_B}, "brake"}}; }
};

void drop(test::Visitor& visitor, const std::string& path) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path.c_str());
    visitor.post(event);
    visitor.runFrames(1);
}

} // namespace

POP_TEST(Page, theTouchControlsComeFromTheKeyHints) {
    pop::Play<Submarine> title(pop::unstarted);
    CHECK_EQUAL("button 13 start\n", pop::touchControls(title.doc()));
    pop::Play<Submarine> play;
    CHECK_EQUAL("stick 65 68 87 83\nbutton 32 fire\nbutton 85 rise\nbutton 74 dive\n",
                pop::touchControls(play.doc()));
    play.game().pplayer()->setListener(new cListener);
    CHECK(pop::touchControls(play.doc()).starts_with("button "));
}

POP_TEST(Page, aListenerWithNoHintsGetsControlsForTheKeysThatItAsksAbout) {
    pop::Play<pop::EmptyGame> play;
    play.game().pplayer()->setListener(new UnlistedThruster);
    play.tick();
    // Space keeps the label that the game gives it for the default player's gun.
    CHECK_EQUAL("stick 0 0 38 0\nbutton 32 fire\nbutton 66 B\n", pop::touchControls(play.doc()));
    play.game().pplayer()->setListener(new PartlyListedThruster);
    play.tick();
    CHECK_EQUAL("button 66 brake\nbutton 32 fire\n", pop::touchControls(play.doc()));

    pop::Play<Submarine> submarine;
    submarine.game().pplayer()->setListener(new UnlistedThruster);
    submarine.tick();
    CHECK(pop::touchControls(submarine.doc()).starts_with("stick 0 0 87 0\nbutton 32 fire\n"));
}

POP_TEST(Page, noShortcutIsOneOfTheBrowsersOrAnothers) {
    test::Visitor visitor(sampleGames());
    visitor.press(SDL_SCANCODE_RETURN);
    pop::WindowSettings settings;
    std::set<std::string> taken = {"Alt+D", "Alt+E", "Alt+F"};
    for (const pop::BarMenu& menu : pop::menusFor(visitor.session(), settings))
        for (const pop::MenuItem& item : menu.items)
            if (const std::string text = pop::Shortcut(item.key, true).text(); !text.empty())
                CPPUNIT_ASSERT_MESSAGE(text, text.starts_with("Alt+") &&
                                                 text.find("+F") == std::string::npos &&
                                                 taken.insert(text).second);
    CHECK(taken.size() > 15);
    const pop::Shortcut save(SDLK_s, true);
    CHECK(save.isPressedBy({SDL_SCANCODE_S, SDLK_s, KMOD_LALT, 0}));
    CHECK(!save.isPressedBy({SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL, 0}));
}

POP_TEST(Page, aDroppedSaveOrReplayStartsItsOwnGameAndADamagedOneChangesNothing) {
    const pop::LogCapture log;
    const test::Scratch scratch;
    test::Visitor visitor(sampleGames());
    drop(visitor, POPKIT_SOURCE "/tests/released/version1/worms.popsave");
    CHECK_EQUAL("worms", visitor.session().doc().launch().name);
    visitor.runFrames(5);
    visitor.session().saveReplay(scratch.path("mine"));

    drop(visitor, POPKIT_SOURCE "/tests/released/version2/airhockey.replay");
    CHECK(visitor.session().doc().launch().name == "airhockey" && visitor.session().driven());
    scratch.write("damaged", "POPKITSV" + std::string(40, 'x'));
    drop(visitor, scratch.path("damaged"));
    CHECK_CONTAINS(log.text(), scratch.path("damaged"));
    CHECK_EQUAL("airhockey", visitor.session().doc().launch().name);

    drop(visitor, scratch.path("mine"));
    visitor.runFrames(10);
    CHECK_CONTAINS(log.text(), "The replay is verified: 5 ticks");
}
