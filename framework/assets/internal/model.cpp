#include "framework/assets/internal/model.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/decoders.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/solids.h"

namespace pop {

std::shared_ptr<const Model> model(const std::string& filename) {
    return cachedAsset<Model>("model", filename, readModel);
}

std::vector<Model::Triangle> Model::triangles() const {
    std::vector<Triangle> all;
    for (const Part& part : parts) {
        const std::vector<Mesh::Vertex>& vertices = part.solid->triangles;
        for (std::size_t first = 0; first + 2 < vertices.size(); first += 3)
            all.push_back({vertices[first].position, vertices[first + 1].position,
                           vertices[first + 2].position});
    }
    return all;
}

void drawModel(cGraphics& graphics, const Model& model, const cMatrix& placement, const Rgba& tint,
               int drawflags) {
    for (const Model::Part& part : model.parts) {
        graphics.setMaterialColor(RGB(255 * tint.red, 255 * tint.green, 255 * tint.blue),
                                  tint.alpha * part.alpha);
        GraphicsAccess::drawSolid(drawflags & DF_WIREFRAME ? wireOf(part.solid) : part.solid,
                                  placement);
    }
}

} // namespace pop
