// What is past a limit is refused quickly, with little memory, and by name.
#include "framework/assets/internal/keyframedmesh.h"
#include "framework/base/internal/system/process.h"
#include "framework/document/internal/recordfile.h"
#include "framework/document/internal/replays/replay.h"
#include "framework/document/internal/saves/save.h"
#include "framework/input/internal/script.h"
#include "framework/media/imagefile.h"
#include "framework/platform/bindings.h"
#include "tests/support/support.h"

#include <filesystem>

namespace {

using Kind = pop::Command::Kind;

/// The error that the action ends in, when it has a process of 150 MB and 20 seconds.
std::string refusalOf(const std::function<void()>& action) {
    if (!pop::canCopyProcess) {
        const pop::LogCapture log;
        const std::string error = test::errorFrom(action);
        return log.text() + error;
    }
    const pop::ProcessResult ending = pop::runChild(
        [&] {
            action();
            return 0;
        },
        {20, 150});
    CHECK(ending.how == pop::ProcessResult::How::exited);
    return ending.output;
}

std::string saveOf(const std::string& document) {
    CArchive keys;
    pop::InputQueue().Serialize(keys);
    return std::string("POPKITSV\1\0\0\0", 12) + pop::frameRecord("", 1) +
           pop::frameRecord(document, 1) + pop::frameRecord(keys.bytes(), 1);
}

} // namespace

POP_TEST(Limits, aFileThatIsTooLargeIsNotEvenRead) {
    const test::Scratch scratch;
    const std::string path = scratch.path("huge");
    scratch.write("huge", "");
    std::filesystem::resize_file(path, 1025 << 20U); // which takes no room on the disk
    CHECK_CONTAINS(refusalOf([&] { pop::Save::fromFile(path); }), "huge: it is over 1024 MB");
    CHECK_CONTAINS(refusalOf([&] { pop::ReplayReader::fromFile(path); }),
                   "huge: it is over 1024 MB");
    CHECK_CONTAINS(refusalOf([&] { pop::SpriteModel model(path); }), "huge: it is over 512 MB");
    CHECK_CONTAINS(refusalOf([&] { pop::readImage(path); }), "huge: it is over 256 MB");
    CHECK_CONTAINS(refusalOf([&] { pop::md2Figure(path); }), "huge: it is over 64 MB");
    CHECK_CONTAINS(refusalOf([&] { pop::Script::fromFile(path); }), "huge: it is over 16 MB");
#ifndef _WIN32
    CHECK_CONTAINS(refusalOf([&] { pop::Script::fromFile("/dev/zero"); }),
                   "zero: it is over 16 MB");
#endif
}

POP_TEST(Limits, aLongLineIsRefusedAndALongCommentIsNot) {
    const std::string padding(1 << 20U, ' ');
    CHECK_CONTAINS(refusalOf([&] { pop::Script("\nwait" + padding + "1", "s"); }),
                   "s:2: the line is over 4096");
    CHECK_CONTAINS(refusalOf([&] { pop::Bindings(padding, "b"); }), "b:1: the line is over 4096");
    CHECK_EQUAL(VK_UP, pop::Bindings("I = Up #" + padding, "b").codeOf(SDL_SCANCODE_I));
}

POP_TEST(Limits, aPictureThatClaimsMorePixelsThanItHoldsGetsNoRoom) {
    CHECK_CONTAINS(refusalOf([] { pop::readImage(POPKIT_SOURCE "/tests/assets/boastful.png"); }),
                   "claims more pixels than it holds");
    const std::string wide =
        pop::encodePng({8193, 1, std::vector<std::uint8_t>(std::size_t{4} * 8193)});
    CHECK_FAILS(pop::decodeImage(wide, "wide.png"), "wide.png: it is over 8192 pixels a side");
    const std::string blank =
        pop::encodePng({2500, 2500, std::vector<std::uint8_t>(std::size_t{4} * 2500 * 2500)});
    CHECK_EQUAL(2500, pop::decodeImage(blank, "blank.png").height);
}

POP_TEST(Limits, ridersStackOnlySoHigh) {
    pop::Play<pop::EmptyGame> play;
    cCritter* top = play.game().pplayer();
    const auto addOne = [&] {
        auto* rider = new cCritter(&play.game());
        rider->setRadius(0);
        rider->randomizePosition();
        std::exchange(top, rider)->addRider(rider);
    };
    for (int count = 0; count < 1000; ++count) addOne();
    play.tick();
    CHECK(play.game().pplayer()->carries(top));
    addOne();
    CHECK_FAILS(play.tick(), "is on a stack of over 1000 carriers");
}

POP_TEST(Limits, aCountThatIsALieGetsNoRoom) {
    CArchive lie;
    lie << RUNTIME_CLASS(cGame) << "" << 1 << 0 << CPoint(800, 600) << CPoint() << 0 << 0
        << 2'000'000'000;
    CHECK_CONTAINS(refusalOf([&] { CPopDoc(nullptr, {.save = saveOf(lie.bytes())}); }),
                   "the data ends too soon");
}

POP_TEST(Limits, aSaveCannotGiveTheGameAPlayerThatIsAnothers) {
    pop::Play<pop::EmptyGame> play;
    const pop::Ref<cCritter> viewer = play.view().pviewpointcritter();
    const pop::Ref<cCritter> player = play.game().pplayer();
    CArchive lie;
    lie.mention(*viewer);
    lie << 0 << viewer.get(); // no critters, and then the player

    CArchive reading(lie.bytes());
    reading.mention(*viewer);
    CHECK_FAILS(play.game().pbiota()->Serialize(reading), "it has no player");
    CHECK(play.game().pplayer() == player);
}

POP_TEST(Limits, objectsNestOnlySoDeep) {
    pop::Play<cGame> play;
    cSprite* nest = new cSprite;
    for (int depth = 0; depth < 200; ++depth) {
        auto* outer = new cSpriteComposite;
        outer->add(std::exchange(nest, outer));
    }
    play.game().pplayer()->setSprite(nest);
    CHECK_FAILS(play.save(test::Scratch().path("s")), "nested over 200 deep, at a cColorStyle");
}

POP_TEST(Limits, aCommandCannotAskForAHugeGameOrWindow) {
    pop::Play<cGame> play;
    play.commandNow({Kind::resize, 1 << 20U, 1 << 20U});
    CHECK(play.doc().size() == CPoint(8192, 8192));
    CHECK_FAILS(play.commandNow({Kind::seedcount, 1001}),
                "asks for 1001 critters. The most is 1000");
    CHECK_FAILS(play.commandNow({Kind::poseView, 0, 0, std::string(99999, '[')}),
                "over 4096 letters");
}

POP_TEST(Limits, aCommandToLoadNothingIsRefused) {
    pop::Play<cGame> play;
    CHECK_FAILS(play.commandNow({Kind::load}), "is not a Popkit save");
}

POP_TEST(Limits, aGamesNameInAFileNeverBecomesAPath) {
    const test::Scratch scratch;
    pop::Play<cGame>(pop::Launch{.name = "../../escape"}).save(scratch.path("s"));
    pop::ReplayWriter(scratch.path("r"), {.name = "../../escape"}).finish({});
    for (const char* flags : {"--headless --load s", "--headless --replay r"}) {
        const test::Outcome outcome = scratch.pop(flags);
        CHECK_EQUAL(2, outcome.status);
        CHECK_CONTAINS(outcome.errors, "This program has no game \"../../escape\"");
    }
}
