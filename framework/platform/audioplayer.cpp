#include "framework/platform/audioplayer.h"

#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/stocksounds.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/media/allocationcap.h"

#include <SDL.h>
#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {
constexpr int musicChannel = 0;
constexpr int effectsGroup = 1; // all the other channels

/// The caller owns the chunk. A bad file is an InputError.
Mix_Chunk* readChunk(const std::string& path) {
    const std::string bytes = readFile(path, limits::soundMegabytes);
    // Speech at its lowest quality grows some 200 times, and conversion needs a few times that.
    constexpr std::size_t mostGrowth = 2000;
    constexpr std::size_t megabyte = 1U << 20U;
    const AllocationCap cap(std::clamp(mostGrowth * bytes.size(), 64 * megabyte, 1024 * megabyte));
    if (Mix_Chunk* chunk =
            Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1))
        return chunk;
    throw InputError(fmt::format(
        "cannot read {}: {}", path,
        cap.wasReached() ? "it is too long, or claims more sound than it holds" : SDL_GetError()));
}

} // namespace

AudioPlayer::AudioPlayer() {
    constexpr int bufferSamples = 1024;
    constexpr int soundsAtOnce = 16;
    _open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(samplesPerSecond, AUDIO_S16SYS, 2, bufferSamples, nullptr, 0) == 0;
    if (!_open) {
        log(fmt::format("warning: There is no sound ({}). The game plays on without it.",
                        SDL_GetError()));
        return;
    }
    Mix_AllocateChannels(1 + soundsAtOnce);
    Mix_ReserveChannels(1);
    Mix_GroupChannels(1, soundsAtOnce, effectsGroup);
    Mix_Volume(-1, MIX_MAX_VOLUME / 2); // room for several sounds together
    Mix_VolumeMusic(MIX_MAX_VOLUME / 2);
}

AudioPlayer::~AudioPlayer() {
    _music.reset();
    _unstreamedMusic = {};
    _sounds.clear();
    if (_open) Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioPlayer::load(Sound& sound, const std::string& name) {
    warnIfSoundIsMissing(name);
    const bool isFile = name.find('.') != std::string::npos;
    if (const auto path = isFile ? findAsset(name) : std::nullopt) {
        try {
            return sound.chunk.reset(readChunk(*path));
        } catch (const InputError& error) {
            warn(fmt::format("{}. A tock stands in.", error.what()));
        }
    }
    const auto stock = stockSound(name);
    const std::vector<std::int16_t> mono = stock ? *stock : *stockSound("tock");
    for (const std::int16_t sample : mono) sound.samples.insert(sound.samples.end(), 2, sample);
    sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                        sound.samples.size() * sizeof(std::int16_t)));
}

void AudioPlayer::setMusic(const std::string& filename) {
    if (!_open || filename == _musicName) return;
    _musicName = filename;
    _music.reset();
    _unstreamedMusic = {};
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
        _unstreamedMusic.chunk.reset(readChunk(*path));
        Mix_PlayChannel(musicChannel, _unstreamedMusic.chunk.get(), forever);
    } catch (const InputError& error) {
        warn(fmt::format("{}. There is no music.", error.what()));
    }
}

void AudioPlayer::play(const std::string& name) {
    if (!_open) return;
    if (name.empty()) {
        Mix_HaltGroup(effectsGroup);
        return;
    }
    const auto [entry, isNew] = _sounds.try_emplace(name);
    Sound& sound = entry->second;
    if (isNew) load(sound, name);
    // With every channel busy, the oldest sound makes way.
    if (Mix_PlayChannel(-1, sound.chunk.get(), 0) < 0)
        Mix_PlayChannel(Mix_GroupOldest(effectsGroup), sound.chunk.get(), 0);
}

} // namespace pop
