#include "tests/support/support.h"

#include "framework/input/internal/inputqueue.h"

namespace {

struct Keys : pop::Play<pop::EmptyGame> {
    cController& pad = *game().pcontroller();
};

} // namespace

POP_TEST(Controller, aPressIsSingleForOneWholeTickAndThenAges) {
    Keys keys;
    keys.down('A');
    keys.tick();
    CHECK(keys.pad.keyonplainsingle(VK_A) && keys.pad.keyonsingle(VK_A));
    keys.tick(8);
    CHECK(keys.pad.keyonplain(VK_A) && keys.pad.repeated(VK_A) && !keys.pad.keyonsingle(VK_A));
    CHECK_NEAR(0.15, keys.pad.keystateage(VK_A));
    keys.up(VK_A);
    keys.tick();
    CHECK_EQUAL(cController::KEYOFF, keys.pad.keystate(VK_A));
    CHECK_EQUAL(0, keys.pad.keystateage(VK_A));
}

POP_TEST(Controller, modifiersLatchAtThePress) {
    Keys keys;
    keys.script("down Left\ndown Ctrl\ndown Up\ndown Shift\ndown B\nup Ctrl\nwait 2");
    CHECK(keys.pad.keyonplain(VK_LEFT));
    CHECK(keys.pad.keyoncontrol(VK_UP) && !keys.pad.keyonplain(VK_UP));
    CHECK(keys.pad.keyoncontrolshift(VK_B) && !keys.pad.keyoncontrol(VK_B) &&
          !keys.pad.keyonshift(VK_B));
}

POP_TEST(Controller, F8_aTapShorterThanATickLastsOneTick) {
    Keys keys;
    keys.script("down Space\nup Space\nwait 1");
    CHECK(keys.pad.keyonsingle(VK_SPACE));
    keys.tick();
    CHECK(!keys.pad.keyon(VK_SPACE));
}

POP_TEST(Controller, F8_aLockedKeyIsSingleOnlyOnce) {
    Keys keys;
    keys.pad.setKeystate(VK_UP, cController::KEYONLOCK);
    keys.tick();
    CHECK(keys.pad.keyonsingle(VK_UP));
    keys.script("tap Up");
    CHECK(keys.pad.keyon(VK_UP) && !keys.pad.keyonsingle(VK_UP));
    CHECK_EQUAL(0, keys.pad.keystateage(VK_UP));
}

POP_TEST(Controller, F8_zClicksAndKeepsItsModifiers) {
    Keys keys;
    keys.script("hold Shift+Z 3");
    CHECK(keys.pad.keyonshift(VK_Z) && keys.pad.keyonshift(VK_LBUTTON));
    keys.tick();
    CHECK(!keys.pad.keyon(VK_LBUTTON));
}

POP_TEST(Controller, F8_aButtonLetGoWhilePausedIsUp) {
    Keys keys;
    keys.script("down LButton\nwait 1");
    keys.command({pop::Command::Kind::pause, 1});
    keys.script("up LButton\nwait 1");
    keys.command({pop::Command::Kind::pause, 0});
    keys.tick();
    CHECK(!keys.pad.keyon(VK_LBUTTON));
}

POP_TEST(Controller, F8_aCodeOutOfRangeIsNeverOnAndWarnsOnce) {
    Keys keys;
    const pop::LogCapture log;
    keys.pad.onKeyDown(256, 0);
    keys.pad.setKeystate(-1, cController::KEYON);
    CHECK(!keys.pad.keyon(256) && !keys.pad.keyon(-1));
    CHECK_EQUAL(1, log.lines().size());
    CHECK_FAILS(keys.down(999), "999 is not a key");
}

POP_TEST(Controller, aLaptopsKeysStandInForThoseItLacks) {
    Keys keys;
    keys.script("down =\ndown -\ndown ]\ndown [\ndown ,\ndown .\nhold Alt+Left 1");
    for (const int key :
         {VK_INSERT, VK_DELETE, VK_PAGEUP, VK_PAGEDOWN, VK_HOME, VK_END, VK_OEM_PLUS})
        CHECK(keys.pad.keyonplain(key));
    CHECK(keys.pad.keyoncontrol(VK_LEFT));
}

POP_TEST(Controller, motionLastsOneTickWhilePointerAndSticksStay) {
    Keys keys;
    keys.script("pointer 40 30\nlook 3 1\nlook 4 1\nwheel 2\nstick 1 1 -1\nwait 1");
    CHECK_EQUAL(cVector2(7, 2), keys.pad.mouseDelta());
    CHECK_EQUAL(2, keys.pad.wheel());
    keys.tick();
    CHECK(keys.pad.mouseDelta().isZero() && keys.pad.wheel() == 0);
    CHECK(keys.pad.pointer() == CPoint(40, 30));
    CHECK_NEAR(cVector(0.7071f, -0.7071f), keys.pad.stick(1));
    CHECK_FAILS(keys.pad.stick(8), "no stick 8");
}
