#include "tests/support/support.h"

#include "framework/document/internal/replays/replay.h"

namespace {

std::vector<pop::Input> variedInputs() {
    std::vector<pop::Input> inputs(4);
    inputs[0].keys = {{VK_CONTROL, true}, {VK_LEFT, true}};
    inputs[1].commands = {{pop::Command::Kind::resize, 640, 480}};
    inputs[1].pointer = inputs[2].pointer = {-7, 300};
    inputs[2].mouseDelta = {1.5f, -2};
    inputs[2].wheel = 0.1f;
    inputs[2].sticks[1] = {0.25f, -0.5f};
    return inputs;
}

std::string recordedBytes() {
    const test::Scratch scratch;
    pop::ReplayWriter writer(
        scratch.path("r"), {9, {320, 200}, pop::ViewMode::ride, false, "maze", "", {{"best", -3}}});
    std::uint64_t hash = 100;
    for (const pop::Input& input : variedInputs()) writer.addTick(input, {hash++});
    writer.finish({hash});
    return scratch.read("r");
}

void checkHoldsTheRecording(pop::ReplayReader reader) {
    CHECK_EQUAL("maze", reader.launch().name);
    const pop::Launch& launch = reader.launch();
    CHECK(launch.seed == 9 && launch.size == CPoint(320, 200) &&
          launch.view == pop::ViewMode::ride && !launch.started && launch.stored.at("best") == -3);
    std::uint64_t hash = 100;
    for (const pop::Input& input : variedInputs()) {
        const pop::ReplayReader::Tick tick = reader.next().value();
        CHECK(tick.input == input && tick.before.builtIn == hash++);
    }
    CHECK(!reader.next() && reader.last().value().builtIn == hash);
}

} // namespace

POP_TEST(Replay, keepsEveryPartOfEveryInput) {
    checkHoldsTheRecording({recordedBytes(), "r"});
}

POP_TEST(Replay, aVersion1FileStillOpens) {
    checkHoldsTheRecording({test::sourceFile("tests/document/version1.replay"), "version1.replay"});
}

POP_TEST(Replay, damageToAnyByteIsRefused) {
    const std::string bytes = recordedBytes();
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        for (const int flip : {0x01, 0x80}) {
            std::string damaged = bytes;
            damaged[index] = static_cast<char>(damaged[index] ^ flip);
            CHECK_FAILS(pop::ReplayReader(damaged, "broken"), "broken is ");
        }
    }
    CHECK_FAILS(pop::ReplayReader(bytes + "x", "r"), "more after its end");
}

POP_TEST(Replay, oneCutShortPlaysUpToItsLastWholeTick) {
    const std::string bytes = recordedBytes();
    constexpr std::size_t headingAndStart = 70;
    std::int64_t previousTicks = 0;
    for (std::size_t length = headingAndStart; length < bytes.size(); ++length) {
        const pop::ReplayReader reader(bytes.substr(0, length), "r");
        CHECK(!reader.last() && reader.tickCount() >= previousTicks);
        previousTicks = reader.tickCount();
    }
    CHECK_EQUAL(4, previousTicks);
    CHECK_FAILS(pop::ReplayReader(bytes.substr(0, headingAndStart - 1), "r"), "r is damaged");
}

POP_TEST(Replay, aNewerVersionIsRefusedByName) {
    std::string bytes = recordedBytes();
    bytes[8] = 5;
    CHECK_FAILS(pop::ReplayReader(bytes, "r"), "r is a version 5 replay");
}
