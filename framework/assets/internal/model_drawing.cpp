#include "framework/assets/internal/model.h"

#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/skinning.h"
#include "framework/graphics/internal/solids.h"

#include <map>

namespace pop {

namespace {

SharedMesh wireOfSkin(const Mesh& mesh, std::span<const cMatrix> joints) {
    Mesh wire;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index)
        wire.edges.push_back({skinnedPosition(mesh, index, joints),
                              skinnedPosition(mesh, index - index % 3 + (index + 1) % 3, joints)});
    return std::make_shared<const Mesh>(std::move(wire));
}

COLORREF colorrefOf(const Rgba& color) {
    return RGB(std::lround(255 * color.red), std::lround(255 * color.green),
               std::lround(255 * color.blue));
}

} // namespace

void drawModel(cGraphics& graphics, const Model& model, const cMatrix& placement, const Rgba& tint,
               int drawflags) {
    drawPosedModel(graphics, model, model.rig.rest, placement, tint, drawflags);
}

void drawPosedModel(cGraphics& graphics, const Model& model, const ModelPose& pose,
                    const cMatrix& placement, const Rgba& tint, int drawflags) {
    const std::vector<cMatrix> matrices = model.rig.nodeMatrices(pose);
    std::map<int, std::shared_ptr<const std::vector<cMatrix>>> jointsOfSkin;
    for (const Model::Part& part : model.parts) {
        graphics.setMaterialColor(colorrefOf(tint), tint.alpha * part.alpha);
        const SharedMesh mesh = model.meshOf(part, pose);
        if (part.skin < 0) {
            GraphicsAccess::drawSolid(drawflags & DF_WIREFRAME ? wireOf(mesh) : mesh,
                                      part.node < 0 ? placement : placement * matrices[part.node]);
            continue;
        }
        auto& joints = jointsOfSkin[part.skin];
        if (!joints)
            joints = std::make_shared<const std::vector<cMatrix>>(
                model.rig.jointMatrices(part.skin, matrices));
        if (drawflags & DF_WIREFRAME) {
            GraphicsAccess::drawSolid(wireOfSkin(*mesh, *joints), placement);
        } else {
            GraphicsAccess::drawSolid(mesh, placement);
            GraphicsAccess::listOf(graphics).world.shapes.back().joints = joints;
        }
    }
}

} // namespace pop
