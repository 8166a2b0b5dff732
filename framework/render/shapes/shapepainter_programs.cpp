// Choosing the shaders for a batch, and setting their uniforms.
#include "framework/render/shapes/shapepainter.h"

#include "framework/render/shaders/fill.h"
#include "framework/render/shaders/picture.h"
#include "framework/render/shaders/shape.h"

namespace pop {

namespace {

constexpr int emissionUnit = 3;

std::size_t lightCount(const Layer& layer) {
    return std::min<std::size_t>(layer.lights.size(), cLightingModel::MAXLIGHTS);
}

void setLightUniforms(const gl::Program& program, const Layer& layer) {
    constexpr int most = cLightingModel::MAXLIGHTS;
    std::array<glm::vec3, most> toLight{};
    std::array<glm::vec3, most> colors{};
    for (std::size_t index = 0; index < lightCount(layer); ++index) {
        toLight[index] = layer.view.timesDirection(-layer.lights[index].direction).direction();
        const Rgba color = Rgba::of(layer.lights[index].color);
        colors[index] = {color.red, color.green, color.blue};
    }
    glUniform3f(program.uniform("ambient"), layer.ambient.red, layer.ambient.green,
                layer.ambient.blue);
    glUniform3fv(program.uniform("toLight"), most, glm::value_ptr(toLight[0]));
    glUniform3fv(program.uniform("lightColor"), most, glm::value_ptr(colors[0]));
}

bool isEmissive(const Mesh& mesh) {
    const Rgba light = mesh.material ? mesh.material->emission : Rgba{0, 0, 0};
    return light.red + light.green + light.blue > 0;
}

} // namespace

bool ShapePainter::isSplit(const Mesh& mesh, Pass pass, const Layer& layer) {
    return (pass == Pass::solidPixels || pass == Pass::clearFills) && !layer.painted &&
           mesh.seeThrough && !mesh.particle;
}

// A shadow is all or nothing, so what blends casts one where it is more solid than clear.
float ShapePainter::alphaCutoffOf(const Mesh& mesh, Pass pass) {
    if (!mesh.material) return 0;
    return pass == Pass::casters && mesh.seeThrough ? 0.5f : mesh.material->alphaCutoff;
}

const gl::Program& ShapePainter::programFor(const Layer& layer, Pass pass, const Batch& batch) {
    std::string heading;
    const auto define = [&](const char* name, bool wanted) {
        if (wanted) heading.append("#define ").append(name).append("\n");
    };
    const auto compiled = [&](const char* vertex, const char* fragment) -> const gl::Program& {
        const auto found = _programs.find(heading);
        if (found != _programs.end()) return found->second;
        return _programs
            .try_emplace(heading,
                         heading + shaders::shapeInputs + shaders::skinning + shaders::safeLevel +
                             vertex,
                         heading + shaders::samplePicture + fragment)
            .first->second;
    };
    define("LINES", isLines(pass));
    if (isLines(pass)) return compiled(shaders::lineVertex, shaders::lineFragment);

    const Mesh& mesh = *batch.mesh->source;
    const bool cutout = alphaCutoffOf(mesh, pass) > 0;
    define("CASTERS", pass == Pass::casters);
    define("SKINNED", batch.mesh->influences.has_value());
    define("CUTOUT", cutout);
    define("PICTURE", mesh.picture && (cutout || pass != Pass::casters));
    if (pass == Pass::casters) return compiled(shaders::casterVertex, shaders::casterFragment);

    define("REGIONS", batch.regions);
    define("CRISP", batch.regions && batch.crisp);
    if (batch.lit) heading += "#define LIGHTS " + std::to_string(lightCount(layer)) + "\n";
    define("SKIPS_CLEAR", mesh.picture && pass != Pass::solidFills);
    define("SHADOWED", layer.shadowBox.has_value());
    define("CLIPPED", _anyClipped);
    define("SOME_PIXELS", isSplit(mesh, pass, layer));
    define("MATERIAL", isEmissive(mesh) || cutout || (mesh.material && mesh.seeThrough));
    define("EMISSIVE", isEmissive(mesh));
    define("EMISSION_PICTURE", isEmissive(mesh) && batch.mesh->emissionPicture);
    return compiled(shaders::fillVertex, shaders::fillFragment);
}

void ShapePainter::setUpProgram(const gl::Program& program, const Layer& layer, Pass pass,
                                const Canvas& canvas) const {
    canvas.prepare(program, layer);
    setLightUniforms(program, layer);
    if (layer.shadowBox) _shadows->setUniforms(program);
    const glm::vec2 range =
        pass == Pass::solidPixels ? glm::vec2(solidAlpha, 2) : glm::vec2(0, solidAlpha);
    glUniform2f(program.uniform("alphaRange"), range.x, range.y);
}

void ShapePainter::setUpBatch(const gl::Program& program, const Batch& batch, Pass pass) const {
    if (batch.mesh->picture) glBindTexture(GL_TEXTURE_2D, *batch.mesh->picture);
    const Mesh& mesh = *batch.mesh->source;
    if (!mesh.material) return;
    const Rgba& emission = mesh.material->emission;
    glUniform1f(program.uniform("alphaCutoff"), alphaCutoffOf(mesh, pass));
    glUniform3f(program.uniform("emission"), emission.red, emission.green, emission.blue);
    glUniform1i(program.uniform("jointRows"), JointTexture::textureUnit);
    if (!batch.mesh->emissionPicture) return;
    glUniform1i(program.uniform("emissionPicture"), emissionUnit);
    glActiveTexture(GL_TEXTURE0 + emissionUnit);
    glBindTexture(GL_TEXTURE_2D, *batch.mesh->emissionPicture);
    glActiveTexture(GL_TEXTURE0);
}

} // namespace pop
