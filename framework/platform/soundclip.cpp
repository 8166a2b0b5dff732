#include "framework/platform/soundclip.h"

#include "framework/assets/internal/finder.h"
#include "framework/assets/internal/stocksounds.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/media/allocationcap.h"

#include <SDL.h>
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <span>

namespace pop {

SoundClip::SoundClip(std::vector<std::int16_t> samples) : _samples(std::move(samples)) {
    _chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(_samples.data()),
                                   _samples.size() * sizeof(std::int16_t)));
}

SoundClip SoundClip::named(const std::string& name) {
    warnIfSoundIsMissing(name);
    const bool isFile = name.find('.') != std::string::npos;
    if (const auto path = isFile ? findAsset(name) : std::nullopt) {
        try {
            return read(*path);
        } catch (const InputError& error) {
            warn(fmt::format("{}. A tock stands in.", error.what()));
        }
    }
    const auto stock = stockSound(name);
    const std::vector<std::int16_t> mono = stock ? *stock : *stockSound("tock");
    std::vector<std::int16_t> stereo;
    for (const std::int16_t sample : mono) stereo.insert(stereo.end(), 2, sample);
    return SoundClip(std::move(stereo));
}

SoundClip SoundClip::read(const std::string& path) {
    const std::string bytes = readFile(path, limits::soundMegabytes);
    // Speech at its lowest quality grows some 200 times, and conversion needs a few times that.
    constexpr std::size_t mostGrowth = 2000;
    constexpr std::size_t megabyte = 1U << 20U;
    const AllocationCap cap(std::clamp(mostGrowth * bytes.size(), 64 * megabyte, 1024 * megabyte));
    if (Mix_Chunk* chunk =
            Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1))
        return SoundClip(chunk);
    throw InputError(fmt::format(
        "cannot read {}: {}", path,
        cap.wasReached() ? "it is too long, or claims more sound than it holds" : SDL_GetError()));
}

SoundClip SoundClip::atPitch(double pitch) const {
    const std::span<const std::int16_t> samples(reinterpret_cast<const std::int16_t*>(_chunk->abuf),
                                                _chunk->alen / sizeof(std::int16_t));
    // A frame is one left sample and one right sample. The copy is cut at 256 MB.
    const std::size_t frames = samples.size() / 2;
    constexpr double mostFrames = (limits::soundMegabytes << 20U) / (2.0 * sizeof(std::int16_t));
    std::vector<std::int16_t> changed(
        2 * static_cast<std::size_t>(std::min(static_cast<double>(frames) / pitch, mostFrames)));
    for (std::size_t frame = 0; frame < changed.size() / 2; ++frame) {
        const double place = static_cast<double>(frame) * pitch;
        const std::size_t before = std::min(static_cast<std::size_t>(place), frames - 1);
        const std::size_t after = std::min(before + 1, frames - 1);
        const double fraction = place - std::floor(place);
        for (std::size_t side = 0; side < 2; ++side)
            changed[2 * frame + side] = static_cast<std::int16_t>(
                samples[2 * before + side] * (1 - fraction) + samples[2 * after + side] * fraction);
    }
    return SoundClip(std::move(changed));
}

} // namespace pop
