#pragma once

#include "framework/assets/internal/model.h"
#include "framework/levels/internal/scenery/triangletree.h"

namespace pop {

/// All that the sceneries of one file share. It is in the file's own axes and units.
class SceneryShape {
public:
    /// Each file is read once. One that is missing or damaged is an InputError.
    static std::shared_ptr<const SceneryShape> of(const std::string& filename);
    explicit SceneryShape(std::shared_ptr<const Model> model);

    const Model& model() const { return *_model; }
    const TriangleTree& tree() const { return _tree; }
    Real radius() const { return _radius; } ///< from the file's origin to its farthest corner

private:
    std::shared_ptr<const Model> _model;
    TriangleTree _tree;
    Real _radius = 0;
    std::uint64_t _checksum;
};

} // namespace pop
