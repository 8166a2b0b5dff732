#include "framework/render/glowpainter.h"

namespace pop {

namespace {

constexpr const char* glowVertex = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 ball; // centre and radius
layout(location = 2) in vec4 color;
uniform mat4 view;
uniform mat4 projection;
uniform vec2 pixels;
uniform bool painted;
out vec2 spot;
flat out vec4 light; // its colour and its brightness

void main() {
    vec4 center = projection * view * vec4(ball.xyz, 1);
    float radius = ball.w * projection[1][1] * pixels.y / 2.0 / abs(center.w);
    // A speck smaller than this would flicker as it crossed pixels, so it is dimmed instead.
    float shown = max(radius, 2.0);
    spot = corner;
    light = vec4(color.rgb, color.a * radius / shown);
    gl_Position = center + vec4(corner * shown * 2.0 / pixels * center.w, 0, 0);
    if (painted) gl_Position.z = -0.99999 * center.w;
}
)";

constexpr const char* glowFragment = R"(
in vec2 spot;
flat in vec4 light;
out vec4 fragment;

void main() {
    float fade = max(1.0 - length(spot), 0.0);
    float strength = light.a * 1.8 * fade * fade;
    // Light that was only added would turn white over a bright sky, so it covers what is behind too.
    fragment = vec4(light.rgb * strength, min(strength, 1.0));
}
)";

} // namespace

GlowPainter::GlowPainter() : _program(glowVertex, glowFragment) {
    glBindVertexArray(_vertexArray);
    gl::upload(_cornerBuffer, std::vector<float>{-1, -1, 1, -1, -1, 1, 1, 1}, GL_STATIC_DRAW);
    gl::pointAttributes(0, {2}, false);
    glBindBuffer(GL_ARRAY_BUFFER, _instanceBuffer);
    gl::pointAttributes(1, {4, 4}, true);
}

void GlowPainter::draw(const Layer& layer, Canvas& canvas) {
    if (layer.glows.empty()) return;
    canvas.prepare(_program, layer);
    glBindVertexArray(_vertexArray);
    gl::upload(_instanceBuffer, layer.glows, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(layer.glows.size()));
    ++canvas.drawCalls;
}

} // namespace pop
