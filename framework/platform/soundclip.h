// Turning a sound's name into samples that the mixer can play.
#pragma once

#include <SDL_mixer.h>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace pop {

/// A whole sound in memory, in the device's format. The device must be open while one lives, and
/// destroying one stops any channel that is playing it.
class SoundClip {
public:
    /// A stock sound, or if the name has a dot in it, a file in the assets folder. If there is no
    /// such sound, or it cannot be read, this warns, and a tock stands in.
    static SoundClip named(const std::string& name);
    /// A bad file is an InputError.
    static SoundClip read(const std::string& path);

    /// A copy that plays `pitch` times as fast.
    SoundClip atPitch(double pitch) const;
    Mix_Chunk* chunk() const { return _chunk.get(); }

private:
    explicit SoundClip(Mix_Chunk* adopted) : _chunk(adopted, Mix_FreeChunk) {}
    explicit SoundClip(std::vector<std::int16_t> samples);

    std::vector<std::int16_t> _samples; ///< left, right, left, ...; empty if _chunk owns its own
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> _chunk{nullptr, Mix_FreeChunk};
};

} // namespace pop
