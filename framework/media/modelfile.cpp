
#include "framework/assets/internal/finder.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/math/internal/clibrary.h"
#include "framework/media/imagefile.h"
#include "framework/media/trialread.h"
#include "framework/media/triangulate.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

namespace pop {

namespace {

namespace fs = std::filesystem;

enum class Pictures : std::uint8_t { skipped, read };

/// Null if the material has no picture, or one that cannot be had.
std::shared_ptr<const Image> pictureOf(const aiScene& scene, const aiMaterial& material,
                                       const std::string& path) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) return nullptr;
    try {
        const aiTexture* packed = scene.GetEmbeddedTexture(name.C_Str());
        const bool isFile = packed && packed->mHeight == 0; // and then mWidth is its size in bytes
        if (isFile)
            return std::make_shared<const Image>(
                decodeImage({reinterpret_cast<const char*>(packed->pcData), packed->mWidth},
                            std::string("its picture.") + packed->achFormatHint));
        const fs::path folder = fs::path(path).parent_path();
        const std::string file = followIgnoringCase(folder, name.C_Str()).string();
        // A model's coordinates are for the pixels as they are stored, whatever their Exif data
        // says.
        return std::make_shared<const Image>(
            decodeImage(readFile(file, limits::imageMegabytes), file));
    } catch (const InputError& error) {
        warn(fmt::format("{} is shown without a picture: {}.", path, error.what()));
        return nullptr;
    }
}

Mesh::Vertex vertexOf(const aiMesh& source, unsigned index, const aiColor4D& paint) {
    const auto vectorOf = [](const aiVector3D& v) { return cVector(v.x, v.y, v.z); };
    const aiColor4D tint = source.HasVertexColors(0) ? paint * source.mColors[0][index] : paint;
    const aiVector3D spot =
        source.HasTextureCoords(0) ? source.mTextureCoords[0][index] : aiVector3D();
    const cVector normal = source.HasNormals() ? vectorOf(source.mNormals[index]) : cVector();
    return {vectorOf(source.mVertices[index]), normal, {tint.r, tint.g, tint.b}, spot.x, spot.y};
}

void addPolygon(Mesh& mesh, const aiMesh& source, const aiFace& face, const aiColor4D& paint) {
    std::vector<Mesh::Vertex> corners;
    std::vector<cVector> outline;
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
        outline.push_back(corners.emplace_back(vertexOf(source, index, paint)).position);
    const glm::dvec3 area = glm::vec3(areaNormalOf(outline)); // it is far below 1 in a small model
    const cVector flat =
        glm::length(area) > 0 ? cVector(glm::vec3(glm::normalize(area))) : cVector::ZAXIS;
    for (const int corner : triangulate(outline)) {
        cVector& normal = mesh.triangles.emplace_back(corners[corner]).normal;
        normal = normal.isFinite() && !normal.isPracticallyZero() ? normal.direction() : flat;
    }
}

Model::Part partOf(const aiScene& scene, const aiMesh& source, const std::string& path,
                   Pictures pictures) {
    const aiMaterial& material = *scene.mMaterials[source.mMaterialIndex];
    aiColor4D paint(0.8f, 0.8f, 0.8f, 1);
    Real alpha = 1;
    material.Get(AI_MATKEY_COLOR_DIFFUSE, paint);
    material.Get(AI_MATKEY_OPACITY, alpha);

    Mesh mesh;
    mesh.tiled = true;
    if (auto picture = pictures == Pictures::read ? pictureOf(scene, material, path) : nullptr)
        mesh.setPicture(std::move(picture));
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        addPolygon(mesh, source, face, paint);
    return {std::make_shared<const Mesh>(std::move(mesh)), alpha};
}

void measure(Model& model) {
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const Model::Part& part : model.parts) {
        for (const Mesh::Vertex& vertex : part.solid->triangles) {
            if (!std::isfinite(vertex.position.magnitude()) || !std::isfinite(vertex.u + vertex.v))
                throw InputError("a vertex is not a number, or is too far away");
            low = glm::min(low, glm::vec3(vertex.position));
            high = glm::max(high, glm::vec3(vertex.position));
        }
    }
    model.center = (low + high) / 2.0f;
    model.size = high - low;
    for (const Model::Part& part : model.parts)
        for (const Mesh::Vertex& vertex : part.solid->triangles)
            model.radius = std::max(model.radius, model.center.distanceTo(vertex.position));
    if (model.radius == 0) throw InputError("it has no faces");
}

void addPlaces(Model& model, const aiNode& node, const aiMatrix4x4& parent) {
    const aiMatrix4x4 m = parent * node.mTransformation;
    if (node.mName.length > 0)
        model.places.push_back(
            {node.mName.C_Str(),
             {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}}});
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        addPlaces(model, *child, m);
}

Model importModel(const std::string& path, Pictures pictures) {
    const CLibraryWatch unwatched(false);
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_FlipUVs);
    if (!scene) throw InputError(importer.GetErrorString());
    Model model;
    addPlaces(model, *scene->mRootNode, {});
    scene = importer.ApplyPostProcessing(aiProcess_PreTransformVertices);
    if (!scene) throw InputError(importer.GetErrorString());
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
        if (mesh->mPrimitiveTypes & (aiPrimitiveType_TRIANGLE | aiPrimitiveType_POLYGON))
            model.parts.push_back(partOf(*scene, *mesh, path, pictures));
    measure(model);
    return model;
}

/// A .gltf file keeps its numbers in .bin files beside it.
std::uintmax_t bytesBeside(const fs::path& file) {
    std::uintmax_t bytes = 0;
    std::error_code error;
    if (CString(file.extension().string()).CompareNoCase(".gltf") != 0) return 0;
    for (const auto& entry : fs::directory_iterator(fs::absolute(file).parent_path(), error))
        if (entry.path().extension() == ".bin" && entry.is_regular_file(error))
            bytes += entry.file_size(error);
    return bytes;
}

} // namespace

Model readModel(const std::string& path) {
    try {
        std::error_code error;
        const std::uintmax_t bytes = fs::file_size(path, error);
        if (error) throw InputError(error.message());
        if (bytes > limits::modelMegabytes << 20U)
            throw InputError(fmt::format("it is over {} MB", limits::modelMegabytes));
        // Assimp believes what a file claims. Pictures have guards of their own.
        if (const auto fault = faultInTrialRead([&] { importModel(path, Pictures::skipped); },
                                                bytes + bytesBeside(path)))
            throw InputError(*fault);
        return importModel(path, Pictures::read);
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot use the model {}: {}", path, error.what()));
    }
}

} // namespace pop
