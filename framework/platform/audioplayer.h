#pragma once

#include <SDL_mixer.h>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace pop {

/// Plays sounds, mixed, over any music. With no sound device it warns once, and stays silent.
class AudioPlayer {
public:
    AudioPlayer();
    ~AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;

    /// A stock sound, or if the name has a dot in it, a file in the assets folder. An empty name
    /// stops all that are playing.
    void play(const std::string& name);
    /// Loops the file, unless it is playing already. An empty name is silence.
    void setMusic(const std::string& filename);

private:
    struct Sound {
        std::vector<std::int16_t> samples; ///< of a stock sound: left, right, left, ...
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{nullptr, Mix_FreeChunk};
    };

    static void load(Sound& sound, const std::string& name);

    bool _open = false;
    std::map<std::string, Sound> _sounds;
    std::string _musicName;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> _music{nullptr, Mix_FreeMusic};
    Sound _unstreamedMusic;
};

} // namespace pop
