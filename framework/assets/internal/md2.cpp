// Reading an MD2 file. Assimp gives one frame of it, and an animation needs them all.
#include "framework/assets/internal/keyframedmesh.h"

#include "framework/base/internal/bytes.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// The heading is seventeen 32-bit numbers. These are the places of those that matter here.
enum Md2Field : std::uint8_t {
    magic,
    version,
    skinWidth,
    skinHeight,
    frameBytes,
    skinCount,
    vertexCount,
    spotCount,
    triangleCount,
    frameCount = 10,
    skinsAt,
    spotsAt,
    trianglesAt,
    framesAt,
    fieldCount = 17
};

struct Md2 {
    struct Corner {
        std::uint16_t vertex;
        float u;
        float v;
    };
    std::vector<Corner> corners; ///< three to a triangle
    std::vector<std::vector<cVector>> frames;
    std::vector<KeyframedMesh::Clip> clips;
    std::string skin;

    /// A vertex's normal is the mean of those of the faces round it.
    std::vector<Mesh::Vertex> keyFrame(int frame) const {
        const std::vector<cVector>& places = frames.at(frame);
        std::vector<cVector> normals(places.size());
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const auto at = [&](int index) { return places[corners[first + index].vertex]; };
            // MD2 winds its triangles clockwise.
            const cVector outward = ((at(2) - at(0)) * (at(1) - at(0))).direction();
            for (int index = 0; index < 3; ++index)
                normals[corners[first + index].vertex] += outward;
        }
        std::vector<Mesh::Vertex> vertices;
        vertices.reserve(corners.size());
        for (const Corner& corner : corners)
            vertices.push_back({places[corner.vertex],
                                normals[corner.vertex].direction(),
                                {},
                                corner.u,
                                corner.v});
        return vertices;
    }
};

/// A list in the file. It is checked against the file's size, so a count that lies costs nothing.
std::string_view listAt(std::string_view file, std::uint32_t offset, std::uint32_t count,
                        std::uint32_t bytesEach) {
    takeSpan(file, offset);
    if (std::uint64_t{count} * bytesEach > file.size())
        throw InputError("a list runs past the end of the file");
    return file.substr(0, std::size_t{count} * bytesEach);
}

/// A frame is a scale, an offset and a name, and then a byte an axis for each vertex.
std::vector<cVector> takeFrame(std::string_view bytes, std::uint32_t vertices) {
    const cVector scale{takeFloat(bytes), takeFloat(bytes), takeFloat(bytes)};
    const cVector offset{takeFloat(bytes), takeFloat(bytes), takeFloat(bytes)};
    if (!(scale.magnitude() + offset.magnitude() < 1e6f))
        throw InputError("a frame's scale is out of range");
    takeSpan(bytes, 16);
    std::vector<cVector> places;
    for (std::uint32_t left = vertices; left > 0; --left) {
        cVector& place = places.emplace_back();
        for (int axis = 0; axis < 3; ++axis)
            place[axis] = offset[axis] + scale[axis] * takeBytes<std::uint8_t>(bytes);
        takeSpan(bytes, 1); // the number of a normal, in a table that the file does not hold
    }
    return places;
}

/// A frame's name is its clip's, and then its number in the clip. Quake II's own figures have three
/// clips of pain and three of death, whose frames are named as "pain304" is: the fourth of "pain3".
void addToClips(std::vector<KeyframedMesh::Clip>& clips, std::string_view frameBytes, int frame) {
    constexpr std::size_t nameAt = 24;
    std::string_view name = frameBytes.substr(nameAt, 16);
    name = name.substr(0, name.find('\0'));
    const std::size_t digits = name.size() - (name.find_last_not_of("0123456789") + 1);
    const bool isNumberedClip = digits == 3 && name[name.size() - 3] != '0';
    name.remove_suffix(isNumberedClip ? 2 : digits);
    name = name.substr(0, name.find_last_not_of("_ ") + 1);
    if (name.empty()) name = "frames";
    if (clips.empty() || clips.back().name != name) clips.push_back({std::string(name), frame, 0});
    ++clips.back().count;
}

Md2 takeMd2(std::string_view file) {
    if (!file.starts_with("IDP2")) throw InputError("it is not an MD2 file");
    std::array<std::uint32_t, fieldCount> field{};
    std::string_view heading = file;
    for (std::uint32_t& value : field) value = takeBytes<std::uint32_t>(heading);
    if (field[version] != 8) throw InputError("it is not version 8");
    if (field[triangleCount] == 0 || field[frameCount] == 0) throw InputError("it is empty");

    Md2 md2;
    if (constexpr std::size_t nameBytes = 64;
        field[skinCount] > 0 && field[skinsAt] < file.size()) {
        const std::string_view name = file.substr(field[skinsAt], nameBytes);
        md2.skin = name.substr(0, name.find('\0'));
    }
    const std::string_view spots = listAt(file, field[spotsAt], field[spotCount], 4);
    for (std::string_view rest = listAt(file, field[trianglesAt], field[triangleCount], 12);
         !rest.empty();) {
        std::string_view vertices = takeSpan(rest, 6);
        while (!vertices.empty()) {
            Md2::Corner corner{takeBytes<std::uint16_t>(vertices), 0, 0};
            const auto spotIndex = takeBytes<std::uint16_t>(rest);
            if (corner.vertex >= field[vertexCount] ||
                (!spots.empty() && spotIndex >= field[spotCount]))
                throw InputError("a triangle names a vertex that is not there");
            if (!spots.empty()) {
                std::string_view spot = spots.substr(std::size_t{4} * spotIndex);
                corner.u = takeBytes<std::int16_t>(spot) / std::max<float>(field[skinWidth], 1);
                corner.v = takeBytes<std::int16_t>(spot) / std::max<float>(field[skinHeight], 1);
            }
            md2.corners.push_back(corner);
        }
    }
    std::string_view frames = listAt(file, field[framesAt], field[frameCount], field[frameBytes]);
    for (std::uint32_t left = field[frameCount]; left > 0; --left) {
        const std::string_view bytes = takeSpan(frames, field[frameBytes]);
        md2.frames.push_back(takeFrame(bytes, field[vertexCount]));
        addToClips(md2.clips, bytes, static_cast<int>(md2.frames.size()) - 1);
    }
    return md2;
}

} // namespace

KeyframedMesh decodeMd2(std::string_view bytes, const std::string& name) {
    try {
        Md2 md2 = takeMd2(bytes);
        const int frames = static_cast<int>(md2.frames.size());
        std::vector<KeyframedMesh::Clip> clips = std::move(md2.clips);
        std::string skin = std::move(md2.skin);
        return {frames, std::bind_front(&Md2::keyFrame, std::move(md2)), std::move(clips),
                std::move(skin)};
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} is damaged: {}", name, error.what()));
    }
}

} // namespace pop
