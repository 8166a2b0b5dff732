// Mistakes that neither crash nor fail to compile, and so would be silent without their warnings.
#include "tests/support/support.h"

namespace {

struct Asker : cListener {
    explicit Asker(std::vector<int> codes) : keys(std::move(codes)) {}
    void listen(Real /*dt*/, cCritter* pcritter) override {
        for (const int key : keys) pcritter->pgame()->pcontroller()->keyonplain(key);
    }
    std::vector<int> keys;
};

std::string logOfAsking(const std::vector<int>& keys, const char* script) {
    const pop::LogCapture log;
    pop::Play<test::Arena> play;
    play.game().pilot(new Asker(keys));
    play.script(script);
    return log.text();
}

/// What is logged when the action is done, twice, in a new game.
std::string logOfDoing(const std::function<void()>& action) {
    const pop::LogCapture log;
    pop::Play<pop::EmptyGame> play;
    action();
    action();
    CHECK(log.lines().size() <= 1);
    return log.text();
}

/// How high the default Hopper gets under the default gravity.
Real heightOfHop(Real push, Real maxspeed) {
    pop::Play<test::Arena> play;
    cCritter* player = play.game().pilot(new cListenerHopper, {0, -8});
    player->addForce(new cForceGravity);
    player->setWrapflag(cCritter::CLAMP);
    player->setListenerAcceleration(push);
    player->setMaxspeed(maxspeed);
    play.tick(30);
    const Real ground = player->position().y();
    play.down(VK_UP);
    Real top = ground;
    for (int tick = 0; tick < 60; ++tick) {
        play.tick();
        top = std::max(top, player->position().y());
    }
    return top - ground;
}

struct cSpriteTinted : cSpriteIcon {};

struct cGameHud : pop::EmptyGame {
    void drawHud(pop::Hud& hud) override {
        hud.text("Gems: 0", 24, 40);
        if (drawMore) drawMore(hud);
    }
    std::function<void(pop::Hud&)> drawMore;
};

std::string logOfTitle(const std::function<void(cGame&, pop::Hud&)>& drawMore,
                       bool started = false) {
    const pop::LogCapture log;
    pop::Play<cGameHud> play(pop::Launch{.started = started});
    if (drawMore) play.game().drawMore = [&](pop::Hud& hud) { drawMore(play.game(), hud); };
    for (int frame = 0; frame < 20; ++frame) {
        play.view().OnDraw(1);
        play.tick(10);
    }
    CHECK(log.lines().size() <= 1);
    return log.text();
}

} // namespace

POP_TEST(Silent, aLowerCaseKeyIsPointedOutWhenItsLetterIsPressed) {
    const std::string log = logOfAsking({'a'}, "hold A 9\nwait 2\nhold A 9");
    CHECK_CONTAINS(log,
                   "Asker calls keyonplain('a'), which is not the A key, since a letter's code "
                   "is its capital: write keyonplain('A') or keyonplain(VK_A).");
    CHECK_EQUAL(1, std::count(log.begin(), log.end(), '\n'));
    CHECK_CONTAINS(logOfAsking({'w'}, "wait 1\ntap W"), "write keyonplain('W')");
}

POP_TEST(Silent, aFunctionKeyIsNotTakenForALowerCaseLetter) {
    static_assert(VK_F10 == 'y');
    CHECK_EQUAL("", logOfAsking({VK_F10}, "hold Left+X 9"));
    CHECK_EQUAL("", logOfAsking({VK_F10}, "wait 1\ntap F10\nhold Y 9"));
    CHECK_EQUAL("", logOfAsking({VK_F10, VK_Y}, "hold Y 9"));
}

POP_TEST(Silent, aMisspeltSoundIsPointedOutWithNoSoundDevice) {
    CHECK_CONTAINS(logOfDoing([] { cCritter::playSound("Bnok"); }),
                   "There is no sound \"Bnok\", so a tock stands in. Did you mean \"bonk\"?");
    CHECK(logOfDoing([] { cCritter::playSound("xylophone"); }).ends_with("a tock stands in.\n"));
    CHECK_EQUAL("", logOfDoing([] { cCritter::playSound("BONK"); }));
    CHECK_EQUAL("", logOfDoing([] { cCritter::stopSound(); }));
}

POP_TEST(Silent, aMissingFileIsOfferedANearNameOfItsOwnKind) {
    const test::Scratch assets;
    for (const char* name : {"ruby.png", "sounds/Ruby.wav", "theme.ogg", "rocket.glb"})
        assets.write(name, "");
    pop::addAssetFolder(assets.path(""));
    for (const char* name : {"rubi.png", "ruby.jpg", "Ruby", "pictures\\ruby.png"})
        CHECK_CONTAINS(logOfDoing([&] { cSpriteIcon{name}; }), "Did you mean \"ruby.png\"?");
    for (const char* name : {"ruby.wav", "ruby", "sounds/rbuy.mp3"})
        CHECK_CONTAINS(logOfDoing([&] { cCritter::playSound(name); }),
                       "Did you mean \"sounds/Ruby.wav\"?");
    CHECK_CONTAINS(logOfDoing([] { cCritter::playSound("bonk.wav"); }), "Did you mean \"bonk\"?");
    CHECK_CONTAINS(logOfDoing([] { cCritter::playMusic("theme.mp3"); }),
                   "There is no file \"theme.mp3\", so a placeholder stands in. Did you mean "
                   "\"theme.ogg\"?");
    CHECK_CONTAINS(logOfDoing([] { pop::SpriteModel{"roket.obj"}; }),
                   "Did you mean \"rocket.glb\"?");
    for (const char* name : {"emerald.png", "theme.png"})
        CHECK_CONTAINS(logOfDoing([&] { cSpriteIcon{name}; }), "stands in. These folders");
    CHECK_EQUAL("", logOfDoing([] { cCritter::playSound("SOUNDS/ruby.wav"); }));
}

POP_TEST(Silent, aSoundIsLookedForOnlyOnce) {
    const test::Scratch assets;
    assets.write("fleeting.wav", "");
    pop::addAssetFolder(assets.path(""));
    CHECK_EQUAL("", logOfDoing([&] {
                    cCritter::playSound("fleeting.wav");
                    std::filesystem::remove(assets.path("fleeting.wav"));
                }));
}

POP_TEST(Silent, aHopThatIsWeakerThanGravityIsGivenTheCallThatMendsIt) {
    const pop::LogCapture log;
    CHECK(heightOfHop(75, 10) > 2);
    CHECK_EQUAL("", log.text());
    CHECK_NEAR(0, heightOfHop(cCritter::LISTENERACCELERATION, 3));
    CHECK_CONTAINS(log.text(),
                   "cListenerHopper cannot lift its cCritterPlayer, since it pushes up at 10 "
                   "and gravity pulls down at 25: call setListenerAcceleration(75) on "
                   "the critter, and setMaxspeed(10) for a full hop.");
}

POP_TEST(Silent, colouringAPictureIsPointedOutUnlessPopkitDoesIt) {
    CHECK_CONTAINS(logOfDoing([] { cSpriteIcon().setFillColor(CN_RED); }),
                   "setFillColor does not show on a cSpriteIcon, since a picture keeps its own "
                   "colours: use another picture, or a shape");
    CHECK_EQUAL("", logOfDoing([] {
                    cSpriteBubble bubble;
                    bubble.changeMember(1, new cSpriteIcon);
                    bubble.add(new cSpriteIcon);
                    bubble.setFillColor(CN_RED);
                    CHECK_EQUAL(CN_RED, bubble.member(2)->fillColor());
                    cSpriteIcon().randomize(~0);
                    cSpriteTinted().setFillColor(CN_RED);
                }));
}

POP_TEST(Silent, aTitleWithNoPromptIsPointedOut) {
    CHECK_CONTAINS(logOfTitle({}), "cGameHud::drawHud does not tell the player that the game is "
                                   "waiting for Enter: end it with cGame::drawHud(hud)");
    CHECK_EQUAL("", logOfTitle({}, true));
    CHECK_EQUAL("", logOfTitle([](cGame& game, pop::Hud& hud) { game.cGame::drawHud(hud); }));
    CHECK_EQUAL("", logOfTitle([](cGame&, pop::Hud& hud) { pop::drawCard(hud, {"Gemmes"}); }));
    int frame = 0;
    CHECK_EQUAL("", logOfTitle([&](cGame&, pop::Hud& hud) {
                    if (frame++ % 6 >= 3) hud.text("HIT ENTER", 10, 570);
                }));
}

POP_TEST(Silent, anAvatarThatWasMadeWhileTheWorldWasFlatIsToldHowToGetItsDepth) {
    pop::Play<pop::EmptyGame> play;
    const pop::LogCapture log;
    cCritter* phero = play.game().pplayer();
    OkCore::setActiveAvatar(new OkAvatar(phero, new OkGroundController));
    play.tick();
    CHECK_EQUAL("", log.text());
    play.game().setBorder(30, 4, 30);
    play.tick();
    CHECK_CONTAINS(log.text(), "cannot walk along z");
    phero->setMoveBox(play.game().border());
    play.script("hold A 30\nhold W 30");
    CHECK(std::abs(phero->position().z()) > 0.5f);
}
