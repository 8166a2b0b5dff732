#include "framework/assets/internal/rig.h"

#include "framework/math/functions.h"

#include <algorithm>

namespace pop {

namespace {

glm::vec4 quaternionAt(const float* numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

glm::vec4 unitQuaternion(const glm::vec4& quaternion) {
    const float length = glm::length(quaternion);
    return length > 0 && std::isfinite(length) ? quaternion / length : glm::vec4(0, 0, 0, 1);
}

void putQuaternion(const glm::vec4& quaternion, float* numbers) {
    for (int index = 0; index < 4; ++index) numbers[index] = quaternion[index];
}

/// Spherical linear interpolation, by the shorter way round. `result` may be `start`.
void slerp(const float* start, const float* end, float fraction, float* result) {
    constexpr float cosineOfTinyTurn = 0.9999f; // for less of a turn, a straight line is as good
    const glm::vec4 from = unitQuaternion(quaternionAt(start));
    glm::vec4 to = unitQuaternion(quaternionAt(end));
    if (glm::dot(from, to) < 0) to = -to;
    const float cosine = glm::dot(from, to);
    glm::vec2 shares(1 - fraction, fraction);
    if (cosine < cosineOfTinyTurn) {
        const float angle = math::acos(cosine);
        shares = {math::sin(shares.x * angle), math::sin(shares.y * angle)};
    }
    putQuaternion(unitQuaternion(shares.x * from + shares.y * to), result);
}

void mixNumbers(const float* start, const float* end, std::size_t count, float fraction,
                float* result) {
    for (std::size_t index = 0; index < count; ++index)
        result[index] = start[index] + fraction * (end[index] - start[index]);
}

void sampleChannel(const Rig::Channel& channel, float seconds, float* result) {
    using Interpolation = Rig::Channel::Interpolation;
    const bool isSpline = channel.interpolation == Interpolation::cubicSpline;
    const std::vector<float>& times = channel.times;
    const std::size_t width = channel.width;
    const auto valueAt = [&](std::size_t key) {
        return &channel.values[width * (isSpline ? 3 * key + 1 : key)];
    };
    const std::size_t next = std::upper_bound(times.begin(), times.end(), seconds) - times.begin();
    const std::size_t last = next == 0 ? 0 : next - 1;
    if (next == 0 || next == times.size() || channel.interpolation == Interpolation::step) {
        std::copy_n(valueAt(last), width, result);
        return;
    }

    const float duration = times[next] - times[last];
    const float t = (seconds - times[last]) / duration;
    const float* from = valueAt(last);
    const float* to = valueAt(next);
    if (!isSpline)
        return channel.isRotation ? slerp(from, to, t, result)
                                  : mixNumbers(from, to, width, t, result);
    const float* outTangent = from + width;
    const float* inTangent = to - width;
    const float t2 = t * t;
    const float t3 = t2 * t;
    for (std::size_t index = 0; index < width; ++index)
        result[index] = (2 * t3 - 3 * t2 + 1) * from[index] +
                        duration * (t3 - 2 * t2 + t) * outTangent[index] +
                        (3 * t2 - 2 * t3) * to[index] + duration * (t3 - t2) * inTangent[index];
}

/// It scales, then rotates, then translates.
cMatrix matrixOfNode(const float* numbers) {
    const glm::vec4 q = unitQuaternion(quaternionAt(numbers + Rig::Node::rotation));
    const float* scale = numbers + Rig::Node::scale;
    const float* move = numbers + Rig::Node::translation;
    const cVector x(1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w),
                    2 * (q.x * q.z - q.y * q.w));
    const cVector y(2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z),
                    2 * (q.y * q.z + q.x * q.w));
    const cVector z(2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w),
                    1 - 2 * (q.x * q.x + q.y * q.y));
    return {scale[0] * x, scale[1] * y, scale[2] * z, {move[0], move[1], move[2]}};
}

} // namespace

const Rig::Clip* Rig::findClip(const std::string& name) const {
    for (const Clip& clip : clips)
        if (clip.name == name) return &clip;
    return nullptr;
}

ModelPose Rig::poseAt(const Clip& clip, float seconds) const {
    ModelPose pose = rest;
    for (const Channel& channel : clip.channels)
        sampleChannel(channel, seconds, &pose[channel.first]);
    return pose;
}

void Rig::blend(ModelPose& pose, const ModelPose& other, float fraction) const {
    for (const Node& node : nodes) {
        float* own = &pose[node.first];
        const float* theirs = &other[node.first];
        mixNumbers(own, theirs, 3, fraction, own);
        slerp(own + Node::rotation, theirs + Node::rotation, fraction, own + Node::rotation);
        // The morph weights come straight after the scale.
        mixNumbers(own + Node::scale, theirs + Node::scale, 3 + node.weightCount, fraction,
                   own + Node::scale);
    }
}

std::vector<cMatrix> Rig::nodeMatrices(const ModelPose& pose) const {
    std::vector<cMatrix> matrices;
    matrices.reserve(nodes.size());
    for (const Node& node : nodes) {
        const cMatrix local = node.matrix ? *node.matrix : matrixOfNode(&pose[node.first]);
        matrices.push_back(node.parent < 0 ? local : matrices[node.parent] * local);
    }
    return matrices;
}

std::vector<cMatrix> Rig::jointMatrices(int skin, std::span<const cMatrix> nodeMatrices) const {
    std::vector<cMatrix> matrices;
    matrices.reserve(skins[skin].size());
    for (const Joint& joint : skins[skin])
        matrices.push_back(nodeMatrices[joint.node] * joint.inverseBind);
    return matrices;
}

} // namespace pop
