// Keyboards, pointers and screens as people really have them.
#include "framework/base/internal/sanitizer.h"
#include "framework/ui/menus/keyhelp.h"
#include "tests/platform/desk.h"
#include "tests/render/studio.h"
#include "tests/support/menagerie.h"

using test::Desk;

POP_TEST(Hardware, aTapBetweenFramesFiresOnceInTheNextTick) {
    Desk desk;
    for (int tick = 0; tick < 10; ++tick) desk.tick();
    desk.key(SDL_SCANCODE_SPACE, true);
    desk.key(SDL_SCANCODE_SPACE, false);
    for (int tick = 0; tick < 3; ++tick) {
        CHECK_EQUAL(tick == 0, desk.tick().keyon(VK_SPACE) != FALSE);
        CHECK_EQUAL(1, desk.doc.pbiota()->count(RUNTIME_CLASS(cCritterBullet)));
    }
}

// It runs itself again, under an X server that has a French keyboard.
POP_TEST(Hardware, theHelpShowsTheLettersOfAnAzertyKeyboard) {
    if (!std::getenv("ON_AZERTY")) {
        const test::Outcome outcome = test::Scratch().shell(
            R"(ON_AZERTY=1 "$XVFB" 64x64 sh -c 'setxkbmap fr && "$BUILD/bin/popkit_tests" Azerty')");
        return CHECK_CONTAINS(outcome.out + outcome.errors, "1 passed, 0 failed");
    }
    const pop::LeaksIgnored desktopLibraries;
    CHECK_EQUAL(0, SDL_InitSubSystem(SDL_INIT_VIDEO));
    Desk desk;
    OkCore::setActiveAvatar(new OkAvatar(desk.doc.pgame()->pplayer(), new OkGroundController));
    CHECK_EQUAL("Z  Q  S  D", pop::helpRows(desk.doc, desk.bindings).front().keys);
    desk.key(SDL_SCANCODE_W, true, SDLK_z);
    desk.tick();
    CHECK_NEAR(cVector(5, 0), desk.doc.pgame()->pplayer()->velocity());
    SDL_Quit();
}

POP_TEST(Hardware, everyStockActionCanBeReachedOnALaptop) {
    const auto onLaptop = [](pop::Control control) {
        const bool editingKey = control >= SDL_SCANCODE_INSERT && control <= SDL_SCANCODE_PAGEDOWN;
        return control < pop::firstPadControl && !editingKey &&
               !pop::nameOf(control).starts_with("Keypad") &&
               pop::nameOf(control).find("Ctrl") == std::string::npos;
    };
    pop::Play<test::DeepArena> play;
    int keysChecked = 0;
    for (const CRuntimeClass* pclass : test::builtInClasses()) {
        if (!pclass->IsDerivedFrom(RUNTIME_CLASS(cListener))) continue;
        const std::unique_ptr<cListener> listener(static_cast<cListener*>(pclass->CreateObject()));
        for (pop::KeyHint hint : listener->keyHints(play.game().pplayer())) {
            hint.keys.insert(hint.keys.end(), hint.modifiers.begin(), hint.modifiers.end());
            for (const int key : hint.keys) {
                const std::vector<pop::Control> controls = pop::Bindings().controlsFor(key);
                CPPUNIT_ASSERT_MESSAGE(hint.meaning,
                                       std::any_of(controls.begin(), controls.end(), onLaptop));
                ++keysChecked;
            }
        }
    }
    CHECK(keysChecked > 80);
}

POP_TEST(Hardware, theWarpOfACapturedPointerTurnsNothing) {
    Desk desk;
    auto* camera = new OkSpectatorCamera;
    OkCore::addCamera(camera);
    desk.moveMouse({10, 10});
    desk.queue.down(VK_LBUTTON);
    CHECK(desk.tick().captured());
    desk.moveMouse({400, 300});
    desk.moveMouse({405, 300}, 5);
    desk.tick();
    CHECK_NEAR(-5 * 0.05, pop::degrees(camera->getRotation().getYaw()));
}

POP_TEST(Hardware, aClickMeetsWhatIsDrawnThereAtAnyDensity) {
    test::Studio studio;
    const cCritter* dot = studio.block({6, 4}, CN_RED, 8, 0.1f);
    for (const Real density : {1.0f, 1.25f, 2.0f}) {
        studio.shoot(1, density);
        CHECK_EQUAL(CN_RED, studio.at(450 * density, 100 * density));
        const pop::Pick picked = studio.view().pick(pop::PicturePlacement().pixelAt(450, 100));
        CHECK(picked.critter == dot && picked.point.distanceTo({6, 4}) < 0.01f);
    }
}

POP_TEST(Hardware, aTrackpadsFractionsAddUpInOneTickOrInMany) {
    const auto zoomAfter = [](int events, bool tickBetween) {
        Desk desk;
        SDL_Event event{};
        event.type = SDL_MOUSEWHEEL;
        event.wheel.preciseY = 1.0f / events;
        for (int left = events; left > 0; --left) {
            desk.send(event);
            if (tickBetween || left == 1) desk.tick();
        }
        return desk.doc.view(0)->pviewpointcritter()->proportionOfWorldToShow();
    };
    CHECK_NEAR(1 / 1.1, zoomAfter(1, false));
    CHECK_NEAR(1 / 1.1, zoomAfter(10, false));
    CHECK_NEAR(1 / 1.1, zoomAfter(10, true));
}
