#include "framework/render/shadowmap.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace pop {

ShadowMap::ShadowMap(int side) : _side(side) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, _depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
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

void ShadowMap::render(const Layer& layer, const std::function<void()>& drawCasters) {
    aim(layer.shadowBox->outerBox(1), layer.lights.front().direction);
    GLint previousTarget = 0;
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previousTarget);
    glGetIntegerv(GL_VIEWPORT, viewport.data());

    glBindFramebuffer(GL_FRAMEBUFFER, _target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, _depths, 0);
    constexpr GLenum noColor = GL_NONE;
    glDrawBuffers(1, &noColor);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, _side, _side);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 4);
    drawCasters();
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
