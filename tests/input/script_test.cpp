#include "tests/support/support.h"

#include "framework/input/internal/script.h"

namespace {

std::vector<pop::Input> inputsOf(std::string_view text) {
    pop::InputQueue queue;
    std::vector<pop::Input> inputs;
    for (pop::Script script(text, "keys.txt"); script.feed(queue);) inputs.push_back(queue.take());
    return inputs;
}

std::string asUtf16(std::string_view ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii)
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

} // namespace

POP_TEST(Script, eachCommandTakesItsTime) {
    CHECK_EQUAL(30, inputsOf("hold Ctrl+Left 30").size());
    CHECK_EQUAL(90, inputsOf("wait 1.5s").size());
    CHECK_EQUAL(2, inputsOf("tap Space").size());
    CHECK_EQUAL(
        0, inputsOf("down W\nup W\npointer 1 2\nlook 1 2\nwheel 1\nstick 0 0 0\nwait 0").size());
}

POP_TEST(Script, pressesAChordInOrderAndThenLetsGo) {
    const auto inputs = inputsOf("hold Ctrl+Left 1\nwait 1");
    CHECK((inputs[0].keys == std::vector<pop::KeyEvent>{{VK_CONTROL, true}, {VK_LEFT, true}}));
    CHECK((inputs[1].keys == std::vector<pop::KeyEvent>{{VK_CONTROL, false}, {VK_LEFT, false}}));
}

POP_TEST(Script, aHoldDoesNotEndAnEarlierDown) {
    const auto inputs = inputsOf("down Ctrl\nhold Ctrl+Left 1\nwait 1");
    CHECK((inputs[1].keys == std::vector<pop::KeyEvent>{{VK_LEFT, false}}));
}

POP_TEST(Script, meansTheSameHoweverItIsTypedOrSaved) {
    const std::string plain = "hold Ctrl+PageUp 30\nlook 2 -4\ntap S\n";
    const std::vector<std::string> variants = {
        "HOLD ctrl+pgup 0.5S\r\nLook +2 -4.0\r\nTap s",
        "\t hold  Control + Page Up\t0.5 s # ahead\r\r# look\rlook 2 -4\rtap VK_S\r\x1A",
        "\uFEFFhold\u00A0Ctrl+Prior 030\nlook 2 \u22124\ntap S",
        asUtf16(plain, false),
        asUtf16(plain, true),
    };
    for (const std::string& variant : variants) CHECK(inputsOf(variant) == inputsOf(plain));
}

POP_TEST(Script, readsUnitsDashesAndLongKeyNamesAsMeant) {
    for (const char* count : {"90 ticks", "90ticks", "90 Frames", "1500ms", "1500 MS",
                              "1.5 seconds", "1.5sec", "0.025 min"})
        CPPUNIT_ASSERT_MESSAGE(count, inputsOf(std::string("hold Left ") + count) ==
                                          inputsOf("hold Left 90"));
    for (const auto& [typed, plain] : {std::pair("Ctrl-Left", "Ctrl+Left"),
                                       {"ctrl - shift - left", "Ctrl+Shift+Left"},
                                       {"Ctrl-Page-Up", "Ctrl+PageUp"},
                                       {"Ctrl--", "Ctrl+Minus"},
                                       {"Ctrl+-", "Ctrl+Minus"},
                                       {"-", "Minus"},
                                       {"Shift-1", "Shift+1"},
                                       {"Up Arrow", "Up"},
                                       {"Ctrl+ArrowLeft", "Ctrl+Left"},
                                       {"W key", "W"}})
        CPPUNIT_ASSERT_MESSAGE(typed, inputsOf(std::string("tap ") + typed) ==
                                          inputsOf(std::string("tap ") + plain));
    CHECK(inputsOf("tap F-1") == inputsOf("tap F1"));
    CHECK_FAILS(inputsOf("tap Ctrl-Lfet"), "\"Lfet\" is not a key");
    CHECK_FAILS(inputsOf("tap Left Right"), "\"Right\" cannot follow Left");
    CHECK_FAILS(inputsOf("tap Ctrl-"), "Ctrl-");
}

POP_TEST(Script, aBadLineGivesItsPlaceAndTheNearestWord) {
    CHECK_FAILS(inputsOf("wait 1\n\nhodl Left 3"),
                "keys.txt:3: \"hodl\" is not a command. Did you mean \"hold\"?");
    CHECK_FAILS(inputsOf("mouse 4 3"),
                "\"mouse\" is not a command. The commands are down, hold, look, pointer, ");
    CHECK_FAILS(inputsOf("tap Ctrl+Lfet"),
                "keys.txt:1: \"Lfet\" is not a key. Did you mean \"Left\"?");
    CHECK_FAILS(inputsOf("hold Left"), "Write it like \"hold Ctrl+Left 30\"");
    CHECK_FAILS(inputsOf("tap Space 3"), "\"3\" cannot follow Space");
    CHECK_FAILS(inputsOf("tap Ctrl+"), "a key on each side");
    CHECK_FAILS(inputsOf("stick 0 2 0"), "outside -1 to 1");
    CHECK_FAILS(inputsOf("stick 8 0 0"), "the sticks are 0 to 7");
    CHECK_FAILS(inputsOf(std::string("w\0a\0", 4)), "Save the file as UTF-8");
}

POP_TEST(Script, neverGuessesAtACount) {
    for (const char* count :
         {"1.5", "1,5s", "-3", "3 4", "nan", "1e99", "10 weeks", "1.5 ticks", "ms", "s", ""})
        CHECK_FAILS(inputsOf(std::string("wait ") + count), "keys.txt:1: ");
}

POP_TEST(Script, keysWhoseNamesRunTogetherAreNotMistakenForAnother) {
    CHECK_FAILS(inputsOf("hold F 1 30"), "\"1\" cannot follow F");
}
