// Looking up a picture that is pixelated, or of which only a region may show. Shapes and the HUD
// share it.
#pragma once

namespace pop::shaders {

// A mipmap level averages blocks of pixels. It is safe for a region only if no block lies across
// the region's edge, which is so if the block's size divides all of these numbers.
inline constexpr const char* safeLevel = R"(
float safeLevel(vec4 region, ivec2 size) {
    if (region.z == 0.0) return 16.0;
    int bits = int(region.x) | int(region.y) | int(region.z) | int(region.w) | size.x | size.y;
    return floor(log2(float(bits & -bits)) + 0.5);
}
)";

// `spot` runs from 0 to 1 over the region, or over the whole picture if the region has no width.
// With CRISP, the picture is known to be pixelated and enlarged.
inline constexpr const char* samplePicture = R"(
vec4 samplePicture(sampler2D image, vec2 spot, vec4 region, float deepestLevel, bool pixelated) {
    vec2 size = vec2(textureSize(image, 0));
    bool whole = region.z == 0.0;
    vec2 texel = spot * (whole ? size : region.zw);
#ifdef CRISP
    vec2 nearest = clamp(floor(texel + 1.0 / 512.0), vec2(0), (whole ? size : region.zw) - 1.0);
    return texelFetch(image, ivec2(region.xy + nearest), 0);
#endif
    vec2 across = dFdx(texel);
    vec2 down = dFdy(texel);
    float wanted = max(0.5 * log2(max(dot(across, across), dot(down, down)) + 1e-12), 0.0);
    float level = whole ? wanted : min(floor(wanted + 0.5), deepestLevel);
    if (pixelated && wanted < 0.4) {
        // The nudge settles a pixel that lies just between two texels the same way along its row.
        texel = floor(texel + 1.0 / 512.0) + 0.5;
        level = 0.0;
    }
    vec2 low = whole ? vec2(-1e9) : vec2(0.5 * exp2(level));
    vec2 high = whole ? vec2(1e9) : region.zw - low;

    // Where the level that is wanted is not safe, four samples stand in for it.
    int samples = wanted > level + 0.5 ? 4 : 1;
    vec2 spread = samples == 1 ? vec2(0) : vec2(0.375, 0.125);
    vec4 sum = vec4(0);
    for (int index = 0; index < samples; ++index) {
        vec2 place = clamp(texel + spread.x * across + spread.y * down, low, high);
        sum += textureLod(image, (region.xy + place) / size, level);
        spread = vec2(-spread.y, spread.x);
    }
    return sum / float(samples);
}
)";

} // namespace pop::shaders
