#pragma once

#include "framework/core/internal/soundstate.h"
#include "framework/platform/soundclip.h"

#include <array>
#include <filesystem>
#include <map>
#include <optional>

namespace pop {

/// Plays sounds, mixed, over any music. With no sound device it warns once, and stays silent.
class AudioPlayer {
public:
    AudioPlayer();
    ~AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;

    /// Takes the game's requests, and makes the speakers match it. Call it once a frame. A pause
    /// holds what was playing when it began; what the game asks for during it is heard.
    void follow(SoundState& state, bool paused, bool muted);
    /// Ends all sound, as when a game closes.
    void stop();

    /// A stock sound, or if the name has a dot in it, a file in the assets folder. An empty name
    /// stops all that are playing.
    void play(const std::string& name, const SoundOptions& options = {});
    /// Loops the file, unless it is playing already. An empty name is silence.
    void setMusic(const std::string& filename);

private:
    /// Two games in one program may use one name for different files.
    using Key = std::pair<std::filesystem::path, std::string>;

    /// The sound that one of the mixer's channels was last given.
    struct Voice {
        const SoundClip* clip = nullptr;
        std::optional<SoundClip> pitched; ///< what is really played, if the pitch is not 1
        Real volume = 1;
        std::int64_t order = 0; ///< a later sound has a higher number
    };

    int chooseVoice() const;
    void setVolumeOfVoice(int voice) const;

    bool _open = false;
    bool _paused = false;
    Real _soundVolume = 1;
    std::int64_t _soundsPlayed = 0;
    std::map<Key, SoundClip> _clips;
    std::array<Voice, 16> _voices;
    Key _musicKey;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> _music{nullptr, Mix_FreeMusic};
    std::optional<SoundClip> _unstreamedMusic;
};

} // namespace pop
