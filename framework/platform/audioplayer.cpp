#include "framework/platform/audioplayer.h"

#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/stocksounds.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/media/allocationcap.h"

#include <SDL.h>
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace pop {

namespace {

constexpr int everyChannel = -1;
constexpr int musicChannel = 0; // for music that cannot be streamed

int channelOfVoice(int voice) {
    return musicChannel + 1 + voice;
}

/// A volume of 1 is half the mixer's greatest, which leaves room for several sounds together.
int mixerVolume(Real volume) {
    return static_cast<int>(std::lround(volume * MIX_MAX_VOLUME / 2));
}

/// The near speaker keeps its full level, and the far one falls to silence.
void setPan(int channel, Real pan) {
    const auto level = [](Real away) {
        return static_cast<Uint8>(std::lround(255 * (1 - std::max<Real>(away, 0))));
    };
    Mix_SetPanning(channel, level(pan), level(-pan));
}

void setMusicLevel(Real volume) {
    Mix_VolumeMusic(mixerVolume(volume));
    Mix_Volume(musicChannel, mixerVolume(volume));
}

} // namespace

AudioPlayer::AudioPlayer() {
    constexpr int bufferSamples = 1024;
    _open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(samplesPerSecond, AUDIO_S16SYS, 2, bufferSamples, nullptr, 0) == 0;
    if (!_open) {
        log(fmt::format("warning: There is no sound ({}). The game plays on without it.",
                        SDL_GetError()));
        return;
    }
    Mix_AllocateChannels(channelOfVoice(static_cast<int>(_voices.size())));
    setMusicLevel(1);
}

AudioPlayer::~AudioPlayer() {
    stop();
    _clips.clear();
    if (_open) Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioPlayer::follow(SoundState& state, bool paused, bool muted) {
    const SoundState::Requests requests = state.takeRequests();
    if (!_open) return;
    _soundVolume = muted ? 0 : state.soundVolume();
    for (int voice = 0; voice < std::ssize(_voices); ++voice) setVolumeOfVoice(voice);
    setMusicLevel(muted ? 0 : state.audibleMusicVolume());

    if (paused != std::exchange(_paused, paused)) {
        paused ? Mix_Pause(everyChannel) : Mix_Resume(everyChannel);
        paused ? Mix_PauseMusic() : Mix_ResumeMusic();
    }
    if (requests.musicChanged) {
        Mix_Resume(musicChannel);
        Mix_ResumeMusic();
    }
    setMusic(state.audibleMusic());
    if (muted) return;
    for (const Sound& sound : requests.sounds) play(sound.name, sound.options);
}

void AudioPlayer::stop() {
    setMusic("");
    play("");
}

void AudioPlayer::setMusic(const std::string& filename) {
    const Key key{gameAssetFolder(), filename};
    if (!_open || key == _musicKey) return;
    _musicKey = key;
    _music.reset();
    _unstreamedMusic.reset();
    const auto path = filename.empty() ? std::nullopt : findAsset(filename);
    if (!path) return;
    {
        const AllocationCap cap(limits::soundMegabytes << 20U);
        _music.reset(Mix_LoadMUS(path->c_str()));
    }
    constexpr int forever = -1;
    if (_music && Mix_PlayMusic(_music.get(), forever) == 0) return;
    // The mixer streams fewer kinds of WAV file than it can load whole.
    try {
        _unstreamedMusic.emplace(SoundClip::read(*path));
        Mix_PlayChannel(musicChannel, _unstreamedMusic->chunk(), forever);
    } catch (const InputError& error) {
        warn(fmt::format("{}. There is no music.", error.what()));
    }
}

void AudioPlayer::play(const std::string& name, const SoundOptions& options) {
    if (!_open) return;
    if (name.empty()) {
        for (int voice = 0; voice < std::ssize(_voices); ++voice) {
            Mix_HaltChannel(channelOfVoice(voice));
            _voices[voice].pitched.reset();
        }
        return;
    }
    const Key key{gameAssetFolder(), name};
    if (!_clips.contains(key)) _clips.emplace(key, SoundClip::named(name));

    const int index = chooseVoice();
    const int channel = channelOfVoice(index);
    Mix_HaltChannel(channel);
    Voice& voice = _voices[index];
    voice = {&_clips.at(key), std::nullopt, options.volume, ++_soundsPlayed};
    if (options.pitch != 1) voice.pitched.emplace(voice.clip->atPitch(options.pitch));
    setVolumeOfVoice(index);
    setPan(channel, options.pan);
    Mix_PlayChannel(channel, (voice.pitched ? *voice.pitched : *voice.clip).chunk(), 0);
}

// With every voice busy, the sound that has the most copies playing gives up its oldest. So a sound
// that is played over and over cuts off only itself.
int AudioPlayer::chooseVoice() const {
    for (int voice = 0; voice < std::ssize(_voices); ++voice)
        if (!Mix_Playing(channelOfVoice(voice))) return voice;
    const auto expendability = [&](const Voice& voice) {
        const auto copies = std::count_if(_voices.begin(), _voices.end(), [&](const Voice& other) {
            return other.clip == voice.clip;
        });
        return std::pair(copies, -voice.order);
    };
    const auto lessExpendable = [&](const Voice& a, const Voice& b) {
        return expendability(a) < expendability(b);
    };
    return static_cast<int>(std::max_element(_voices.begin(), _voices.end(), lessExpendable) -
                            _voices.begin());
}

void AudioPlayer::setVolumeOfVoice(int voice) const {
    Mix_Volume(channelOfVoice(voice), mixerVolume(_voices[voice].volume * _soundVolume));
}

} // namespace pop
