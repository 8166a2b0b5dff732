// The shaders that fill shapes. They may be compiled with PICTURE, SHADOWED or CLIPPED defined, so
// that a plain shape pays for none of those. REGIONS is for pictures that need samplePicture, or
// that glow. SKIPS_CLEAR keeps a picture's clear pixels from hiding anything. SOME_PIXELS draws
// only those whose alpha is in a range. LIGHTS is the number of lights, if any shape is lit. A
// model's mesh has MATERIAL, and may have SKINNED, CUTOUT, EMISSIVE or EMISSION_PICTURE.
#pragma once

namespace pop::shaders {

inline constexpr const char* fillVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec2 uv;
uniform vec3 ambient;
uniform vec3 toLight[4]; // in the eye's frame
uniform vec3 lightColor[4];
uniform mat4 worldToShadow;
uniform float shadowTexel; // in world units
out vec4 shade;
out vec3 shadeInShadow;
out vec3 shadowSpot;
out vec2 pictureSpot;
#ifdef REGIONS
layout(location = 11) in vec4 region;
layout(location = 12) in vec2 finish; // whether it is pixelated, and how much it glows
uniform sampler2D picture;
flat out vec4 pictureRegion;
flat out vec2 sampling; // the deepest safe level, and whether it is pixelated
#endif
#ifdef MATERIAL
out float vertexAlpha;
flat out vec4 fill;
#endif

vec3 lightFrom(int index, vec3 paint, vec3 facing, vec3 toEye) {
    float slant = max(dot(facing, toLight[index]), 0.0);
    float gleam = max(dot(facing, normalize(toLight[index] + toEye)), 0.0);
    return lightColor[index] * slant * (paint + 0.25 * gleam * gleam * sqrt(paint));
}

void main() {
    mat4 toWorld = placement();
    vec4 world = toWorld * vec4(position, 1);
    vec4 eye = view * world;
    gl_Position = projection * eye;
    if (painted) gl_Position.z = style.x * gl_Position.w;
    clipMargins = marginsOf(world.xy);
    pictureSpot = uv * style.zw;

    vec3 paint = color.rgb * tint.rgb;
    vec3 dim = 0.62 * paint;
    vec3 outward = vec3(0);
#ifdef LIGHTS
    if (style.y > 0.5) {
        // Dividing by the squares of the scales keeps the normals of a stretched shape square to it.
        mat3 axes = mat3(toWorld);
        vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
        outward = normalize(axes * (normal / max(stretch, 1e-12)));
        vec3 toEye = normalize(-eye.xyz);
        if (dot(mat3(view) * outward, toEye) < 0.0) outward = -outward;
        vec3 facing = mat3(view) * outward;
        dim = paint * ambient;
        for (int index = 1; index < LIGHTS; ++index) dim += lightFrom(index, paint, facing, toEye);
        paint = dim + lightFrom(0, paint, facing, toEye);
    }
#endif
    shade = vec4(min(paint, 1.0), 1) * color.a;
#ifdef MATERIAL
    vertexAlpha = tint.a;
    fill = color;
#endif
#ifdef REGIONS
    shade.a *= 1.0 - finish.y;
    pictureRegion = region;
    sampling = vec2(safeLevel(region, textureSize(picture, 0)), finish.x);
#endif
#ifdef SHADOWED
    shadeInShadow = min(dim, 1.0) * color.a;
    // Looking from a little off the surface keeps it from shadowing itself.
    shadowSpot = 0.5 + 0.5 * (worldToShadow * (world + vec4(1.5 * shadowTexel * outward, 0))).xyz;
#endif
}
)";

inline constexpr const char* fillFragment = R"(
in vec4 shade;
in vec4 clipMargins;
#if defined(PICTURE) || defined(EMISSION_PICTURE)
in vec2 pictureSpot;
uniform sampler2D picture;
uniform sampler2D emissionPicture;
#endif
#ifdef MATERIAL
in float vertexAlpha;
flat in vec4 fill;
uniform float alphaCutoff;
uniform vec3 emission;
#endif
uniform vec2 alphaRange;
#ifdef REGIONS
flat in vec4 pictureRegion;
flat in vec2 sampling;
#endif
#ifdef SHADOWED
in vec3 shadeInShadow;
in vec3 shadowSpot;
uniform sampler2DShadow shadowMap;
#endif
out vec4 fragment;

void main() {
    fragment = shade;
#ifdef SHADOWED
    bool covered = all(lessThan(abs(shadowSpot - 0.5), vec3(0.499)));
    float sunshine = texture(shadowMap, shadowSpot);
    fragment.rgb = mix(shadeInShadow, shade.rgb, covered ? sunshine : 1.0);
#endif
#if defined(REGIONS)
    vec4 paint = samplePicture(picture, pictureSpot, pictureRegion, sampling.x, sampling.y > 0.5);
#elif defined(PICTURE)
    vec4 paint = texture(picture, pictureSpot);
#else
    vec4 paint = vec4(1);
#endif
#ifdef EMISSIVE
    vec3 light = emission * fill.rgb;
#endif
#ifdef EMISSION_PICTURE
    light *= texture(emissionPicture, pictureSpot).rgb;
#endif
#ifdef MATERIAL
    paint *= vertexAlpha;
#endif
#ifdef CUTOUT
    if (paint.a < alphaCutoff) discard;
    paint /= paint.a;
#endif
    fragment *= paint;
#if defined(SKIPS_CLEAR) && defined(REGIONS)
    if (paint.a < 0.02) discard;
#elif defined(SKIPS_CLEAR)
    if (fragment.a < 0.02) discard;
#endif
#ifdef EMISSIVE
    // Light adds up linearly, and an sRGB value is close to the square root of a linear one.
    light *= fragment.a;
    fragment.rgb = min(sqrt(fragment.rgb * fragment.rgb + light * light), fragment.a);
#endif
#ifdef SOME_PIXELS
    if (fragment.a < alphaRange.x || fragment.a >= alphaRange.y) discard;
#endif
#ifdef CLIPPED
    if (any(lessThan(clipMargins, vec4(0)))) discard;
#endif
}
)";

// These draw only depth, as the first light sees it.
inline constexpr const char* casterVertex = R"(
layout(location = 0) in vec3 position;
uniform mat4 worldToShadow;
#ifdef CUTOUT
layout(location = 2) in vec4 tint;
layout(location = 3) in vec2 uv;
out vec3 spotAndAlpha;
#endif

void main() {
    gl_Position = worldToShadow * (placement() * vec4(position, 1));
#ifdef CUTOUT
    spotAndAlpha = vec3(uv, tint.a);
#endif
}
)";

inline constexpr const char* casterFragment = R"(
#ifdef CUTOUT
in vec3 spotAndAlpha;
uniform sampler2D picture;
uniform float alphaCutoff;
#endif

void main() {
#if defined(CUTOUT) && defined(PICTURE)
    if (spotAndAlpha.z * texture(picture, spotAndAlpha.xy).a < alphaCutoff) discard;
#elif defined(CUTOUT)
    if (spotAndAlpha.z < alphaCutoff) discard;
#endif
}
)";

} // namespace pop::shaders
