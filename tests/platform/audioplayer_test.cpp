// What comes out of the mixer. These tests count samples, so the machine's speed does not matter.
#include "tests/support/support.h"

#include "framework/base/internal/bytes.h"
#include "framework/platform/audioplayer.h"

#include <SDL.h>
#include <mutex>

namespace {

/// A 16-bit mono WAV file that stays at one level.
std::string steadyWave(double seconds, std::int16_t level) {
    std::string body = "WAVEfmt ";
    for (const std::uint32_t word : {16, 0x00010001, 44100, 2 * 44100, 0x00100002})
        pop::putBytes(body, word);
    std::string samples;
    for (int sample = 0; sample < seconds * 44100; ++sample) pop::putBytes(samples, level);
    pop::putText(body += "data", samples);
    std::string bytes = "RIFF";
    pop::putText(bytes, body);
    return bytes;
}

/// A player, and a record of the last sample of each buffer that it mixes.
class Speakers {
public:
    Speakers() {
        _assets.write("hum.wav", steadyWave(20, 8000));
        _assets.write("tune.wav", steadyWave(0.1, 2000));
        pop::addAssetFolder(_assets.path(""));
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        _player.emplace();
        Mix_SetPostMix(record, this);
    }
    ~Speakers() { Mix_SetPostMix(nullptr, nullptr); }
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    void follow() { _player->follow(state, paused, muted); }
    /// Follows the state, and checks the levels of a buffer that is mixed afterwards.
    void checkLevels(int left, int right) {
        follow();
        for (const int before = latest().count; latest().count == before;) SDL_Delay(1);
        POP_ASSERT_NEAR(left, latest().left, 25);
        POP_ASSERT_NEAR(right, latest().right, 25);
    }

    pop::SoundState state;
    bool paused = false;
    bool muted = false;

private:
    struct Buffer {
        int count = 0;
        int left = 0;
        int right = 0;
    };

    static void record(void* self, Uint8* bytes, int size) {
        Speakers& speakers = *static_cast<Speakers*>(self);
        const auto* end = reinterpret_cast<const std::int16_t*>(bytes + size);
        const std::lock_guard lock(speakers._mutex);
        speakers._latest = {speakers._latest.count + 1, end[-2], end[-1]};
    }
    Buffer latest() {
        Mix_SetPostMix(record, this); // this waits for any buffer that is half mixed
        const std::lock_guard lock(_mutex);
        return _latest;
    }

    test::Scratch _assets;
    std::mutex _mutex;
    Buffer _latest;
    std::optional<pop::AudioPlayer> _player;
};

} // namespace

POP_TEST(AudioPlayer, aSoundHasItsVolumeAndPanAndFollowsTheGamesVolume) {
    Speakers speakers;
    speakers.state.play({"hum.wav", {.volume = 0.5f, .pan = -0.75f}});
    speakers.checkLevels(2000, 500);
    speakers.state.setSoundVolume(0.5f);
    speakers.checkLevels(1000, 250);
    speakers.muted = true;
    speakers.checkLevels(0, 0);
    speakers.muted = false;
    speakers.state.play({""});
    speakers.state.play({"hum.wav"}); // on the same channel, which must forget the pan
    speakers.checkLevels(2000, 2000);
}

POP_TEST(AudioPlayer, aPauseHoldsWhatWasPlayingAndPlaysWhatIsNew) {
    Speakers speakers;
    speakers.state.playMusic("tune.wav", 0);
    speakers.state.play({"hum.wav", {.pan = -1}});
    speakers.checkLevels(5000, 1000);
    speakers.paused = true;
    speakers.checkLevels(0, 0);
    speakers.state.play({"hum.wav", {.pan = 1}});
    speakers.checkLevels(0, 4000);
    speakers.state.setMusicVolume(0.5f, 0);
    speakers.checkLevels(500, 4500);
    speakers.paused = false;
    speakers.checkLevels(4500, 4500);
}

POP_TEST(AudioPlayer, aLongSoundOutlastsAShortOneThatFillsEveryChannel) {
    Speakers speakers;
    speakers.state.play({"hum.wav", {.pan = -1}});
    for (int time = 0; time < 120; ++time) {
        speakers.state.play({"Explosion", {.pan = 1}});
        speakers.follow();
    }
    int copies = 0;
    for (int channel = 0; channel < Mix_AllocateChannels(-1); ++channel)
        if (Mix_Playing(channel) && Mix_GetChunk(channel)->alen == 20 * 44100 * 4) ++copies;
    CHECK_EQUAL(1, copies);
}

POP_TEST(AudioPlayer, aPitchScalesTheLengthAndTheFrequency) {
    const Speakers speakers;
    const auto framesAndCrossings = [](const pop::SoundClip& clip) {
        const auto* samples = reinterpret_cast<const std::int16_t*>(clip.chunk()->abuf);
        const std::size_t frames = clip.chunk()->alen / 4;
        int crossings = 0;
        for (std::size_t frame = 1; frame < frames; ++frame)
            if (samples[2 * frame - 2] < 0 && samples[2 * frame] >= 0) ++crossings;
        return std::pair(static_cast<double>(frames), crossings);
    };
    const pop::SoundClip ding = pop::SoundClip::named("Ding");
    const auto [frames, crossings] = framesAndCrossings(ding);
    for (const double pitch : {0.25, 1.2, 4.0}) {
        const auto [newFrames, newCrossings] = framesAndCrossings(ding.atPitch(pitch));
        POP_ASSERT_NEAR(frames / pitch, newFrames, 1);
        POP_ASSERT_NEAR(crossings, newCrossings, crossings / 50.0);
    }
}
