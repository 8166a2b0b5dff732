// How a sound is played. cCritter and cGame have playSound and playMusic.
#pragma once

#include "framework/base/real.h"

#include <string>

namespace pop {

/// The settings for one sound, as in `playSound("boom.wav", {.volume = 0.5f, .pan = -1})`.
struct SoundOptions {
    /// The loudness, from 0 (silent) to 1 (as loud as it was recorded).
    Real volume = 1;
    /// The playback speed, from 0.25 to 4. At 2 the sound is an octave higher, and half as long.
    Real pitch = 1;
    /// The stereo position, from -1 (left speaker only) to 1 (right speaker only).
    Real pan = 0;
};

/// A sound that a game has asked for. A test gets these from CPopDoc::pendingSounds.
struct Sound {
    /// The name that was given to playSound. It is empty for a call of stopSound.
    std::string name;
    SoundOptions options = {};
};

} // namespace pop
