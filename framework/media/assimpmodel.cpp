#include "framework/media/assimpmodel.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/math/internal/clibrary.h"
#include "framework/media/gltf/materials.h"
#include "framework/media/imagefile.h"
#include "framework/media/materialfiles.h"
#include "framework/media/trialread.h"
#include "framework/media/triangulate.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

namespace pop {

namespace {

namespace fs = std::filesystem;

/// Gives Assimp an OBJ file and its MTL files as UTF-8, however they were saved.
class TextFiles : public Assimp::IOSystem {
public:
    bool Exists(const char* path) const override {
        std::error_code ignored;
        return fs::is_regular_file(path, ignored);
    }
    char getOsSeparator() const override { return fs::path::preferred_separator; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        if (!Exists(path)) return nullptr;
        if (!_texts.contains(path)) _texts[path] = readModelText(path);
        const std::string& text = _texts[path];
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                          text.size());
    }

private:
    std::map<std::string, std::string> _texts; ///< by path; the streams point into them
};

/// What one material gives a part.
struct Paint {
    Mesh look; ///< a mesh with the picture, and no triangles
    aiColor4D color{0.8f, 0.8f, 0.8f, 1};
    Real alpha = 1;
};

void addPolygon(Mesh& mesh, const aiMesh& source, const aiFace& face, const aiColor4D& paint) {
    const auto vectorOf = [](const aiVector3D& v) { return cVector(v.x, v.y, v.z); };
    std::vector<Mesh::Vertex> corners;
    std::vector<cVector> outline;
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
        const aiColor4D tint = source.HasVertexColors(0) ? paint * source.mColors[0][index] : paint;
        const aiVector3D spot =
            source.HasTextureCoords(0) ? source.mTextureCoords[0][index] : aiVector3D();
        if (!std::isfinite(spot.x + spot.y))
            throw InputError("a texture coordinate is not a number");
        const cVector normal = source.HasNormals() ? vectorOf(source.mNormals[index]) : cVector();
        outline.push_back(vectorOf(source.mVertices[index]));
        corners.push_back({outline.back(), normal, {tint.r, tint.g, tint.b}, spot.x, spot.y});
    }
    const cVector flat = unitNormal(areaNormalOf(outline));
    for (const int corner : triangulate(outline)) {
        cVector& normal = mesh.triangles.emplace_back(corners[corner]).normal;
        normal = normal.isFinite() && !normal.isPracticallyZero() ? normal.direction() : flat;
    }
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

class AssimpReader {
public:
    /// A trial reads only the triangles, since pictures have guards of their own.
    AssimpReader(std::string path, AssimpFormat format, bool isTrial)
        : _path(std::move(path)), _format(format), _isTrial(isTrial) {}

    Model read() {
        const CLibraryWatch unwatched(false);
        if (_format == AssimpFormat::obj)
            _importer.SetIOHandler(new TextFiles); // it takes ownership
        _scene = _importer.ReadFile(_path, aiProcess_ValidateDataStructure | aiProcess_FlipUVs);
        if (!_scene) refuse();
        addPlaces(_model, *_scene->mRootNode, {});
        if (_scene->HasAnimations())
            _model.omit("animation, which is played only from uncompressed glTF 2");
        _scene = _importer.ApplyPostProcessing(aiProcess_PreTransformVertices);
        if (!_scene) refuse();

        if (_format == AssimpFormat::obj && !_isTrial) _materialFiles = findMaterialFiles(_path);
        for (const std::string& name : _materialFiles.missing) {
            warn(fmt::format("{} is shown without its colours: the file {} is not beside it.",
                             _path, inQuotes(name)));
            _model.omit("the materials of a missing MTL file");
        }
        for (const aiMesh* mesh : std::span(_scene->mMeshes, _scene->mNumMeshes)) addPart(*mesh);
        _model.measure();
        return std::move(_model);
    }

private:
    [[noreturn]] void refuse() const {
        const std::string reason = _importer.GetErrorString();
        if (_format != AssimpFormat::gltf) throw InputError(reason);
        throw InputError("it is not uncompressed glTF 2, and Assimp cannot read it either: " +
                         reason);
    }

    void addPart(const aiMesh& source) {
        if (source.mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE))
            _model.omit(Model::linesAndPoints);
        if (!(source.mPrimitiveTypes & (aiPrimitiveType_TRIANGLE | aiPrimitiveType_POLYGON)))
            return;
        const unsigned index = source.mMaterialIndex;
        if (!_paints.contains(index))
            _paints[index] = _isTrial ? Paint() : paintOf(*_scene->mMaterials[index]);
        const Paint& paint = _paints[index];
        Mesh mesh = paint.look;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
            addPolygon(mesh, source, face, paint.color);
        _model.parts.push_back({std::make_shared<const Mesh>(std::move(mesh)), paint.alpha});
    }

    Paint paintOf(const aiMaterial& material) {
        Paint paint;
        aiString name;
        material.Get(AI_MATKEY_NAME, name);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, paint.color);
        material.Get(AI_MATKEY_OPACITY, paint.alpha);
        const auto entry = _materialFiles.materials.find(name.C_Str());
        const bool isListed = entry != _materialFiles.materials.end();
        paint.look.material.emplace();
        if (auto picture = pictureOf(material, isListed ? entry->second.folder
                                                        : fs::path(_path).parent_path())) {
            paint.look.setPicture(std::move(picture));
            // Some programs write no Kd beside a picture, and others a black one.
            if (isListed && (!entry->second.hasColor || paint.color.IsBlack()))
                paint.color = aiColor4D(1);
        }
        // Programs disagree on whether `Tr 1` is clear or solid, and nobody models what cannot be
        // seen.
        if (_format == AssimpFormat::obj && !(paint.alpha > 0)) {
            warn(fmt::format(
                "{} is shown solid, though its material {} is fully transparent (Tr 1 or d 0).",
                _path, inQuotes(name.C_Str())));
            paint.alpha = 1;
        }
        if (aiString mode;
            material.Get("$mat.gltf.alphaMode", 0, 0, mode) == AI_SUCCESS) // only glTF 2 has one
            for (unsigned channel = 0; channel < 3; ++channel)
                paint.color[channel] = gltf::srgbOfLinear(paint.color[channel]);
        if (material.GetTextureCount(aiTextureType_NORMALS) +
                material.GetTextureCount(aiTextureType_HEIGHT) >
            0)
            _model.omit("normal maps");
        if (material.GetTextureCount(aiTextureType_OPACITY) > 0) _model.omit("opacity maps");
        return paint;
    }

    /// Null if the material has no picture, or one that cannot be had.
    std::shared_ptr<const Image> pictureOf(const aiMaterial& material, const fs::path& folder) {
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) return nullptr;
        const auto [known, isNew] = _pictures.try_emplace({folder, name.C_Str()});
        if (!isNew) return known->second;
        try {
            return known->second =
                       std::make_shared<const Image>(decodePicture(name.C_Str(), folder));
        } catch (const InputError& error) {
            warn(fmt::format("{} is shown without a picture: {}.", _path, error.what()));
            _model.omit("pictures that cannot be read");
            return nullptr;
        }
    }

    Image decodePicture(const char* name, const fs::path& folder) const {
        const aiTexture* packed = _scene->GetEmbeddedTexture(name);
        if (packed && packed->mHeight == 0) // It is a whole file, and mWidth is its size in bytes.
            return decodeImage({reinterpret_cast<const char*>(packed->pcData), packed->mWidth},
                               std::string("its picture.") + packed->achFormatHint);
        // A model's coordinates are for the pixels as they are stored, whatever Exif says.
        const auto file = findPicture(name, {folder, fs::path(_path).parent_path()});
        if (!file) throw InputError("the file " + inQuotes(name) + " is not beside it");
        return decodeImage(readFile(*file, limits::imageMegabytes), *file);
    }

    std::string _path;
    AssimpFormat _format;
    bool _isTrial;
    Assimp::Importer _importer;
    const aiScene* _scene = nullptr; ///< the importer owns it
    MaterialFiles _materialFiles;
    std::map<unsigned, Paint> _paints; ///< by the material's index
    std::map<std::pair<fs::path, std::string>, std::shared_ptr<const Image>> _pictures;
    Model _model;
};

/// A .gltf file keeps its numbers in .bin files beside it.
std::uintmax_t bytesBeside(const fs::path& file) {
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(fs::absolute(file).parent_path(), error))
        if (entry.path().extension() == ".bin" && entry.is_regular_file(error))
            bytes += entry.file_size(error);
    return bytes;
}

} // namespace

// Assimp believes what a file claims, so it is first tried in a process of its own.
Model readWithAssimp(const std::string& path, AssimpFormat format) {
    std::error_code ignored;
    const std::uintmax_t bytes =
        fs::file_size(path, ignored) + (format == AssimpFormat::gltf ? bytesBeside(path) : 0);
    if (const auto fault =
            faultInTrialRead([&] { AssimpReader(path, format, true).read(); }, bytes))
        throw InputError(*fault);
    return AssimpReader(path, format, false).read();
}

} // namespace pop
