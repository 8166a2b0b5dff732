// The nodes of a glTF file, with the skins and clips that use them.
#pragma once

#include "framework/assets/internal/rig.h"
#include "framework/media/gltf/file.h"

namespace pop::gltf {

/// Fills in a rig. Its nodes are the file's in another order, with each parent before its children.
class NodeTree {
public:
    /// What is known about one of the rig's nodes, besides what the rig holds.
    struct Entry {
        Field field;
        bool isInScene = false;
        bool moves = false;  ///< whether a clip moves it, or a node that carries it
        bool morphs = false; ///< whether a clip changes its morph weights
    };

    NodeTree(File& file, Rig& rig);

    /// In the order of the rig's nodes.
    const std::vector<Entry>& entries() const { return _entries; }

private:
    void readNodes();
    void addTree(std::size_t root, bool isInScene);
    void addNode(const Field& field, int parent);
    void readSkin(const Field& skin);
    void readClip(const Field& animation);
    std::optional<Rig::Channel> readChannel(const Field& target, const Field& sampler);
    int rigIndexOf(const Field& index) const {
        return _rigIndices[index.indexInto(_file["nodes"])];
    }

    File& _file;
    Rig& _rig;
    std::vector<Entry> _entries;
    std::vector<int> _rigIndices; ///< for each of the file's nodes; -1 until it is added
    std::map<std::string, int> _usesOfClipName;
};

} // namespace pop::gltf
