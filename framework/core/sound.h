// How a sound is played. cCritter and cGame have playSound and playMusic.
#pragma once

#include "framework/base/real.h"

#include <string>

namespace pop {

/// The settings for one sound, as in `playSound("boom.wav", {.volume = 0.5f, .pan = -1})`.
struct SoundOptions {
    Real volume = 1; ///< from 0, which is silent, to 1, which is as loud as it was recorded
    Real pitch = 1;  ///< from 0.25 to 4; at 2 it is an octave higher, and lasts half as long
    Real pan = 0;    ///< from -1, in the left speaker only, to 1, in the right speaker only
};

/// A sound that a game has asked for. A test gets these from CPopDoc::pendingSounds.
struct Sound {
    std::string name; ///< as it was given to playSound; stopSound gives an empty one
    SoundOptions options = {};
};

} // namespace pop
