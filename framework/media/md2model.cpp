// Each key frame becomes a morph target, and a clip raises and lowers their weights in turn.
#include "framework/media/md2model.h"

#include "framework/assets/internal/keyframedmesh.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/media/imagefile.h"
#include "framework/media/materialfiles.h"

#include <fmt/format.h>
#include <numeric>

namespace pop {

namespace {

constexpr float secondsOfAKeyFrame = 0.1f; // as in Quake II

/// MD2 faces +x with +z up, and winds its triangles clockwise. A model does as glTF does.
std::vector<Mesh::Vertex> inModelAxes(std::vector<Mesh::Vertex> vertices) {
    for (Mesh::Vertex& vertex : vertices)
        for (cVector* vector : {&vertex.position, &vertex.normal})
            *vector = {vector->y(), vector->z(), vector->x()};
    for (std::size_t first = 0; first < vertices.size(); first += 3)
        std::swap(vertices[first + 1], vertices[first + 2]);
    return vertices;
}

MorphTargets targetsOf(const KeyframedMesh& figure, const Mesh& base) {
    if (std::uint64_t{base.triangles.size()} * figure.frameCount > limits::md2ModelCorners)
        throw InputError(fmt::format("its frames have over {} corners", limits::md2ModelCorners));
    MorphTargets morphs;
    morphs.vertexOfCorner.resize(base.triangles.size());
    std::iota(morphs.vertexOfCorner.begin(), morphs.vertexOfCorner.end(), 0);
    for (int frame = 0; frame < figure.frameCount; ++frame) {
        MorphTargets::Target& target = morphs.targets.emplace_back();
        const std::vector<Mesh::Vertex> vertices = inModelAxes(figure.keyFrame(frame));
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            target.positions.push_back(vertices[index].position - base.triangles[index].position);
            target.normals.push_back(vertices[index].normal - base.triangles[index].normal);
        }
    }
    return morphs;
}

/// A clip ends by going back to its first frame, so that it loops smoothly. A death does not.
Rig::Clip clipOf(const KeyframedMesh::Clip& frames) {
    const bool loops = frames.name.find("death") == std::string::npos;
    const int lastKey = loops ? frames.count : frames.count - 1;
    Rig::Clip clip{frames.name, secondsOfAKeyFrame * lastKey, {}};
    for (int frame = 0; frame < frames.count; ++frame) {
        Rig::Channel& weight = clip.channels.emplace_back();
        weight.first = Rig::Node::weights + frames.first + frame;
        weight.width = 1;
        for (const int key : {frame - 1, frame, frame + 1, lastKey - 1, lastKey}) {
            const float time = secondsOfAKeyFrame * key;
            if (key < 0 || key > lastKey || (!weight.times.empty() && time <= weight.times.back()))
                continue;
            weight.times.push_back(time);
            weight.values.push_back(key % frames.count == frame ? 1 : 0);
        }
    }
    return clip;
}

/// The file may name its skin. Many do not, and come with a picture that has their own name.
std::shared_ptr<const Image> skinOf(const std::filesystem::path& path, const std::string& named) {
    const std::string stem = path.stem().string();
    for (const std::string& name : {named, stem + ".pcx", stem + ".png", stem + ".bmp"})
        if (const auto file = findPicture(name, {path.parent_path()}))
            return std::make_shared<const Image>(
                decodeImage(readFile(*file, limits::imageMegabytes), *file));
    warn(fmt::format("{} is shown without its skin. Put that beside it, as {}.pcx or {}.png.",
                     path.string(), stem, stem));
    return nullptr;
}

} // namespace

Model readMd2Model(const std::string& path) {
    const KeyframedMesh figure = decodeMd2(readFile(path, limits::md2Megabytes), "it");
    Mesh base{inModelAxes(figure.keyFrame(0)), {}};
    auto morphs = std::make_shared<const MorphTargets>(targetsOf(figure, base));
    if (auto skin = skinOf(path, figure.skin)) base.setPicture(std::move(skin));
    base.material.emplace();

    Model model;
    model.parts.push_back({std::make_shared<const Mesh>(std::move(base)), 1, 0, -1, morphs});
    model.rig.nodes.push_back({-1, 0, morphs->targets.size(), cMatrix()});
    model.rig.rest.resize(Rig::Node::weights + morphs->targets.size());
    for (const KeyframedMesh::Clip& frames : figure.clips)
        model.rig.clips.push_back(clipOf(frames));
    model.measure();
    return model;
}

} // namespace pop
