#pragma once

#include "framework/render/globjects.h"
#include "framework/render/shapes/stillcasters.h"

#include <functional>

namespace pop {

/// A picture of how far a light gets before it meets something.
class ShadowMap {
public:
    /// It is given the indices of some of the layer's shapes.
    using DrawCasters = std::function<void(const std::vector<int>&)>;

    /// A software renderer gets a smaller picture. It also keeps a second one, of the shapes that
    /// are still, since for it a copy is far quicker than drawing them again.
    explicit ShadowMap(bool inSoftware);

    /// Aims at the layer's shadow box, and fills the picture with the casters. Afterward the
    /// picture is bound to texture unit 1, and drawing goes where it did before.
    void render(const Layer& layer, const std::vector<int>& casters, const DrawCasters& draw);
    /// For the program that is in use.
    void setUniforms(const gl::Program& program) const;

private:
    struct Picture {
        /// It leaves the picture bound to texture unit 1, and to the framebuffer.
        void allocate(int side) const;

        gl::Texture depths;
        gl::Framebuffer target;
    };

    void aim(const cRealBox& box, const cVector& direction);

    int _side; ///< in pixels
    Picture _whole;
    std::optional<Picture> _ofStill;
    StillCasters _casters;
    bool _isAllocated = false;
    glm::mat4 _worldToShadow{1};
    Real _texel = 0; ///< the width of a pixel, in world units
};

} // namespace pop
