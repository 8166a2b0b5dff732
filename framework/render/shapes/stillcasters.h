// Telling the shapes that keep still from those that move, so that their shadows are drawn once.
#pragma once

#include "framework/graphics/internal/drawlist.h"

#include <unordered_map>

namespace pop {

class StillCasters {
public:
    /// Parts the shapes with these indices into `still` and `moving`. Returns whether the still
    /// ones differ from those of the last call.
    bool sortOut(const Layer& layer, const std::vector<int>& casters);

    const std::vector<int>& still() const { return _still; }
    const std::vector<int>& moving() const { return _moving; }

private:
    /// A pose is a hash of a mesh and its matrix. This is how many calls in a row have seen each.
    std::unordered_map<std::uint64_t, int> _callsByPose;
    std::uint64_t _sumOfStillPoses = 0;
    std::vector<int> _still;
    std::vector<int> _moving;
};

} // namespace pop
