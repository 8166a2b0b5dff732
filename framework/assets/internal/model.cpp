// A model's shape. Drawing it is in model_drawing.cpp.
#include "framework/assets/internal/model.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/assets/internal/decoders.h"
#include "framework/base/error.h"
#include "framework/graphics/internal/skinning.h"

#include <algorithm>
#include <glm/common.hpp>

namespace pop {

std::shared_ptr<const Model> model(const std::string& filename) {
    return cachedAsset<Model>("model", filename, readModel);
}

cVector unitNormal(const cVector& perpendicular) {
    const glm::dvec3 exact = glm::vec3(perpendicular); // it is far below 1 in a small model
    const double length = glm::length(exact);
    return length > 0 && std::isfinite(length) ? cVector(glm::vec3(exact / length))
                                               : cVector::ZAXIS;
}

void shadeFlat(Mesh& mesh) {
    for (std::size_t first = 0; first + 2 < mesh.triangles.size(); first += 3) {
        Mesh::Vertex* corners = &mesh.triangles[first];
        corners[0].normal = corners[1].normal = corners[2].normal =
            unitNormal((corners[1].position - corners[0].position) *
                       (corners[2].position - corners[0].position));
    }
}

Mesh MorphTargets::applyTo(const Mesh& base, std::span<const float> weights) const {
    Mesh mesh = base;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const float weight = weights[index];
        for (std::size_t corner = 0; weight != 0 && corner < vertexOfCorner.size(); ++corner) {
            Mesh::Vertex& vertex = mesh.triangles[corner];
            const std::uint32_t source = vertexOfCorner[corner];
            if (!target.positions.empty()) vertex.position += weight * target.positions[source];
            if (!target.normals.empty()) vertex.normal += weight * target.normals[source];
        }
    }
    if (flatShaded) shadeFlat(mesh);
    return mesh;
}

SharedMesh Model::meshOf(const Part& part, const ModelPose& pose) const {
    if (!part.morphs) return part.solid;
    const Rig::Node& node = rig.nodes[part.node];
    const auto weights = std::span(pose).subspan(node.first + Rig::Node::weights, node.weightCount);
    if (std::all_of(weights.begin(), weights.end(), [](float weight) { return weight == 0; }))
        return part.solid;
    return std::make_shared<const Mesh>(part.morphs->applyTo(*part.solid, weights));
}

std::vector<Model::Triangle> Model::triangles(const ModelPose& pose) const {
    const std::vector<cMatrix> matrices = rig.nodeMatrices(pose);
    std::vector<Triangle> all;
    for (const Part& part : parts) {
        const SharedMesh mesh = meshOf(part, pose);
        const bool isCarried = part.node >= 0 && part.skin < 0;
        const bool isMirrored = isCarried && isMirroring(matrices[part.node]);
        const std::vector<cMatrix> joints =
            part.skin >= 0 ? rig.jointMatrices(part.skin, matrices) : std::vector<cMatrix>();
        const auto placed = [&](std::size_t vertex) {
            if (part.skin >= 0) return skinnedPosition(*mesh, vertex, joints);
            const cVector& position = mesh->triangles[vertex].position;
            return isCarried ? matrices[part.node] * position : position;
        };
        for (std::size_t first = 0; first + 2 < mesh->triangles.size(); first += 3) {
            all.push_back({placed(first), placed(first + 1), placed(first + 2)});
            if (isMirrored) std::swap(all.back()[1], all.back()[2]);
        }
    }
    return all;
}

void Model::omit(const std::string& feature) {
    if (std::find(omissions.begin(), omissions.end(), feature) == omissions.end())
        omissions.push_back(feature);
}

void Model::measure() {
    const std::vector<Triangle> all = triangles();
    if (all.empty()) {
        const bool hasLines = std::count(omissions.begin(), omissions.end(), linesAndPoints) > 0;
        throw InputError(hasLines ? "it has only lines or points, and no faces"
                                  : "it has no faces");
    }
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const Triangle& triangle : all) {
        for (const cVector& corner : triangle) {
            if (!std::isfinite(corner.magnitude()))
                throw InputError("a vertex is not a number, or is too far away");
            low = glm::min(low, glm::vec3(corner));
            high = glm::max(high, glm::vec3(corner));
        }
    }
    center = (low + high) / 2.0f;
    size = high - low;
    for (const Triangle& triangle : all)
        for (const cVector& corner : triangle) radius = std::max(radius, center.distanceTo(corner));
    const auto hasArea = [](const Triangle& corners) {
        const glm::dvec3 first = glm::vec3(corners[1] - corners[0]);
        const glm::dvec3 second = glm::vec3(corners[2] - corners[0]);
        return glm::cross(first, second) != glm::dvec3(0);
    };
    if (radius == 0 || std::none_of(all.begin(), all.end(), hasArea))
        throw InputError("none of its faces has any area");
}

} // namespace pop
