#include "tests/support/support.h"

#include "framework/platform/gamepad.h"
#include "framework/platform/sdlevents.h"
#include "framework/session/frameclock.h"
#include "tests/platform/desk.h"

using test::Desk;

POP_TEST(Devices, F8_losingFocusLetsGoOfEverything) {
    Desk desk;
    desk.key(SDL_SCANCODE_LEFT, true);
    CHECK(desk.tick().keyon(VK_LEFT));
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    for (const auto change : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED}) {
        event.window.event = change;
        desk.send(event);
        CHECK(!desk.tick().keyon(VK_LEFT));
    }
}

POP_TEST(Devices, shiftIsHeldWhileEitherShiftKeyIs) {
    Desk desk;
    desk.key(SDL_SCANCODE_LSHIFT, true);
    desk.key(SDL_SCANCODE_RSHIFT, true);
    desk.tick();
    desk.key(SDL_SCANCODE_LSHIFT, false);
    CHECK(desk.tick().keyon(VK_SHIFT));
    desk.key(SDL_SCANCODE_RSHIFT, false);
    CHECK(!desk.tick().keyon(VK_SHIFT));
}

POP_TEST(Devices, keysBindByPosition) {
    Desk desk;
    desk.key(SDL_SCANCODE_W, true, SDLK_z);
    const cController& pad = desk.tick();
    CHECK(pad.keyon(VK_W) && !pad.keyon(VK_Z));
}

POP_TEST(Devices, motionAddsUpAndThePointerAllowsForThePicturesPlace) {
    Desk desk;
    desk.placement = {{0, 26}, 2};
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.x = 600;
    event.motion.y = 326;
    for (const int pixels : {3, 4, 5}) {
        event.motion.xrel = pixels;
        desk.send(event);
    }
    CHECK_EQUAL(12, desk.tick().mouseDelta().x());
    CHECK_EQUAL(0, desk.tick().mouseDelta().x());
    CHECK(desk.tick().pointer() == CPoint(300, 150));
}

POP_TEST(Gamepad, hasARoundRescaledDeadZone) {
    CHECK(pop::withoutDeadZone({0.1f, 0.1f}).isZero());
    CHECK_NEAR(cVector(-0.097f, 0.877f), pop::withoutDeadZone({-0.1f, 0.9f}));
    CHECK_NEAR(1, pop::withoutDeadZone({1, 1}).magnitude());
}

POP_TEST(Gamepad, pressesKeysAndSurvivesBeingSwapped) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Desk desk;
    pop::Gamepads gamepad;
    const auto poll = [&]() -> const cController& {
        for (int frame = 0; frame < 2; ++frame) {
            SDL_JoystickUpdate();
            gamepad.poll(desk.queue, desk.bindings);
        }
        return desk.tick();
    };
    for (int round = 0; round < 3; ++round) {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(index);
        poll();
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 32767);
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        const cController& pad = poll();
        CHECK(pad.keyonplain(VK_RIGHT) && pad.keyon(VK_SPACE));
        CHECK_NEAR(cVector(1, 0), pad.stick(0));
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        poll();
        CHECK(!pad.keyon(VK_RIGHT) && !pad.keyon(VK_SPACE) && pad.stick(0).isZero());
    }
}

POP_TEST(FrameClock, F1_ticksAtOneRateWhateverTheFrameRate) {
    for (const int framesPerSecond : {30, 50, 60, 144}) {
        pop::FrameClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * framesPerSecond; ++frame) {
            ticks += clock.advance(1.0 / framesPerSecond);
            POP_ASSERT_NEAR((frame + 1) * 60.0 / framesPerSecond, ticks + clock.blend(), 1e-3);
        }
        CHECK_EQUAL(600, ticks);
    }
}

POP_TEST(FrameClock, aLongPauseLeavesNoDebt) {
    pop::FrameClock clock;
    CHECK_EQUAL(1, clock.advance(1.0 / 60));
    CHECK_EQUAL(5, clock.advance(52));
    CHECK_EQUAL(1, clock.advance(1.0 / 60));
}

POP_TEST(Gamepad, aClaimedOnePressesOnlyItsOwnKeys) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Desk desk;
    pop::Gamepads pads;
    std::array<SDL_Joystick*, 2> sticks{};
    for (SDL_Joystick*& stick : sticks)
        stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4,
                                                           SDL_CONTROLLER_BUTTON_MAX, 0));
    desk.doc.pgame()->pplayer()->setControls(pop::Controls::pad(1));
    SDL_JoystickSetVirtualButton(sticks[0], SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(sticks[1], SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickUpdate();
    pads.poll(desk.queue, desk.bindings, pop::claimedPads(*desk.doc.pgame()));
    const cController& keys = desk.tick();
    CHECK(keys.keyon(VK_UP) && !keys.keyon(VK_SPACE) && keys.keyon(pop::padKey(1, VK_SPACE)));
    for (SDL_Joystick* stick : sticks) {
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(0);
    }
}
