// What a game has asked to hear. It is simulated state: AudioPlayer makes the speakers follow it.
#pragma once

#include "framework/core/sound.h"

#include <vector>

class CArchive;

namespace pop {

class Hash;

/// A level, from 0 to 1, that moves to a target at a steady rate.
class Fade {
public:
    Real level() const { return _level; }
    Real target() const { return _target; }
    bool isOver() const { return _ticksLeft == 0; }
    /// With 0 seconds, the level is at the target at once.
    void start(Real target, Real seconds);
    void advance(); ///< by one tick
    void Serialize(CArchive& ar);

private:
    Real _level = 1;
    Real _target = 1;
    int _ticksLeft = 0;
};

/// One game's music, its volumes, and the sounds that have not yet been played.
class SoundState {
public:
    /// What the game has asked for since the last call of takeRequests.
    struct Requests {
        std::vector<Sound> sounds; ///< no two have the same name
        bool musicChanged = false; ///< its name or its volume
    };

    /// An empty name stops all the sounds that are playing.
    void play(Sound sound);
    /// The music that is playing fades out, and then the new music fades in.
    void playMusic(const std::string& filename, Real fadeSeconds);
    void setMusicVolume(Real volume, Real fadeSeconds);
    void setSoundVolume(Real volume);
    /// Moves the fades on by one tick.
    void advance();

    const std::string& musicName() const { return _wantedMusic; }
    Real musicVolume() const { return _musicVolume.level(); }
    Real soundVolume() const { return _soundVolume; }
    /// This is the old music for as long as that is fading out.
    const std::string& audibleMusic() const { return _audibleMusic; }
    /// The volume of audibleMusic, with its fade.
    Real audibleMusicVolume() const { return _musicVolume.level() * _trackFade.level(); }

    const std::vector<Sound>& pendingSounds() const { return _requests.sounds; }
    Requests takeRequests();

    /// Loading drops the requests, so that the constructors which it runs are not heard.
    void Serialize(CArchive& ar);
    /// Adds nothing while both volumes are at their defaults.
    void addTo(Hash& hash) const;

private:
    void changeTrackIfSilent();

    Requests _requests;
    std::string _wantedMusic;
    std::string _audibleMusic;
    Fade _trackFade;
    Real _fadeInSeconds = 0; ///< for _wantedMusic, once _audibleMusic has faded out
    Fade _musicVolume;
    Real _soundVolume = 1;
};

} // namespace pop
