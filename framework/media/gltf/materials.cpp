#include "framework/media/gltf/materials.h"

#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/math/functions.h"
#include "framework/media/imagefile.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop::gltf {

namespace {

Mapping mappingOf(const Field& textureInfo) {
    const Field moved = textureInfo["extensions"]["KHR_texture_transform"];
    const std::vector<float> offset = moved["offset"].numbers({0, 0});
    const std::vector<float> scale = moved["scale"].numbers({1, 1});
    // The rotation is counterclockwise in the picture, whose v axis points down.
    return {moved["texCoord"].whole(textureInfo["texCoord"].whole(0)),
            cMatrix::translation({offset[0], offset[1]}) *
                cMatrix::zRotation(-moved["rotation"].number(0)) *
                cMatrix::scale(scale[0], scale[1], 1)};
}

} // namespace

float srgbOfLinear(float linear) {
    if (linear >= 1) return 1;
    if (linear > 0.0031308f) return 1.055f * math::pow(linear, 1 / 2.4f) - 0.055f;
    return linear > 0 ? 12.92f * linear : 0;
}

const Surface& Materials::surface(const Field& index) {
    const Field material = index ? index.lookUp(_file["materials"]) : index;
    const std::string key = index ? material.path() : "";
    if (!_surfaces.contains(key)) _surfaces[key] = read(material);
    return _surfaces[key];
}

Surface Materials::read(const Field& material) {
    const Field older = material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
    const Field usual = material["pbrMetallicRoughness"];
    const Field texture = older ? older["diffuseTexture"] : usual["baseColorTexture"];
    const std::vector<float> color =
        (older ? older["diffuseFactor"] : usual["baseColorFactor"]).numbers({1, 1, 1, 1});
    const std::string mode = material["alphaMode"].text("OPAQUE");

    Surface surface;
    Material& finish = surface.look.material.emplace();
    if (mode == "MASK") finish.alphaCutoff = material["alphaCutoff"].number(0.5f);
    surface.blends = mode == "BLEND";
    surface.factor = {color[0], color[1], color[2], surface.blends ? 1 : color[3]};
    surface.alpha = surface.blends ? color[3] : 1;
    if (auto image = picture(texture, surface.usesAlpha())) {
        surface.look.setPicture(std::move(image));
        surface.look.seeThrough = surface.look.seeThrough && surface.blends;
        surface.mapping = mappingOf(texture);
        finish.sampling = samplingOf(texture);
    }
    readEmission(material, surface);
    noteOmissions(material);
    return surface;
}

void Materials::readEmission(const Field& material, Surface& surface) {
    const std::vector<float> color = material["emissiveFactor"].numbers({0, 0, 0});
    const float strength =
        material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"].number(1);
    Material& finish = *surface.look.material;
    if (const Field texture = material["emissiveTexture"]) {
        if (!surface.look.picture) {
            surface.mapping = mappingOf(texture);
            finish.sampling = samplingOf(texture);
        }
        if (mappingOf(texture) != surface.mapping)
            return _model.omit("emissive textures with coordinates of their own");
        finish.emissionPicture = picture(texture, false);
        if (!finish.emissionPicture) return;
    }
    finish.emission = {srgbOfLinear(strength * color[0]), srgbOfLinear(strength * color[1]),
                       srgbOfLinear(strength * color[2])};
}

void Materials::noteOmissions(const Field& material) {
    const Field pbr = material["pbrMetallicRoughness"];
    if (material["normalTexture"]) _model.omit("normal maps");
    if (material["occlusionTexture"]) _model.omit("occlusion maps");
    if (pbr["metallicRoughnessTexture"] || (pbr && pbr["metallicFactor"].number(1) > 0))
        _model.omit("metalness and roughness");
}

Sampling Materials::samplingOf(const Field& textureInfo) const {
    // These are OpenGL's numbers.
    constexpr std::size_t nearest = 9728, linear = 9729, nearestMipmapNearest = 9984,
                          nearestMipmapLinear = 9986, clampToEdge = 33071, mirroredRepeat = 33648;
    const Field index = textureInfo["index"].lookUp(_file["textures"])["sampler"];
    if (!index) return {};
    const Field sampler = index.lookUp(_file["samplers"]);
    const auto wrapOf = [&](const char* axis) {
        const std::size_t code = sampler[axis].whole(0);
        if (code == clampToEdge) return Sampling::Wrap::clamp;
        return code == mirroredRepeat ? Sampling::Wrap::mirror : Sampling::Wrap::repeat;
    };
    const std::size_t reduced = sampler["minFilter"].whole(0);
    return {wrapOf("wrapS"), wrapOf("wrapT"), sampler["magFilter"].whole(0) != nearest,
            reduced != nearest && reduced != nearestMipmapNearest && reduced != nearestMipmapLinear,
            reduced != nearest && reduced != linear};
}

Image Materials::decode(const Field& image) {
    const std::string uri = image["uri"].text();
    if (!image["uri"]) return decodeImage(_file.view(image["bufferView"]), image.path());
    return decodeImage(_file.bytesAt(image["uri"], limits::imageMegabytes),
                       uri.starts_with("data:") ? image.path() : uri);
}

std::shared_ptr<const Image> Materials::picture(const Field& textureInfo, bool keepsAlpha) {
    if (!textureInfo) return nullptr;
    const Field texture = textureInfo["index"].lookUp(_file["textures"]);
    const Field source =
        texture["source"] ? texture["source"] : texture["extensions"]["EXT_texture_webp"]["source"];
    if (!source) return nullptr;
    const auto [known, isNew] =
        _pictures.try_emplace({source.indexInto(_file["images"]), keepsAlpha});
    if (!isNew) return known->second;
    Image image;
    try {
        image = decode(source.lookUp(_file["images"]));
    } catch (const InputError& error) {
        warn(fmt::format("{} is shown without a picture: {}.", _name, error.what()));
        _model.omit("pictures that cannot be read");
        return nullptr;
    }
    _pictureBytes += image.rgba.size();
    if (_pictureBytes >> 20U > limits::unpackedModelMegabytes)
        throw InputError(
            fmt::format("its pictures take over {} MB of memory", limits::unpackedModelMegabytes));
    for (std::size_t alpha = 3; !keepsAlpha && alpha < image.rgba.size(); alpha += 4)
        image.rgba[alpha] = 255;
    return known->second = std::make_shared<const Image>(std::move(image));
}

} // namespace pop::gltf
