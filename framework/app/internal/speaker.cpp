#include "framework/app/internal/speaker.h"

#include "framework/assets/internal/stocksounds.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"

#include <SDL.h>
#include <fmt/core.h>

namespace pop {

Speaker::Speaker() {
    constexpr int bufferSamples = 1024;
    constexpr int soundsAtOnce = 16;
    _open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(samplesPerSecond, AUDIO_S16SYS, 1, bufferSamples, nullptr, 0) == 0;
    if (!_open) {
        log(fmt::format("warning: There is no sound ({}). The game plays on without it.",
                        SDL_GetError()));
        return;
    }
    Mix_AllocateChannels(soundsAtOnce);
    Mix_Volume(-1, MIX_MAX_VOLUME / 2); // room for several sounds together
}

Speaker::~Speaker() {
    _sounds.clear();
    if (_open) Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const std::string& name) {
    const auto [entry, isNew] = _sounds.try_emplace(name);
    Sound& sound = entry->second;
    if (isNew) {
        auto samples = stockSound(name);
        if (!samples)
            warn(fmt::format(R"(There is no sound "{}", so a tock stands in. Did you mean "{}"?)",
                             name, nearestWord(name, stockSoundNames())));
        sound.samples = samples ? std::move(*samples) : *stockSound("tock");
        if (_open)
            sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                                sound.samples.size() * sizeof(std::int16_t)));
    }
    if (!sound.chunk) return;
    // With every channel busy, the oldest sound makes way.
    if (Mix_PlayChannel(-1, sound.chunk.get(), 0) < 0)
        Mix_PlayChannel(Mix_GroupOldest(-1), sound.chunk.get(), 0);
}

} // namespace pop
