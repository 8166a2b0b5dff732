// Putting a glTF file's meshes in their nodes, as the parts of a model.
#include "framework/media/gltf/gltf.h"

#include "framework/base/error.h"
#include "framework/base/log.h"
#include "framework/graphics/internal/skinning.h"
#include "framework/media/gltf/nodetree.h"
#include "framework/media/gltf/primitive.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop::gltf {

namespace {

bool isRequired(const File& file, const std::string& extension) {
    const std::vector<Field> names = file["extensionsRequired"].elements();
    return std::any_of(names.begin(), names.end(),
                       [&](const Field& name) { return name.text() == extension; });
}

void noteWhatIsNotShown(const File& file, Model& model) {
    constexpr std::array<std::string_view, 5> shown = {
        "KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_emissive_strength",
        "KHR_materials_pbrSpecularGlossiness", "EXT_texture_webp"};
    constexpr std::size_t mostListed = 20;
    if (file["cameras"].size() > 0) model.omit("cameras");
    if (file["scenes"].size() > 1) model.omit("other scenes");
    for (const Field& extension : file["extensionsUsed"].elements())
        if (std::find(shown.begin(), shown.end(), extension.text()) == shown.end() &&
            model.omissions.size() < mostListed)
            model.omit(extension.text());
}

void addMoved(Mesh& whole, const Mesh& piece, const cMatrix& matrix) {
    const bool isMirrored = isMirroring(matrix);
    for (Mesh::Vertex vertex : piece.triangles) {
        vertex.position = matrix * vertex.position;
        vertex.normal = transformNormal(matrix, vertex.normal);
        whole.triangles.push_back(vertex);
        if (isMirrored && whole.triangles.size() % 3 == 0)
            std::swap(whole.triangles.back(), whole.triangles[whole.triangles.size() - 2]);
    }
}

class Assembler {
public:
    Assembler(File& file, Model& model, const std::string& path)
        : _file(file), _model(model), _path(path), _materials(file, model, path),
          _tree(file, model.rig), _matrices(model.rig.nodeMatrices(model.rig.rest)) {}

    void addAllNodes() {
        for (int node = 0; node < std::ssize(_tree.entries()); ++node) addNode(node);
        for (auto& [place, mesh] : _still)
            _model.parts[place].solid = std::make_shared<const Mesh>(std::move(mesh));
        // With nothing left to move, drawing need not work out where the nodes are.
        if (_model.parts.size() == _still.size() && _model.rig.clips.empty()) _model.rig = {};
        if (_lostTriangles == 0) return;
        if (_model.parts.empty())
            throw InputError("every triangle names a vertex that is not there");
        warn(fmt::format(
            "{} is shown without {} of its triangles, for naming a vertex that is not there.",
            _path, _lostTriangles));
        _model.omit("damaged triangles");
    }

private:
    /// A primitive, ready to be shared by all the nodes that use it.
    struct Piece {
        const Surface* surface;
        SharedMesh mesh;
        std::shared_ptr<const MorphTargets> morphs;
        std::size_t jointsNeeded;
    };

    const Piece& pieceOf(const Field& field) {
        if (const auto found = _pieces.find(field.path()); found != _pieces.end())
            return found->second;
        const Surface& surface = _materials.surface(field["material"]);
        Primitive read = readPrimitive(_file, field, surface, _model);
        _lostTriangles += read.lostTriangles;
        auto morphs = read.morphs.targets.empty()
                          ? nullptr
                          : std::make_shared<const MorphTargets>(std::move(read.morphs));
        return _pieces[field.path()] = {&surface,
                                        std::make_shared<const Mesh>(std::move(read.mesh)), morphs,
                                        read.jointsNeeded};
    }

    void addNode(int node) {
        const NodeTree::Entry& entry = _tree.entries()[node];
        if (!entry.isInScene) return;
        if (std::string name = entry.field["name"].name(); !name.empty())
            _model.places.push_back({std::move(name), _matrices[node]});
        if (!entry.field["mesh"]) return;
        for (const Field& primitive :
             entry.field["mesh"].lookUp(_file["meshes"])["primitives"].elements())
            addPrimitive(node, primitive);
    }

    void addPrimitive(int node, const Field& primitive) {
        const NodeTree::Entry& entry = _tree.entries()[node];
        const Piece& piece = pieceOf(primitive);
        _file.reserveMemory(sizeof(Mesh) +
                            std::uint64_t{sizeof(Mesh::Vertex)} * piece.mesh->triangles.size());
        if (piece.mesh->triangles.empty()) return;
        Model::Part part{piece.mesh, piece.surface->alpha, node, -1, piece.morphs};
        if (part.morphs && part.morphs->targets.size() != _model.rig.nodes[node].weightCount)
            primitive["targets"].refuse("is not as long as that of the mesh's first primitive");
        if (!entry.morphs) {
            part.solid = _model.meshOf(part, _model.rig.rest);
            part.morphs = nullptr;
        }
        if (entry.field["skin"] && !piece.mesh->influences.empty()) {
            part.skin = static_cast<int>(entry.field["skin"].indexInto(_file["skins"]));
            if (piece.jointsNeeded > _model.rig.skins[part.skin].size())
                primitive.refuse("names a joint that its skin does not have");
        }
        if (entry.moves || part.morphs || part.skin >= 0)
            _model.parts.push_back(std::move(part));
        else
            addStill(*part.solid, *piece.surface, _matrices[node]);
    }

    // All that never moves and has one material is one mesh, and so one draw call. What blends is
    // kept apart, since it has to be sorted by distance.
    void addStill(const Mesh& mesh, const Surface& surface, const cMatrix& matrix) {
        if (surface.blends || !_partOfSurface.contains(&surface)) {
            _partOfSurface[&surface] = _model.parts.size();
            _still[_model.parts.size()] = surface.look;
            _model.parts.push_back({nullptr, surface.alpha});
        }
        Mesh& whole = _still[_partOfSurface[&surface]];
        whole.seeThrough = mesh.seeThrough;
        addMoved(whole, mesh, matrix);
    }

    File& _file;
    Model& _model;
    std::string _path;
    Materials _materials;
    NodeTree _tree;
    std::vector<cMatrix> _matrices;       ///< of the nodes, at rest
    std::map<std::string, Piece> _pieces; ///< by the primitive's path
    std::map<std::size_t, Mesh> _still;   ///< by the index of the part that each will be
    std::map<const Surface*, std::size_t> _partOfSurface;
    std::size_t _lostTriangles = 0;
};

} // namespace

std::optional<Model> read(std::string bytes, const std::string& path) {
    if (bytes.starts_with("glTF\1")) return std::nullopt;
    File file(std::move(bytes), std::filesystem::path(path).parent_path());
    // In glTF 1 the version may be a number, or missing.
    if (!file["asset"]["version"].name().starts_with("2")) return std::nullopt;
    if (isRequired(file, "KHR_draco_mesh_compression")) return std::nullopt;
    for (const char* compression : {"EXT_meshopt_compression", "KHR_meshopt_compression"})
        if (isRequired(file, compression))
            throw InputError(fmt::format("it uses {}. Export it with no compression", compression));

    Model model;
    noteWhatIsNotShown(file, model);
    Assembler(file, model, path).addAllNodes();
    model.measure();
    return model;
}

} // namespace pop::gltf
