#include "framework/render/shapes/shadowmap.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <utility>

namespace pop {

ShadowMap::ShadowMap(bool inSoftware) : _side(inSoftware ? 1024 : 4096) {
    if (inSoftware) _ofStill.emplace();
}

void ShadowMap::Picture::allocate(int side) const {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);

    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths, 0);
    constexpr GLenum noColor = GL_NONE;
    glDrawBuffers(1, &noColor);
    glReadBuffer(GL_NONE);
}

void ShadowMap::aim(const cRealBox& box, const cVector& direction) {
    const glm::mat4 view = glm::lookAt<float, glm::defaultp>(
        box.center(), box.center() + direction.direction(), direction.defaultNormal().direction());
    glm::vec3 reach(0);
    for (int corner = 0; corner < 8; ++corner)
        reach = glm::max(reach,
                         glm::abs(glm::vec3(view * glm::vec4(glm::vec3(box.corner(corner)), 1))));
    _worldToShadow = glm::ortho(-reach.x, reach.x, -reach.y, reach.y, -reach.z, reach.z) * view;
    _texel = 2 * std::max(reach.x, reach.y) / _side;
}

void ShadowMap::render(const Layer& layer, const std::vector<int>& casters,
                       const DrawCasters& draw) {
    const glm::mat4 lastAim = _worldToShadow;
    aim(layer.shadowBox->outerBox(1), layer.lights.front().direction);
    GLint previousTarget = 0;
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previousTarget);
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    if (!std::exchange(_isAllocated, true)) {
        if (_ofStill) _ofStill->allocate(_side);
        _whole.allocate(_side);
    }

    glViewport(0, 0, _side, _side);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 4);
    const auto fill = [&](const Picture& picture, const std::vector<int>& shapes) {
        glBindFramebuffer(GL_FRAMEBUFFER, picture.target);
        glClear(GL_DEPTH_BUFFER_BIT);
        draw(shapes);
    };
    if (_ofStill) {
        if (_casters.sortOut(layer, casters) || lastAim != _worldToShadow)
            fill(*_ofStill, _casters.still());
        glBindFramebuffer(GL_READ_FRAMEBUFFER, _ofStill->target);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, _whole.target);
        glBlitFramebuffer(0, 0, _side, _side, 0, 0, _side, _side, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
        draw(_casters.moving());
    } else {
        fill(_whole, casters);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_SCISSOR_TEST);

    glBindFramebuffer(GL_FRAMEBUFFER, previousTarget);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

void ShadowMap::setUniforms(const gl::Program& program) const {
    glUniformMatrix4fv(program.uniform("worldToShadow"), 1, GL_FALSE,
                       glm::value_ptr(_worldToShadow));
    glUniform1f(program.uniform("shadowTexel"), _texel);
    glUniform1i(program.uniform("shadowMap"), 1);
}

} // namespace pop
