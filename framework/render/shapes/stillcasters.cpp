#include "framework/render/shapes/stillcasters.h"

#include "framework/base/internal/hash.h"

#include <utility>

namespace pop {

bool StillCasters::sortOut(const Layer& layer, const std::vector<int>& casters) {
    // What only pauses for a moment is not worth drawing all the still ones again for.
    constexpr int callsUntilStill = 12;
    const std::unordered_map<std::uint64_t, int> before = std::exchange(_callsByPose, {});
    _still.clear();
    _moving.clear();
    std::uint64_t sum = 0;
    for (const int index : casters) {
        const Shape& shape = layer.shapes[index];
        Hash pose;
        pose.add(reinterpret_cast<std::uintptr_t>(shape.mesh.get()));
        for (const Real element : shape.model.elements()) pose.add(element);
        const auto seen = before.find(pose.value());
        const int calls = seen == before.end() ? 1 : std::min(seen->second + 1, callsUntilStill);
        _callsByPose[pose.value()] = calls;
        const bool isStill = calls == callsUntilStill && !shape.joints;
        (isStill ? _still : _moving).push_back(index);
        if (isStill) sum += pose.value();
    }
    return std::exchange(_sumOfStillPoses, sum) != sum;
}

} // namespace pop
