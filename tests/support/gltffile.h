// Small glTF files, for the tests and the fuzzer.
#pragma once

#include "framework/base/internal/base64.h"
#include "framework/base/internal/bytes.h"
#include "framework/media/imagefile.h"

#include <fmt/format.h>
#include <map>

namespace test {

/// Collects accessors, which are numbered from 0 in the order that they are added.
class GltfFile {
public:
    GltfFile& floats(const std::string& type, const std::vector<float>& values) {
        std::string bytes;
        for (const float value : values) pop::putFloat(bytes, value);
        return add(type, 5126, values.size(), bytes);
    }
    GltfFile& shorts(const std::string& type, const std::vector<std::uint16_t>& values) {
        std::string bytes;
        for (const std::uint16_t value : values) pop::putBytes(bytes, value);
        return add(type, 5123, values.size(), bytes);
    }

    const std::string& buffer() const { return _buffer; }
    /// `members` is the rest of the JSON. With no `uri`, the buffer is inside the file.
    std::string text(const std::string& members, std::string uri = "") const {
        if (uri.empty()) uri = "data:application/octet-stream;base64," + pop::encodeBase64(_buffer);
        return fmt::format(R"({{"asset":{{"version":"2.0"}},"accessors":[{}],"bufferViews":[{}],)"
                           R"("buffers":[{{"byteLength":{},"uri":"{}"}}],{}}})",
                           _accessors, _views, _buffer.size(), uri, members);
    }

    /// The members that make a picture texture 0, with this sampler.
    static std::string texture(const pop::Image& image, const std::string& sampler = "") {
        return fmt::format(R"("textures":[{{"source":0,"sampler":0}}],"samplers":[{{{}}}],)"
                           R"("images":[{{"uri":"data:image/png;base64,{}"}}])",
                           sampler, pop::encodeBase64(pop::encodePng(image)));
    }

private:
    GltfFile& add(const std::string& type, int component, std::size_t count,
                  const std::string& bytes) {
        const std::map<std::string, int> widths = {
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        const char* comma = _count == 0 ? "" : ",";
        _accessors +=
            fmt::format(R"({}{{"bufferView":{},"componentType":{},"count":{},"type":"{}"}})", comma,
                        _count++, component, count / widths.at(type), type);
        _views += fmt::format(R"({}{{"buffer":0,"byteOffset":{},"byteLength":{}}})", comma,
                              _buffer.size(), bytes.size());
        _buffer += bytes;
        return *this;
    }

    int _count = 0;
    std::string _accessors, _views, _buffer;
};

/// A triangle on two joints, the second of which is at (0, 1, 0). The corner (0.5, 0, 0) is on the
/// first, (0.5, 1, 0) is half on each, and (-0.5, 2, 0) is on the second. The clip "bend" turns the
/// second by a right angle about z in a second, and "rise" holds the first one unit higher.
inline std::string skinnedArm() {
    constexpr float half = 0.70710678f; // the sine and the cosine of 45 degrees
    GltfFile file;
    file.floats("VEC3", {0.5f, 0, 0, 0.5f, 1, 0, -0.5f, 2, 0});
    file.shorts("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});
    file.floats("VEC4", {1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0});
    file.floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1, //
                         1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    file.floats("SCALAR", {0, 1}).floats("VEC4", {0, 0, 0, 1, 0, 0, half, half});
    file.floats("VEC3", {0, 1, 0, 0, 1, 0});
    // The specification says to ignore the place of the node that has the skin.
    return file.text(R"("scenes":[{"nodes":[0,1]}],
        "nodes":[{"mesh":0,"skin":0,"translation":[9,9,9]},{"children":[2]},{"translation":[0,1,0]}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}],
        "skins":[{"joints":[1,2],"inverseBindMatrices":3}],
        "animations":[{"name":"bend","samplers":[{"input":4,"output":5}],
                       "channels":[{"sampler":0,"target":{"node":2,"path":"rotation"}}]},
                      {"name":"rise","samplers":[{"input":4,"output":6}],
                       "channels":[{"sampler":0,"target":{"node":1,"path":"translation"}}]}])");
}

/// A triangle with two morph targets, which move its first corner along z and along x. They rest
/// at 0.5 and 0, and a clip with no name takes them from 0 and 1 to 1 and 0 in two seconds.
inline std::string morphingTriangle() {
    GltfFile file;
    file.floats("VEC3", {0, 0, 0, 4, 0, 0, 0, 4, 0});
    file.floats("VEC3", {0, 0, 2, 0, 0, 0, 0, 0, 0}).floats("VEC3", {1, 0, 0, 0, 0, 0, 0, 0, 0});
    file.floats("SCALAR", {0, 2}).floats("SCALAR", {0, 1, 1, 0});
    return file.text(R"("nodes":[{"mesh":0}],"scenes":[{"nodes":[0]}],"cameras":[{}],
        "meshes":[{"weights":[0.5,0],"primitives":[{"attributes":{"POSITION":0},
                                                    "targets":[{"POSITION":1},{"POSITION":2}]}]}],
        "animations":[{"samplers":[{"input":3,"output":4}],
                       "channels":[{"sampler":0,"target":{"node":0,"path":"weights"}}]}])");
}

/// A square that faces +z, and has the first material in `members`. Its first texture coordinates
/// run from 0 to 1, and its second from 1 to 2. Accessor 4 is a grey for each corner.
inline std::string paintedSquare(const std::string& members, const std::string& attributes = "") {
    GltfFile file;
    file.floats("VEC3", {-1, 1, 0, -1, -1, 0, 1, -1, 0, 1, 1, 0});
    file.shorts("SCALAR", {0, 1, 2, 0, 2, 3});
    file.floats("VEC2", {0, 0, 0, 1, 1, 1, 1, 0}).floats("VEC2", {1, 0, 1, 1, 2, 1, 2, 0});
    file.floats("VEC3", std::vector(12, 0.2159f));
    return file.text(R"("nodes":[{"mesh":0}],"scenes":[{"nodes":[0]}],"meshes":[{"primitives":[{
        "indices":1,"material":0,"attributes":{"POSITION":0,"TEXCOORD_0":2,"TEXCOORD_1":3)" +
                     attributes + "}}]}]," + members);
}

} // namespace test
