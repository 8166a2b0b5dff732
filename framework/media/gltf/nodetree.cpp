// Nodes and skins. Clips are in nodetree_clips.cpp.
#include "framework/media/gltf/nodetree.h"

#include <algorithm>

namespace pop::gltf {

namespace {

/// From sixteen numbers, a column at a time. The last row of a glTF matrix is always 0, 0, 0, 1.
template <class Number> cMatrix matrixAt(const Number* numbers) {
    const auto column = [&](std::size_t index) {
        return cVector(
            glm::vec3(numbers[4 * index], numbers[4 * index + 1], numbers[4 * index + 2]));
    };
    return {column(0), column(1), column(2), column(3)};
}

} // namespace

NodeTree::NodeTree(File& file, Rig& rig) : _file(file), _rig(rig) {
    readNodes();
    for (const Field& skin : file["skins"].elements()) readSkin(skin);
    for (const Field& animation : file["animations"].elements()) readClip(animation);
    for (std::size_t index = 0; index < _entries.size(); ++index)
        if (const int parent = rig.nodes[index].parent; parent >= 0 && _entries[parent].moves)
            _entries[index].moves = true;
}

void NodeTree::readNodes() {
    const Field nodes = _file["nodes"];
    _rigIndices.assign(nodes.size(), -1);
    std::vector<bool> hasParent(nodes.size());
    for (const Field& node : nodes.elements())
        for (const Field& child : node["children"].elements())
            hasParent[child.indexInto(nodes)] = true;

    const Field scenes = _file["scenes"];
    const bool hasScene = _file["scene"] || scenes.size() > 0;
    if (hasScene) {
        const Field scene = _file["scene"] ? _file["scene"].lookUp(scenes) : scenes.at(0);
        for (const Field& root : scene["nodes"].elements()) addTree(root.indexInto(nodes), true);
    }
    // A skin or a clip may use a node that is outside the scene. With no scene, all are shown.
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (!hasParent[index] && _rigIndices[index] < 0) addTree(index, !hasScene);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (_rigIndices[index] < 0)
            nodes.at(index).refuse("is in a loop of nodes that are each other's children");
}

// It keeps a stack of its own, since a long chain of nodes would overflow the program's. A node
// that has two parents is not valid glTF, but is harmless, and is shown under both.
void NodeTree::addTree(std::size_t root, bool isInScene) {
    struct Visit {
        std::size_t node;
        int parent;
        std::size_t depth;
    };
    const Field nodes = _file["nodes"];
    for (std::vector<Visit> waiting = {{root, -1, 0}}; !waiting.empty();) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const Field field = nodes.at(visit.node);
        if (visit.depth >= nodes.size())
            field.refuse("is in a loop of nodes that are each other's children");
        const int index = static_cast<int>(_entries.size());
        if (_rigIndices[visit.node] < 0) _rigIndices[visit.node] = index;
        addNode(field, visit.parent);
        _entries.push_back({field, isInScene});
        const Field children = field["children"];
        _file.reserveMemory(std::uint64_t{sizeof(Visit)} * children.size());
        for (std::size_t left = children.size(); left > 0; --left)
            waiting.push_back({children.at(left - 1).indexInto(nodes), index, visit.depth + 1});
    }
}

void NodeTree::addNode(const Field& field, int parent) {
    std::vector<float> weights;
    if (field["mesh"]) {
        const Field mesh = field["mesh"].lookUp(_file["meshes"]);
        if (mesh["primitives"].size() > 0)
            weights.resize(mesh["primitives"].at(0)["targets"].size());
        const Field given = field["weights"] ? field["weights"] : mesh["weights"];
        for (std::size_t index = 0; index < std::min(weights.size(), given.size()); ++index)
            weights[index] = given.at(index).number(0);
    }
    constexpr std::uint64_t bytesForANode = 1000;
    _file.reserveMemory(bytesForANode + sizeof(float) * weights.size() +
                        field["name"].name().size());

    Rig::Node node{parent, _rig.rest.size(), weights.size(), std::nullopt};
    if (field["matrix"])
        node.matrix = matrixAt(field["matrix"].numbers(std::vector<float>(16)).data());
    _rig.nodes.push_back(node);
    for (const std::vector<float>& property :
         {field["translation"].numbers({0, 0, 0}), field["rotation"].numbers({0, 0, 0, 1}),
          field["scale"].numbers({1, 1, 1}), weights})
        _rig.rest.insert(_rig.rest.end(), property.begin(), property.end());
}

void NodeTree::readSkin(const Field& skin) {
    const Field matrices = skin["inverseBindMatrices"];
    const Numbers inverseBinds = matrices ? _file.finiteAccessor(matrices, {16}) : Numbers();
    if (matrices && inverseBinds.count() < skin["joints"].size())
        matrices.refuse("has fewer matrices than the skin has joints");
    Rig::Skin& joints = _rig.skins.emplace_back();
    for (const Field& joint : skin["joints"].elements())
        joints.push_back(
            {rigIndexOf(joint),
             matrices ? matrixAt(&inverseBinds.values[16 * joints.size()]) : cMatrix()});
}

} // namespace pop::gltf
