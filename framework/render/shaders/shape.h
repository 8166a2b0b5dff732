// What all shapes' shaders share, and those that outline them. Colours leave a shader multiplied by
// their alpha, so that one blend mode can both cover what is behind (alpha 1) and add light to it
// (alpha 0).
#pragma once

namespace pop::shaders {

inline constexpr const char* shapeInputs = R"(
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 color;
layout(location = 9) in vec4 style; // depth if painted; then lit and tiles, or pixels, width and glow
layout(location = 10) in vec4 clipBox;
uniform mat4 view;
uniform mat4 projection;
uniform vec2 pixels;
uniform float lineScale;
uniform bool painted;
out vec4 clipMargins;

vec4 marginsOf(vec2 place) {
    return clipBox.x < -1e8 ? vec4(1) : vec4(place - clipBox.xy, clipBox.zw - place);
}
)";

// Each edge is a rectangle on the screen, wide enough for the line and its glow. The fragment
// shader fades the line by its distance, which makes it smooth with no multisampling.
inline constexpr const char* lineVertex = R"(
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 corner; // which end, 0 or 1; which side, -1 or 1
out vec2 spot;                       // pixels along the edge and across it
flat out vec4 size;                  // length, half the width, how far the glow reaches, its strength
flat out vec4 ink;

vec4 project(vec4 world) {
    vec4 eye = view * world;
    // It is drawn a little nearer than it is, so that its own shape's faces do not hide it.
    float lift = (style.w > 0.0 ? 10.0 : 3.0) * lineScale / (projection[1][1] * pixels.y);
    eye.xyz = projection[3][3] == 0.0 ? (1.0 - lift) * eye.xyz : eye.xyz + vec3(0, 0, lift);
    return projection * eye;
}

void main() {
    vec4 worldFrom = model * vec4(from, 1);
    vec4 worldTo = model * vec4(to, 1);
    vec4 a = project(worldFrom);
    vec4 b = project(worldTo);
    float aheadA = painted ? a.w - 0.01 : a.z + a.w;
    float aheadB = painted ? b.w - 0.01 : b.z + b.w;
    bool behind = aheadA < 0.0 && aheadB < 0.0;
    if (aheadA < 0.0 && !behind) a = mix(a, b, aheadA / (aheadA - aheadB));
    else if (aheadB < 0.0 && !behind) b = mix(b, a, aheadB / (aheadB - aheadA));

    vec2 start = a.xy / a.w * pixels / 2.0;
    vec2 span = b.xy / b.w * pixels / 2.0 - start;
    float extent = length(span);
    vec2 along = extent > 0.001 ? span / extent : vec2(1, 0);
    float width = max(style.y * lineScale, style.z * projection[1][1] * pixels.y / 2.0 / a.w);
    float glowReach = style.w > 0.004 ? 12.0 * lineScale : 0.0; // any less would change no pixel
    float margin = width / 2.0 + 1.0 + glowReach;

    spot = vec2(mix(-margin, extent + margin, corner.x), corner.y * margin);
    size = vec4(extent, width / 2.0, glowReach, style.w);
    ink = color;
    clipMargins = marginsOf(mix(worldFrom.xy, worldTo.xy, spot.x / max(extent, 1.0)));
    vec2 place = start + spot.x * along + spot.y * vec2(-along.y, along.x);
    float depth = painted ? style.x : mix(a.z / a.w, b.z / b.w, corner.x);
    gl_Position = behind ? vec4(2, 2, 2, 1) : vec4(place * 2.0 / pixels, depth, 1);
}
)";

inline constexpr const char* lineFragment = R"(
in vec2 spot;
in vec4 clipMargins;
flat in vec4 size;
flat in vec4 ink;
out vec4 fragment;

void main() {
    if (any(lessThan(clipMargins, vec4(0)))) discard;
    float away = length(vec2(spot.x - clamp(spot.x, 0.0, size.x), spot.y));
    float core = clamp(size.y + 0.5 - away, 0.0, min(2.0 * size.y, 1.0));
    // The glow tapers over each end, so that where two edges meet it adds up evenly.
    float reach = max(size.z, 0.001);
    float taper = smoothstep(-reach, reach, spot.x) - smoothstep(-reach, reach, spot.x - size.x);
    float fade = max(1.0 - max(abs(spot.y) - size.y, 0.0) / reach, 0.0);
    float halo = 0.42 * size.w * taper * fade * fade * fade;
    fragment = ink.a * vec4(ink.rgb * (core + halo), core);
}
)";

} // namespace pop::shaders
