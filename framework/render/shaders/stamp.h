// The shaders that draw a small shape as one point. Their numbers match stamppainter.cpp's.
#pragma once

namespace pop::shaders {

inline constexpr const char* stampVertex = R"(
layout(location = 0) in vec4 place; // the centre and the x axis, in pixels
layout(location = 1) in vec4 style; // handedness, half the line's width, depth, tile
layout(location = 2) in vec4 fillColor;
layout(location = 3) in vec4 lineColor;
uniform vec2 pixels;
uniform vec2 viewCorner;
flat out vec4 toMesh;
flat out vec4 centerAndTile;
flat out vec2 size; // the radius, and half the line's width
flat out vec4 fill;
flat out vec4 ink;

void main() {
    float radius = length(place.zw);
    toMesh = vec4(place.zw, style.x * vec2(-place.w, place.z)) / (radius * radius);
    centerAndTile = vec4(viewCorner + pixels / 2.0 + place.xy,
                         (vec2(mod(style.w, 8.0), floor(style.w / 8.0)) + 0.5) / 8.0);
    size = vec2(radius, style.y);
    fill = vec4(fillColor.rgb, 1) * fillColor.a;
    ink = vec4(lineColor.rgb, 1) * lineColor.a;
    gl_PointSize = 2.0 * (radius + style.y + 0.5);
    // A point is dropped whole if its centre is out of view, so that is kept just inside.
    gl_Position = vec4(clamp(place.xy * 2.0 / pixels, -0.9999, 0.9999), style.z, 1);
}
)";

inline constexpr const char* stampFragment = R"(
flat in vec4 toMesh;
flat in vec4 centerAndTile;
flat in vec2 size;
flat in vec4 fill;
flat in vec4 ink;
uniform sampler2D tiles;
out vec4 fragment;

void main() {
    vec2 offset = gl_FragCoord.xy - centerAndTile.xy;
    vec2 spot = vec2(dot(offset, toMesh.xy), dot(offset, toMesh.zw));
    vec2 onTile = clamp(spot, -1.45, 1.45);
    float stored = textureLod(tiles, centerAndTile.zw + onTile / (3.0 * 8.0), 0.0).r;
    float outside = size.x * (3.0 * stored - 1.0 + length(spot - onTile));

    float core = clamp(size.y + 0.5 - abs(outside), 0.0, min(2.0 * size.y, 1.0));
    float cover = ink.a > 0.0 ? step(outside, 0.0) : clamp(0.5 - outside, 0.0, 1.0);
    fragment = core * ink + (1.0 - core * ink.a) * cover * fill;
    if (fragment.a < 0.02) discard;
}
)";

} // namespace pop::shaders
