#include "framework/levels/internal/scenery/sceneryshape.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/assetchecksum.h"
#include "framework/assets/internal/finder.h"
#include "framework/base/error.h"
#include "framework/base/internal/context.h"

#include <algorithm>

namespace pop {

SceneryShape::SceneryShape(std::shared_ptr<const Model> model)
    : _model(std::move(model)), _tree(_model->triangles()), _checksum(checksumOfModel(*_model)) {
    for (const TriangleTree::Triangle& triangle : _tree.triangles())
        for (const cVector& corner : triangle) _radius = std::max(_radius, corner.magnitude());
}

std::shared_ptr<const SceneryShape> SceneryShape::of(const std::string& filename) {
    requireAsset(filename);
    const std::shared_ptr<const Model> model = pop::model(filename);
    if (!model)
        throw InputError("There was no file \"" + filename + "\" when this game first looked.");
    auto shape = cachedAsset<SceneryShape>(
        "scenery", filename, [&](const std::string& /*path*/) { return SceneryShape(model); });
    if (shape->_tree.empty()) throw InputError(filename + " has no triangle that has any area.");
    Context::current().assetsRead[filename] = shape->_checksum;
    return shape;
}

} // namespace pop
