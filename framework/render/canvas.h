#pragma once

#include "framework/graphics/internal/drawlist.h"
#include "framework/render/globjects.h"

#include <glm/gtc/type_ptr.hpp>

namespace pop {

/// The part of the frame that one view is being drawn into.
struct Canvas {
    CPoint corner; ///< the bottom left one
    CPoint pixels;
    Real lineScale = 1; ///< pixels for each unit of a line's width
    int drawCalls = 0;

    /// Uses the program, and sets the uniforms that the layers' shaders share.
    void prepare(const gl::Program& program, const Layer& layer) const {
        program.use();
        const glm::mat4 view = layer.view;
        const glm::mat4 projection = layer.projection;
        glUniformMatrix4fv(program.uniform("view"), 1, GL_FALSE, glm::value_ptr(view));
        glUniformMatrix4fv(program.uniform("projection"), 1, GL_FALSE, glm::value_ptr(projection));
        glUniform2f(program.uniform("pixels"), pixels.x, pixels.y);
        glUniform1f(program.uniform("lineScale"), lineScale);
        glUniform1i(program.uniform("painted"), layer.painted);
    }
};

/// In a painted layer, each shape is nearer than those before it. Depths are from 1 down to -1.
inline float paintedDepth(const Layer& layer, float index) {
    return 1 - 2 * (index + 1) / static_cast<float>(layer.shapes.size() + 2);
}

} // namespace pop
