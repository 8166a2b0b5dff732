#include "framework/media/gltf/primitive.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

namespace pop::gltf {

namespace {

enum PrimitiveMode : std::uint8_t { triangleList = 4, triangleStrip, triangleFan };

cVector vectorAt(const Numbers& numbers, std::size_t element) {
    return {numbers.at(element, 0), numbers.at(element, 1), numbers.at(element, 2)};
}

/// Reads the attributes of one primitive, each of which has an element for every vertex.
class Attributes {
public:
    Attributes(File& file, std::size_t vertexCount) : _file(file), _vertexCount(vertexCount) {}

    /// It is empty if the field is absent.
    Numbers read(const Field& index, std::initializer_list<std::size_t> widths,
                 bool mustBeFinite = true) {
        if (!index) return {};
        Numbers numbers =
            mustBeFinite ? _file.finiteAccessor(index, widths) : _file.accessor(index, widths);
        if (numbers.count() < _vertexCount)
            index.refuse(
                fmt::format("has {} elements, for {} vertices", numbers.count(), _vertexCount));
        return numbers;
    }
    std::vector<cVector> readVectors(const Field& index) {
        const Numbers numbers = read(index, {3});
        std::vector<cVector> vectors(numbers.count());
        for (std::size_t each = 0; each < vectors.size(); ++each)
            vectors[each] = vectorAt(numbers, each);
        return vectors;
    }

private:
    File& _file;
    std::size_t _vertexCount;
};

/// Sets `vertexOfCorner` to three vertex numbers for each triangle.
void readCorners(File& file, const Field& primitive, std::size_t vertexCount, Primitive& result) {
    std::vector<double> order;
    if (primitive["indices"]) {
        order = file.accessor(primitive["indices"], {1}).values;
    } else {
        order.resize(vertexCount);
        std::iota(order.begin(), order.end(), 0.0);
    }
    const std::size_t mode = primitive["mode"].whole(triangleList);
    for (std::size_t first = 0; first + 2 < order.size(); first += mode == triangleList ? 3 : 1) {
        std::array corners = {order[first], order[first + 1], order[first + 2]};
        if (mode == triangleStrip && first % 2 == 1) std::swap(corners[1], corners[2]);
        if (mode == triangleFan) corners = {corners[1], corners[2], order[0]};
        const auto isThere = [&](double vertex) {
            return vertex >= 0 && vertex < static_cast<double>(vertexCount);
        };
        if (std::all_of(corners.begin(), corners.end(), isThere))
            for (const double vertex : corners)
                result.morphs.vertexOfCorner.push_back(static_cast<std::uint32_t>(vertex));
        else
            ++result.lostTriangles;
    }
}

Rgba tintOf(const Surface& surface, const Rgba& vertexColor) {
    const Rgba linear = surface.factor * vertexColor;
    return {srgbOfLinear(linear.red), srgbOfLinear(linear.green), srgbOfLinear(linear.blue),
            surface.usesAlpha() ? std::clamp(linear.alpha, 0.0f, 1.0f) : 1};
}

/// A normal that is missing or damaged is left as zero.
std::vector<Mesh::Vertex> readVertices(Attributes& attributes, const Field& fields,
                                       const Numbers& positions, const Surface& surface) {
    const bool hasPicture = surface.look.picture || surface.look.material->emissionPicture;
    const Numbers normals = attributes.read(fields["NORMAL"], {3}, false);
    const Numbers colors = attributes.read(fields["COLOR_0"], {3, 4}, false);
    const Numbers spots =
        hasPicture ? attributes.read(fields[fmt::format("TEXCOORD_{}", surface.mapping.set)], {2})
                   : Numbers();
    std::vector<Mesh::Vertex> vertices(positions.count(), {{}, {}, tintOf(surface, {})});
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        Mesh::Vertex& vertex = vertices[index];
        vertex.position = vectorAt(positions, index);
        const cVector normal = normals.count() > 0 ? vectorAt(normals, index) : cVector();
        if (normal.isFinite() && !normal.isPracticallyZero()) vertex.normal = unitNormal(normal);
        if (colors.count() > 0)
            vertex.tint =
                tintOf(surface, {colors.at(index, 0), colors.at(index, 1), colors.at(index, 2),
                                 colors.width == 4 ? colors.at(index, 3) : 1});
        if (spots.count() == 0) continue;
        const cVector spot =
            surface.mapping.transform * cVector(spots.at(index, 0), spots.at(index, 1));
        if (!spot.isFinite()) fields.refuse("has a texture coordinate that is too large");
        vertex.u = spot.x();
        vertex.v = spot.y();
    }
    return vertices;
}

/// Of all the joints that move a vertex, the four strongest are kept.
std::vector<Mesh::Influence> readInfluences(Attributes& attributes, const Field& fields,
                                            std::size_t vertexCount, Model& model) {
    std::vector<Mesh::Influence> influences;
    for (int set = 0;
         fields[fmt::format("JOINTS_{}", set)] && fields[fmt::format("WEIGHTS_{}", set)]; ++set) {
        const Field jointField = fields[fmt::format("JOINTS_{}", set)];
        const Numbers joints = attributes.read(jointField, {4});
        const Numbers weights = attributes.read(fields[fmt::format("WEIGHTS_{}", set)], {4});
        if (set > 0) model.omit("more than four joints for one vertex");
        influences.resize(vertexCount);
        for (std::size_t index = 0; index < 4 * vertexCount; ++index) {
            Mesh::Influence& kept = influences[index / 4];
            const float joint = joints.at(index / 4, index % 4);
            const float weight = weights.at(index / 4, index % 4);
            const auto weakest = std::min_element(kept.weights.begin(), kept.weights.end());
            if (weight <= *weakest) continue;
            if (joint < 0 || joint > std::numeric_limits<std::uint16_t>::max())
                jointField.refuse("names a joint that is not there");
            *weakest = weight;
            kept.joints[weakest - kept.weights.begin()] = std::floor(joint);
        }
    }
    for (Mesh::Influence& influence : influences) {
        const double total =
            std::accumulate(influence.weights.begin(), influence.weights.end(), 0.0);
        if (total == 0) influence.weights[0] = 1;
        for (float& weight : influence.weights)
            if (total > 0) weight = static_cast<float>(weight / total);
    }
    return influences;
}

void mendNormals(Mesh& mesh) {
    Mesh flat{mesh.triangles, {}};
    shadeFlat(flat);
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index)
        if (cVector& normal = mesh.triangles[index].normal; normal.isZero())
            normal = flat.triangles[index].normal;
}

} // namespace

Primitive readPrimitive(File& file, const Field& primitive, const Surface& surface, Model& model) {
    Primitive result{surface.look, {}};
    const Field fields = primitive["attributes"];
    const std::size_t mode = primitive["mode"].whole(triangleList);
    if (mode > triangleFan) primitive["mode"].refuse("is not one that glTF has");
    if (mode < triangleList) model.omit(Model::linesAndPoints);
    if (mode < triangleList || !fields["POSITION"]) return result;

    const Numbers positions = file.finiteAccessor(fields["POSITION"], {3});
    readCorners(file, primitive, positions.count(), result);
    const std::vector<std::uint32_t>& corners = result.morphs.vertexOfCorner;
    file.reserveMemory(std::uint64_t{sizeof(Mesh::Vertex)} * (positions.count() + corners.size()));
    Attributes attributes(file, positions.count());
    const std::vector<Mesh::Vertex> vertices = readVertices(attributes, fields, positions, surface);
    const std::vector<Mesh::Influence> influences =
        readInfluences(attributes, fields, positions.count(), model);

    Mesh& mesh = result.mesh;
    mesh.triangles.reserve(corners.size());
    for (const std::uint32_t vertex : corners) {
        mesh.triangles.push_back(vertices[vertex]);
        if (surface.blends && vertices[vertex].tint.alpha < 1) mesh.seeThrough = true;
        if (influences.empty()) continue;
        for (const float joint : mesh.influences.emplace_back(influences[vertex]).joints)
            result.jointsNeeded =
                std::max(result.jointsNeeded, static_cast<std::size_t>(joint) + 1);
    }
    mendNormals(mesh);

    result.morphs.flatShaded = !fields["NORMAL"];
    for (const Field& target : primitive["targets"].elements())
        result.morphs.targets.push_back(
            {attributes.readVectors(target["POSITION"]), attributes.readVectors(target["NORMAL"])});
    return result;
}

} // namespace pop::gltf
