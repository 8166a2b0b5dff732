#include "framework/media/gltf/nodetree.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop::gltf {

namespace {

Rig::Channel::Interpolation interpolationOf(const Field& sampler) {
    const std::string kind = sampler["interpolation"].text("LINEAR");
    if (kind == "LINEAR") return Rig::Channel::Interpolation::linear;
    if (kind == "STEP") return Rig::Channel::Interpolation::step;
    if (kind == "CUBICSPLINE") return Rig::Channel::Interpolation::cubicSpline;
    sampler["interpolation"].refuse("is not LINEAR, STEP or CUBICSPLINE");
}

std::vector<float> floatsOf(const Numbers& numbers) {
    std::vector<float> floats(numbers.values.size());
    std::transform(numbers.values.begin(), numbers.values.end(), floats.begin(),
                   [](double value) { return static_cast<float>(value); });
    return floats;
}

} // namespace

void NodeTree::readClip(const Field& animation) {
    // glTF does not need a clip to have a name, or a name of its own, but `play` does.
    Rig::Clip clip{animation["name"].name(), 0, {}};
    if (clip.name.empty()) clip.name = fmt::format("clip{}", _rig.clips.size());
    while (const int earlierUses = _usesOfClipName[clip.name]++)
        clip.name += fmt::format(" {}", earlierUses + 1);

    for (const Field& field : animation["channels"].elements()) {
        std::optional<Rig::Channel> channel =
            readChannel(field["target"], field["sampler"].lookUp(animation["samplers"]));
        if (!channel) continue;
        clip.seconds = std::max(clip.seconds, channel->times.back());
        clip.channels.push_back(std::move(*channel));
    }
    _rig.clips.push_back(std::move(clip));
}

// There is no channel if the target is one that only an extension knows.
std::optional<Rig::Channel> NodeTree::readChannel(const Field& target, const Field& sampler) {
    if (!target["node"]) return std::nullopt;
    const int index = rigIndexOf(target["node"]);
    const Rig::Node& node = _rig.nodes[index];
    const std::string property = target["path"].text();
    const std::map<std::string, std::pair<std::size_t, std::size_t>> offsetsAndWidths = {
        {"translation", {Rig::Node::translation, 3}},
        {"rotation", {Rig::Node::rotation, 4}},
        {"scale", {Rig::Node::scale, 3}},
        {"weights", {Rig::Node::weights, node.weightCount}}};
    const auto found = offsetsAndWidths.find(property);
    if (found == offsetsAndWidths.end() || found->second.second == 0) return std::nullopt;
    const auto [offset, width] = found->second;
    const bool morphs = property == "weights";

    Rig::Channel channel{node.first + offset,
                         width,
                         property == "rotation",
                         interpolationOf(sampler),
                         floatsOf(_file.finiteAccessor(sampler["input"], {1})),
                         floatsOf(_file.finiteAccessor(sampler["output"], {morphs ? 1 : width}))};
    if (channel.times.empty()) return std::nullopt;
    if (!std::is_sorted(channel.times.begin(), channel.times.end()))
        sampler["input"].refuse("has times that are out of order");
    const bool isSpline = channel.interpolation == Rig::Channel::Interpolation::cubicSpline;
    if (channel.values.size() / width / (isSpline ? 3 : 1) < channel.times.size())
        sampler["output"].refuse("has too few values for its times");
    (morphs ? _entries[index].morphs : _entries[index].moves) = true;
    return channel;
}

} // namespace pop::gltf
