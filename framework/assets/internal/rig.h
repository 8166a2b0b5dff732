// What moves a model: its tree of nodes, its skins and its animation clips. The sums are those of
// the glTF 2.0 specification, done with Popkit's own trigonometry so that all platforms agree.
#pragma once

#include "framework/math/matrix.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pop {

/// All the numbers that a clip can change. Each node has a run of them: see Rig::Node.
using ModelPose = std::vector<float>;

struct Rig {
    struct Node {
        // Where its properties are, counted from `first`. A rotation is a quaternion: x, y, z, w.
        static constexpr std::size_t translation = 0, rotation = 3, scale = 7, weights = 10;

        int parent = -1;               ///< an earlier node, or -1
        std::size_t first = 0;         ///< the index in a pose of its first number
        std::size_t weightCount = 0;   ///< one for each morph target of its mesh
        std::optional<cMatrix> matrix; ///< if it has one, that is used in place of the pose
    };

    struct Joint {
        int node;
        cMatrix inverseBind; ///< from the mesh's frame to the node's
    };
    using Skin = std::vector<Joint>;

    /// How one property of one node changes in a clip.
    struct Channel {
        enum class Interpolation : std::uint8_t { step, linear, cubicSpline };

        std::size_t first = 0; ///< the index in a pose of the property's first number
        std::size_t width = 0; ///< how many numbers it has
        bool isRotation = false;
        Interpolation interpolation = Interpolation::linear;
        std::vector<float> times; ///< of the keys, in seconds; there is at least one
        /// A value for each key. A spline has an in-tangent, a value and an out-tangent for each.
        std::vector<float> values;
    };

    struct Clip {
        std::string name;
        float seconds = 0;
        std::vector<Channel> channels;
    };

    /// Null if there is none of that name.
    const Clip* findClip(const std::string& name) const;
    /// What the clip does not change is at rest. Before its first key or after its last, a
    /// property has that key's value.
    ModelPose poseAt(const Clip& clip, float seconds) const;
    /// Moves `pose` a fraction (0 to 1) of the way to `other`.
    void blend(ModelPose& pose, const ModelPose& other, float fraction) const;
    /// For each node, the matrix from its frame to the file's.
    std::vector<cMatrix> nodeMatrices(const ModelPose& pose) const;
    /// For each joint of a skin, the matrix from the mesh's frame to the file's.
    std::vector<cMatrix> jointMatrices(int skin, std::span<const cMatrix> nodeMatrices) const;

    std::vector<Node> nodes;
    ModelPose rest;
    std::vector<Skin> skins;
    std::vector<Clip> clips;
};

} // namespace pop
