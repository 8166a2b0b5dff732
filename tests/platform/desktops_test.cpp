// Other people's keyboards, screens and drivers.
#include "tests/support/support.h"

#include "framework/media/imagefile.h"

#include <set>

using test::Outcome;
using test::Scratch;

namespace {

/// Runs `before`, opens a window that records to r, and runs `during`, which must make it quit.
std::string inWindow(const Scratch& scratch, const std::string& screen, const std::string& before,
                     const std::string& flags, const std::string& during) {
    scratch.write("play.sh", "set -eu\n" + before + "\ntimeout -s KILL 30 \"$POP\" --record r " +
                                 flags +
                                 " &\ngame=$! title=Popkit\n. \"$SOURCE/tests/app/window.sh\"\n" +
                                 during + "\nwait $game\ntrap - EXIT");
    const Outcome outcome = scratch.shell("\"$XVFB\" '" + screen + "' sh play.sh");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    return outcome.out;
}

} // namespace

// The slow rm keeps xvfb-run tidying up for as long as a server would take to reset.
POP_TEST(Desktops, theStatusOfACommandOnATestDisplayIsPassedOn) {
    const Scratch scratch;
    scratch.write("rm", "#!/bin/sh\nsleep 1\ncommand -p rm \"$@\"");
    const Outcome outcome = scratch.shell(R"(chmod +x rm
        PATH="$PWD:$PATH" "$XVFB" 64x48 sh -c 'xdotool getdisplaygeometry; exit 130')");
    CHECK_EQUAL(130, outcome.status);
    CHECK_EQUAL("64 48\n", outcome.out);
}

POP_TEST(Desktops, ctrlQQuitsOnALayoutWithNoLatinLetters) {
    const Scratch scratch;
    // 37 and 24 are the places of Ctrl and Q.
    for (const std::string layout : {"ru", "gr"})
        inWindow(scratch, "640x480", "rm -f r; setxkbmap " + layout,
                 "stub --size 64x64 --state " + layout, "xdotool key 37+24");
    CHECK_CONTAINS(scratch.read("ru") + scratch.read("gr"), "\"tick\"");
}

POP_TEST(Desktops, aDenseScreenGetsALargerWindowWhoseMenusTakeClicks) {
    const Scratch scratch;
    const std::string clickFileThenExit = R"(xdotool getwindowgeometry "$window"
        for place in '50 26' '70 488'; do
            xdotool mousemove --window "$window" $place mousemove_relative 1 1
            wait_ticks 5
            xdotool mousedown 1 && wait_ticks 3 && xdotool mouseup 1
            wait_ticks 5 || true
        done)";
    CHECK_CONTAINS(
        inWindow(scratch, "1400x800 -dpi 192", "", "stub --size 640x220", clickFileThenExit),
        "1280x544");
    CHECK_CONTAINS(inWindow(scratch, "1000x800", "rm r; echo 'Xft.dpi: 144' | xrdb -nocpp -merge",
                            "stub --size 300x220",
                            "xdotool getwindowgeometry \"$window\" key ctrl+q"),
                   "450x408");
}

POP_TEST(Desktops, aTinyWindowThatGrowsDrawsNoMoreThanItShows) {
    const Scratch scratch;
    inWindow(
        scratch, "1280x900", "", "worms --size 64x64 --screenshot s.png",
        R"(xdotool windowsize --sync "$window" 1280 900 && wait_ticks 9 && xdotool key ctrl+q)");
    const pop::Image picture = pop::readImage(scratch.path("s.png"));
    CHECK(picture.width == 1280 && picture.height == 848);
}

POP_TEST(Desktops, aDriverThatCannotMultisampleDrawsWithout) {
    const Scratch scratch;
    const Outcome outcome = scratch.shell("GALLIUM_DRIVER=softpipe force_gl_renderer=X \"$POP\" "
                                          "stub --headless --size 64x48 --screenshot s.png");
    CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    const std::vector<std::uint8_t> pixels = pop::readImage(scratch.path("s.png")).rgba;
    CHECK(std::set(pixels.begin(), pixels.end()).size() > 30);
}
