#pragma once

#include <SDL_mixer.h>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace pop {

/// Plays the stock sounds, mixed. With no sound device it warns once, and stays silent.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const std::string& name);

private:
    struct Sound {
        std::vector<std::int16_t> samples;
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{nullptr, Mix_FreeChunk};
    };

    bool _open = false;
    std::map<std::string, Sound> _sounds;
};

} // namespace pop
