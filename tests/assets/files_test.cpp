#include "tests/support/support.h"

#include "framework/assets/internal/pictures.h"
#include "framework/base/internal/bytes.h"
#include "framework/media/imagefile.h"
#include "framework/platform/audioplayer.h"

#include <SDL.h>

using Bytes = std::vector<std::uint8_t>;

namespace {

/// A folder of assets, and a game to give warnings a clean slate. Pictures are cached by name, so
/// each test uses names of its own.
struct Assets : test::Scratch {
    Assets() { pop::addAssetFolder(path("")); }
    pop::Play<pop::EmptyGame> play;
    pop::LogCapture log;
};

template <class Integer> void putAll(std::string& bytes, std::initializer_list<Integer> values) {
    for (const Integer value : values) pop::putBytes(bytes, value);
}

/// A 2x1 picture, with a header of this size: red, then green that is half clear if there is alpha.
std::string bitmapFile(std::uint32_t headerSize, std::uint16_t bits) {
    const bool indexed = bits == 8;
    std::string bytes = "BM";
    putAll<std::uint32_t>(bytes, {0, 0, 14 + headerSize + (indexed ? 8 : 0), headerSize, 2, 1});
    putAll<std::uint16_t>(bytes, {1, bits});
    putAll<std::uint32_t>(bytes, {indexed ? 0U : 3U, 0, 0, 0, indexed ? 2U : 0U, 0});
    if (!indexed) putAll<std::uint32_t>(bytes, {0xFF0000, 0xFF00, 0xFF, 0xFF000000});
    bytes.resize(14 + headerSize);
    putAll<std::uint32_t>(bytes, {0xFFFF0000, 0x8000FF00});
    if (indexed) putAll<std::uint32_t>(bytes, {0x0100});
    return bytes;
}

/// A tenth of a second at half of full level: 48 kHz, 24 bits, extensible, with an odd-sized chunk.
std::string extensibleWave() {
    constexpr std::uint32_t samples = 4800;
    std::string body = "WAVEfmt ";
    putAll<std::uint32_t>(body, {40, 0x0001FFFE, 48000, 3 * 48000, 0x00180003, 0x00180016, 4});
    putAll<std::uint32_t>(body, {1, 0x00100000, 0xAA000080, 0x719B3800});
    body += std::string("LIST\5\0\0\0INFOx\0data", 18);
    pop::putBytes(body, 3 * samples);
    for (std::uint32_t sample = 0; sample < samples; ++sample) body += std::string("\0\0\x40", 3);
    std::string bytes = "RIFF";
    pop::putText(bytes, body);
    return bytes;
}

} // namespace

POP_TEST(Pictures, aFileIsFoundDespiteWindowsHabitsAndKeepsItsAlphaAndShape) {
    const Assets assets;
    const pop::Image image{3, 1, {9, 8, 7, 255, 1, 2, 3, 128, 9, 8, 7, 255}};
    std::filesystem::create_directory(assets.path("art"));
    pop::writePng(image, assets.path("art/ship.png"));
    CHECK(pop::picture(-1, "Art\\Ship.PNG", true)->rgba == image.rgba);
    const cSpriteIcon icon("ART/ship.png");
    CHECK_NEAR(3, icon.aspect());
    CHECK_NEAR(0.55, (icon.sizex() + icon.sizey()) / 4);
    CHECK_EQUAL("", assets.log.text());
}

POP_TEST(Pictures, bitmapsWithLongHeadersGiveTheirExactColours) {
    const Assets assets;
    assets.write("indexed.bmp", bitmapFile(108, 8));
    assets.write("fields.bmp", bitmapFile(124, 32));
    CHECK(pop::picture(-1, "indexed.bmp", false)->rgba == Bytes({255, 0, 0, 255, 0, 255, 0, 255}));
    CHECK(pop::picture(-1, "fields.bmp", false)->rgba == Bytes({255, 0, 0, 255, 0, 255, 0, 128}));
    pop::setBitmapFile(131, "indexed.bmp");
    CHECK(pop::picture(131, "", true)->rgba == Bytes({255, 0, 0, 0, 0, 255, 0, 255}));
}

POP_TEST(Pictures, aMissingOrBrokenOneGivesAPlaceholderAndOneWarning) {
    const Assets assets;
    assets.write("broken.png", "not a picture");
    for (int round = 0; round < 2; ++round)
        for (const cSpriteIcon& icon :
             {cSpriteIcon("absent.png"), cSpriteIcon("broken.png"), cSpriteIcon(77)})
            CHECK_EQUAL(1, icon.aspect());
    CHECK_EQUAL(3, assets.log.lines().size());
    CHECK_CONTAINS(assets.log.lines()[0], assets.path(""));
    CHECK_CONTAINS(assets.log.lines()[1], "broken.png");
    CHECK_CONTAINS(assets.log.lines()[2], "no picture with the id 77");
}

POP_TEST(Pictures, stockIconsHaveClearCornersAndStockTexturesAreSolid) {
    for (int id = IDB_EARTH; id <= IDB_SMOOTHBRICK; ++id) {
        const Bytes rgba = pop::stockPicture(id).value().rgba;
        CHECK_EQUAL(id >= IDB_BACKGROUND ? 255 : 0, int(rgba[3]));
        CHECK(std::count(rgba.begin(), rgba.end(), 255) > 1000);
    }
}

POP_TEST(SoundFiles, anExtensibleWavePlaysAtItsLengthAndLevel) {
    const Assets assets;
    assets.write("hum.wav", extensibleWave());
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    pop::AudioPlayer audio;
    audio.play("Hum.wav");
    const Mix_Chunk* chunk = Mix_GetChunk(1);
    POP_ASSERT_NEAR(0.1, chunk->alen / (4 * 44100.0), 0.002);
    POP_ASSERT_NEAR(16384, reinterpret_cast<const std::int16_t*>(chunk->abuf)[4000], 200);
    audio.setMusic("hum.wav");
    CHECK(Mix_PlayingMusic() || Mix_Playing(0));
    audio.setMusic("");
    CHECK(!Mix_PlayingMusic() && !Mix_Playing(0));
    CHECK_EQUAL("", assets.log.text());

    for (const char* name : {"gone.wav", "Bonkk", "gone.wav"}) audio.play(name);
    CHECK_EQUAL(2, assets.log.lines().size());
    CHECK_CONTAINS(assets.log.text(), "Did you mean \"bonk\"?");
}

POP_TEST(SoundFiles, oneThatClaimsMoreThanItHoldsGetsNoRoom) {
    const Assets assets;
    const auto waveFile = [](std::uint32_t rate, std::uint32_t claimedBytes) {
        std::string bytes("RIFF\xFF\xFF\xFF\x7FWAVEfmt ");
        putAll<std::uint32_t>(bytes, {16, 0x00010001, rate, rate, 0x00080001});
        pop::putBytes(bytes += "data", claimedBytes);
        return bytes + std::string(4000, '\x80');
    };
    assets.write("long.wav", waveFile(44100, 1'000'000'000));
    assets.write("slow.wav", waveFile(1, 4000));
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    pop::AudioPlayer audio;
    audio.play("long.wav");
    audio.play("slow.wav");
    // sdl2-compat, whose patch numbers start at 50, asks only for the room that long.wav needs.
    SDL_version sdl{};
    SDL_GetVersion(&sdl);
    CHECK_EQUAL(sdl.patch >= 50 ? 1 : 2, assets.log.lines().size());
    CHECK_CONTAINS(assets.log.text(), "slow.wav");
    for (const std::string& line : assets.log.lines())
        CHECK_CONTAINS(line, "claims more sound than it holds. A tock stands in.");
}
