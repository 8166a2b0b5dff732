// Playing a model's clips. A tick only counts time; a pose is worked out when one is drawn.
#include "framework/assets/internal/model.h"
#include "framework/base/error.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/sprites/model.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

/// Where in a clip it is, after playing for this long.
float timeInClip(const Rig::Clip& clip, double seconds, bool once) {
    if (!(clip.seconds > 0) || !std::isfinite(seconds)) return 0;
    const double length = clip.seconds;
    const double wrapped = once ? seconds : seconds - length * std::floor(seconds / length);
    return static_cast<float>(std::clamp(wrapped, 0.0, length));
}

} // namespace

std::vector<std::string> SpriteModel::clips() const {
    std::vector<std::string> names;
    if (_model)
        for (const Rig::Clip& each : _model->rig.clips) names.push_back(each.name);
    return names;
}

void SpriteModel::play(const std::string& name) {
    start(name, false);
}

void SpriteModel::playOnce(const std::string& name) {
    start(name, true);
}

void SpriteModel::start(const std::string& name, bool once) {
    if (name == _clip && once == _once) return;
    // The names of a missing file's clips cannot be known, and it has had its warning.
    if (_model && !name.empty() && !_model->rig.findClip(name)) {
        if (!isFirstWarning(fmt::format("clip {} of {}", name, _filename))) return;
        const std::vector<std::string> names = clips();
        std::string advice = names.empty() ? "It has none." : "Its clips are ";
        for (const std::string& each : names)
            advice += fmt::format("\"{}\"{}", each, &each == &names.back() ? "." : ", ");
        return warn(
            fmt::format("The model \"{}\" has no clip {}. {}", _filename, inQuotes(name), advice));
    }
    // A model that is new has shown nothing yet to fade from.
    if (_animatedAt >= 0) {
        if (_weight > 0) _fading.push_back(currentTrack());
        _weight = _lastWeight = 0;
    }
    _clip = name;
    _once = once;
    restart();
}

void SpriteModel::restart() {
    const Rig::Clip* pclip = _model ? _model->rig.findClip(_clip) : nullptr;
    _seconds = _lastSeconds = pclip && _once && _speed < 0 ? pclip->seconds : 0;
    _finished = false;
}

void SpriteModel::setPlaySpeed(Real factor) {
    if (!std::isfinite(factor)) fail("SpriteModel::setPlaySpeed was given a NaN or an infinity.");
    _speed = factor;
}

void SpriteModel::setFadeTime(Real seconds) {
    if (!(seconds >= 0)) fail("SpriteModel::setFadeTime needs 0 seconds or more.");
    _fadeTime = seconds;
}

SpriteModel::Track SpriteModel::currentTrack() const {
    return {_clip, _once, _seconds, _lastSeconds, _weight, _lastWeight};
}

void SpriteModel::advanceClips(Real dt) {
    const Rig::Clip* pclip = _model ? _model->rig.findClip(_clip) : nullptr;
    const double length = pclip ? pclip->seconds : 0;
    const double step = double{_speed} * dt;
    _lastSeconds = std::exchange(_seconds, _seconds + step);
    // The slack absorbs rounding, so that a clip of half a second lasts 30 ticks and never 31.
    constexpr double slack = 1e-5;
    const bool isAtEnd =
        _once && step < 0 ? _seconds <= slack : std::abs(_seconds) + slack >= length;
    if (!_clip.empty() && isAtEnd) _finished = true;
    if (_once) _seconds = std::clamp(_seconds, 0.0, length);

    // The current clip gains weight, and the others share what is left as they did before.
    constexpr Real negligible = 0.001f;
    _lastWeight = _weight;
    _weight = _weight + dt / _fadeTime < 1 - negligible ? _weight + dt / _fadeTime : 1;
    const Real kept = _lastWeight < 1 ? (1 - _weight) / (1 - _lastWeight) : 0;
    std::erase_if(_fading, [](const Track& track) { return !(track.weight > negligible); });
    for (Track& track : _fading) {
        track.lastSeconds = std::exchange(track.seconds, track.seconds + step);
        track.lastWeight = std::exchange(track.weight, kept * track.weight);
    }
}

std::vector<float> SpriteModel::poseAt(Real blend) const {
    const Rig& rig = _model->rig;
    ModelPose pose;
    Real total = 0;
    const auto add = [&](const Track& track) {
        const Real weight = track.weight + (1 - blend) * (track.lastWeight - track.weight);
        if (!(weight > 0 && weight <= 2)) return;
        const double seconds = track.seconds + (1 - blend) * (track.lastSeconds - track.seconds);
        const Rig::Clip* pclip = rig.findClip(track.clip);
        ModelPose own =
            pclip ? rig.poseAt(*pclip, timeInClip(*pclip, seconds, track.once)) : rig.rest;
        total += weight;
        if (pose.empty())
            pose = std::move(own);
        else
            rig.blend(pose, own, weight / total);
    };
    for (const Track& track : _fading) add(track);
    add(currentTrack());
    return pose.empty() ? rig.rest : pose;
}

} // namespace pop
