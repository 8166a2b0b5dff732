#pragma once

#include "framework/graphics/internal/drawlist.h"
#include "framework/render/globjects.h"

#include <functional>

namespace pop {

/// A picture of how far a light gets before it meets something.
class ShadowMap {
public:
    /// `side` is in pixels.
    explicit ShadowMap(int side);

    /// Aims at the layer's shadow box, and calls `drawCasters` to fill the picture. Afterward the
    /// picture is bound to texture unit 1, and drawing goes where it did before.
    void render(const Layer& layer, const std::function<void()>& drawCasters);
    /// For the program that is in use.
    void setUniforms(const gl::Program& program) const;

private:
    void aim(const cRealBox& box, const cVector& direction);

    int _side;
    gl::Texture _depths;
    gl::Framebuffer _target;
    glm::mat4 _worldToShadow{1};
    Real _texel = 0; ///< the width of a pixel, in world units
};

} // namespace pop
