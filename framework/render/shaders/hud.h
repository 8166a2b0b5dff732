// The HUD's shaders: one pair for text and panels, and one for pictures.
#pragma once

namespace pop::shaders {

inline constexpr const char* hudVertex = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 area;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
uniform vec2 pixels;
uniform sampler2D atlas;
out vec2 spot;       // in the atlas, or for a panel, in pixels from its middle
flat out vec4 panel; // half its size, its corner radius and its softness; or zeros
flat out vec4 ink;

void main() {
    bool isPanel = source.z == 0.0;
    float margin = isPanel ? source.y + 1.0 : 0.0;
    vec2 offset = corner * (area.zw + 2.0 * margin) - margin;
    spot = isPanel ? offset - area.zw / 2.0
                   : (source.xy + corner * source.zw) / vec2(textureSize(atlas, 0));
    panel = isPanel ? vec4(area.zw / 2.0, source.x, source.y + 0.5) : vec4(0);
    ink = vec4(color.rgb, 1) * color.a;
    gl_Position = vec4((area.xy + offset) / pixels * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

inline constexpr const char* hudFragment = R"(
in vec2 spot;
flat in vec4 panel;
flat in vec4 ink;
uniform sampler2D atlas;
out vec4 fragment;

void main() {
    vec2 beyond = abs(spot) - panel.xy + panel.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - panel.z;
    float cover = panel.w > 0.0 ? 1.0 - smoothstep(-panel.w, panel.w, outside)
                                : textureLod(atlas, spot, 0.0).r;
    fragment = ink * cover;
}
)";

inline constexpr const char* hudPictureVertex = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 area;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
uniform vec2 pixels;
uniform sampler2D picture;
out vec2 spot;
flat out vec4 region;
flat out float deepestLevel;
flat out vec4 ink;

void main() {
    spot = corner;
    region = source;
    deepestLevel = safeLevel(source, textureSize(picture, 0));
    ink = vec4(color.rgb, 1) * color.a;
    gl_Position = vec4((area.xy + corner * area.zw) / pixels * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

inline constexpr const char* hudPictureFragment = R"(
in vec2 spot;
flat in vec4 region;
flat in float deepestLevel;
flat in vec4 ink;
uniform sampler2D picture;
uniform bool pixelated;
out vec4 fragment;

void main() {
    fragment = ink * samplePicture(picture, spot, region, deepestLevel, pixelated);
}
)";

} // namespace pop::shaders
