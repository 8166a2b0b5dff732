// glTF's materials, as far as Popkit shows them.
#pragma once

#include "framework/assets/internal/model.h"
#include "framework/media/gltf/file.h"

namespace pop::gltf {

/// glTF's colours are linear, but pictures and Popkit's colours are sRGB. Both are from 0 to 1.
float srgbOfLinear(float linear);

/// Which of a mesh's texture coordinates a picture uses, and how they are moved.
struct Mapping {
    std::size_t set = 0;
    cMatrix transform;

    bool operator==(const Mapping& other) const = default;
};

struct Surface {
    Mesh look;      ///< a mesh with the picture and the material, and no triangles
    Rgba factor;    ///< a linear colour, which multiplies that of each vertex
    Real alpha = 1; ///< of the whole part
    bool blends = false;
    Mapping mapping;

    /// Whether alpha counts at all. If not, the surface is solid whatever its colours say.
    bool usesAlpha() const { return blends || look.material->alphaCutoff > 0; }
};

/// Reads each material and each picture once, when it is first asked for.
class Materials {
public:
    /// What cannot be shown is noted in the model. `name` is the file's, for warnings.
    Materials(File& file, Model& model, std::string name)
        : _file(file), _model(model), _name(std::move(name)) {}

    /// The material with this index, or the default one if the field is absent.
    const Surface& surface(const Field& index);

private:
    Surface read(const Field& material);
    void readEmission(const Field& material, Surface& surface);
    void noteOmissions(const Field& material);
    std::shared_ptr<const Image> picture(const Field& textureInfo, bool keepsAlpha);
    Image decode(const Field& image);
    Sampling samplingOf(const Field& textureInfo) const;

    File& _file;
    Model& _model;
    std::string _name;
    std::map<std::string, Surface> _surfaces; ///< by the material's path
    std::map<std::pair<std::size_t, bool>, std::shared_ptr<const Image>> _pictures;
    std::uint64_t _pictureBytes = 0;
};

} // namespace pop::gltf
