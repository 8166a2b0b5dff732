#include "framework/assets/internal/stocksounds.h"

#include "framework/base/cstring.h"
#include "framework/math/randomizer.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pop {

namespace {

enum class Timbre : std::uint8_t { pure, reedy, noise };

/// One note. Its pitch glides from the first frequency to the second as it dies away.
struct Voice {
    Timbre timbre;
    double startSeconds;
    double seconds;
    double fromHertz; ///< for noise, the frequency above which it is muffled
    double toHertz;
    double loudness;
};

const std::map<std::string, std::vector<Voice>>& soundRecipes() {
    using enum Timbre;
    static const std::map<std::string, std::vector<Voice>> recipes = {
        {"pop", {{pure, 0, 0.1, 720, 160, 0.6}, {noise, 0, 0.05, 4000, 900, 0.3}}},
        {"bonk", {{reedy, 0, 0.3, 190, 55, 0.55}, {noise, 0, 0.12, 1400, 200, 0.5}}},
        {"ding", {{pure, 0, 0.7, 1319, 1319, 0.3}, {pure, 0, 0.4, 2637, 2637, 0.12}}},
        {"tock", {{pure, 0, 0.06, 900, 600, 0.5}, {noise, 0, 0.02, 6000, 2000, 0.25}}},
        {"whoop", {{reedy, 0, 0.35, 240, 900, 0.3}, {reedy, 0.22, 0.4, 240, 1100, 0.3}}},
        {"gunshot", {{noise, 0, 0.25, 7000, 500, 0.7}, {pure, 0, 0.12, 160, 50, 0.4}}},
        {"explosion", {{noise, 0, 0.9, 1800, 60, 1.0}, {pure, 0, 0.5, 95, 32, 0.4}}},
        {"crunch", {{noise, 0, 0.3, 2400, 160, 0.7}, {pure, 0, 0.16, 150, 55, 0.3}}},
        {"laser", {{reedy, 0, 0.14, 1500, 280, 0.17}}},
        {"thrust", {{noise, 0, 0.3, 260, 180, 0.55}}},
        {"error", {{reedy, 0, 0.2, 220, 220, 0.35}, {reedy, 0.18, 0.35, 156, 156, 0.35}}},
        {"tada",
         {{reedy, 0, 0.25, 523, 523, 0.22},
          {reedy, 0.1, 0.25, 659, 659, 0.22},
          {reedy, 0.2, 0.25, 784, 784, 0.22},
          {reedy, 0.3, 0.8, 1047, 1047, 0.26}}},
    };
    return recipes;
}

void addVoice(std::vector<double>& mix, const Voice& voice) {
    constexpr double attackSeconds = 0.003; // a sudden start would click
    const auto first = static_cast<std::size_t>(voice.startSeconds * samplesPerSecond);
    const auto count = static_cast<std::size_t>(voice.seconds * samplesPerSecond);
    mix.resize(std::max(mix.size(), first + count));
    cRandomizer hiss;
    double phase = 0;
    double muffled = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double progress = static_cast<double>(index) / static_cast<double>(count);
        const double hertz = voice.fromHertz * std::pow(voice.toHertz / voice.fromHertz, progress);
        const double radiansPerSample = 2 * PI * hertz / samplesPerSecond;
        phase += radiansPerSample;
        double wave = std::sin(phase);
        if (voice.timbre == Timbre::reedy)
            wave += std::sin(3 * phase) / 3 + std::sin(5 * phase) / 6;
        if (voice.timbre == Timbre::noise) {
            const double openness = 1 - std::exp(-radiansPerSample);
            muffled += openness * (hiss.randomSignedReal() - muffled);
            wave = 0.6 * muffled / std::sqrt(openness); // muffling alone would also make it quieter
        }
        const double attack = std::min(1.0, progress * voice.seconds / attackSeconds);
        mix[first + index] += voice.loudness * wave * attack * (1 - progress) * (1 - progress);
    }
}

} // namespace

std::vector<std::string> stockSoundNames() {
    std::vector<std::string> names;
    for (const auto& recipe : soundRecipes()) names.push_back(recipe.first);
    return names;
}

std::optional<std::vector<std::int16_t>> stockSound(const std::string& name) {
    const auto recipe = soundRecipes().find(CString(name).MakeLower().str());
    if (recipe == soundRecipes().end()) return std::nullopt;
    std::vector<double> mix;
    for (const Voice& voice : recipe->second) addVoice(mix, voice);
    std::vector<std::int16_t> samples(mix.size());
    std::transform(mix.begin(), mix.end(), samples.begin(), [](double level) {
        return static_cast<std::int16_t>(30000 * std::tanh(level));
    });
    return samples;
}

} // namespace pop
