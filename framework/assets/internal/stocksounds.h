// The sounds that playSound knows by name. They are computed, so Popkit ships no sound files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pop {

inline constexpr int samplesPerSecond = 44100;

std::vector<std::string> stockSoundNames();

/// Mono samples, or nothing if there is no such sound. Letter case is ignored.
std::optional<std::vector<std::int16_t>> stockSound(const std::string& name);

} // namespace pop
