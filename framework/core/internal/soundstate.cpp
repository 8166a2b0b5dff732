#include "framework/core/internal/soundstate.h"

#include "framework/assets/internal/finder.h"
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/hash.h"
#include "framework/base/log.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace pop {

namespace {

/// The values that one setting of sound may have.
struct SoundRange {
    Real lowest;
    Real highest;
    Real usual; ///< stands in for a NaN
    /// A menu's steps or a position may take a value this far out of range, and get no warning.
    Real tolerance;

    bool contains(Real value) const { return value >= lowest && value <= highest; }

    Real limit(Real value, const char* what) const {
        const Real used = std::isnan(value) ? usual : std::clamp(value, lowest, highest);
        if (!(std::abs(value - used) <= tolerance))
            warnOnce(what, fmt::format("{} must be from {} to {}, but it is {}. It is taken as {}.",
                                       what, lowest, highest, value, used));
        return used;
    }
};

constexpr SoundRange volumeRange{0, 1, 1, 0.5f};
constexpr SoundRange pitchRange{0.25f, 4, 1, 0};
constexpr SoundRange panRange{-1, 1, 0, 1};
constexpr SoundRange fadeRange{0, 60, 0, 0};
constexpr const char* fadeName = "The number of seconds in a fade";

} // namespace

void Fade::start(Real target, Real seconds) {
    _target = target;
    _ticksLeft = static_cast<int>(std::lround(seconds * ticksPerSecond));
    if (isOver()) _level = target;
}

void Fade::advance() {
    if (isOver()) return;
    --_ticksLeft;
    _level = isOver() ? _target : _level + (_target - _level) / static_cast<Real>(_ticksLeft + 1);
}

void Fade::Serialize(CArchive& ar) {
    ar.transfer(_level, _target, _ticksLeft);
    if (!volumeRange.contains(_level) || !volumeRange.contains(_target) || _ticksLeft < 0)
        throw InputError("a fade of its music is out of range");
}

void SoundState::play(Sound sound) {
    warnIfSoundIsMissing(sound.name);
    SoundOptions& options = sound.options;
    options.volume = volumeRange.limit(options.volume, "The volume for playSound");
    options.pitch = pitchRange.limit(options.pitch, "The pitch for playSound");
    options.pan = panRange.limit(options.pan, "The pan for playSound");

    std::vector<Sound>& sounds = _requests.sounds;
    if (sound.name.empty()) sounds.clear();
    // Two of one sound together would only be one that is twice as loud, so the louder is kept.
    const auto same = std::find_if(sounds.begin(), sounds.end(),
                                   [&](const Sound& other) { return other.name == sound.name; });
    if (same == sounds.end())
        sounds.push_back(std::move(sound));
    else if (options.volume >= same->options.volume)
        same->options = options;
}

void SoundState::playMusic(const std::string& filename, Real fadeSeconds) {
    fadeSeconds = fadeRange.limit(fadeSeconds, fadeName);
    // A game may ask in every tick. Only a request with no fade cuts short a fade-out.
    if (filename == _wantedMusic && (fadeSeconds > 0 || filename == _audibleMusic)) return;
    warnIfMusicIsMissing(filename);
    _wantedMusic = filename;
    _fadeInSeconds = fadeSeconds;
    _requests.musicChanged = true;
    _trackFade.start(filename == _audibleMusic ? 1 : 0, _audibleMusic.empty() ? 0 : fadeSeconds);
    changeTrackIfSilent();
}

void SoundState::setMusicVolume(Real volume, Real fadeSeconds) {
    volume = volumeRange.limit(volume, "The volume for setMusicVolume");
    fadeSeconds = fadeRange.limit(fadeSeconds, fadeName);
    // Asking again in every tick must not keep a fade from ending.
    if (volume == _musicVolume.target() && (fadeSeconds > 0 || _musicVolume.isOver())) return;
    _musicVolume.start(volume, fadeSeconds);
    _requests.musicChanged = true;
}

void SoundState::setSoundVolume(Real volume) {
    _soundVolume = volumeRange.limit(volume, "The volume for setSoundVolume");
}

void SoundState::advance() {
    _musicVolume.advance();
    _trackFade.advance();
    changeTrackIfSilent();
}

void SoundState::changeTrackIfSilent() {
    if (_audibleMusic == _wantedMusic || !_trackFade.isOver()) return;
    _audibleMusic = _wantedMusic;
    _trackFade.start(1, _fadeInSeconds);
}

SoundState::Requests SoundState::takeRequests() {
    return std::exchange(_requests, {});
}

void SoundState::Serialize(CArchive& ar) {
    if (!ar.IsStoring()) *this = {};
    ar.transfer(_wantedMusic);
    if (ar.version() < 4) {
        _audibleMusic = _wantedMusic;
        return;
    }
    ar.transfer(_audibleMusic, _fadeInSeconds, _soundVolume);
    _trackFade.Serialize(ar);
    _musicVolume.Serialize(ar);
    if (!fadeRange.contains(_fadeInSeconds) || !volumeRange.contains(_soundVolume))
        throw InputError("a setting of its sound is out of range");
}

void SoundState::addTo(Hash& hash) const {
    if (musicVolume() != 1 || _soundVolume != 1) hash.add(musicVolume(), _soundVolume);
}

} // namespace pop
