// The joints of all the skins in a layer, as one texture that the vertex shaders read. Uniforms
// would hold only about 60 joints in WebGL, and each character would need a draw call of its own.
#pragma once

#include "framework/graphics/internal/drawlist.h"
#include "framework/render/globjects.h"

namespace pop {

class JointTexture {
public:
    static constexpr int textureUnit = 2;

    /// Uploads the joints of the layer's shapes, and leaves them bound to the unit.
    void gather(const Layer& layer);
    /// The number of the shape's first joint in the texture, or -1 if it has none.
    int firstJointOf(std::size_t shape) const {
        return _firstJoints.empty() ? -1 : _firstJoints[shape];
    }

private:
    gl::Texture _texture;
    std::vector<glm::vec4> _texels; ///< three for each joint: the rows of its matrix
    std::vector<int> _firstJoints;  ///< empty if the layer has no skins
};

namespace shaders {

// `placement()` takes this vertex to the world. The texture has 512 joints in each row.
inline constexpr const char* skinning = R"(
#ifdef SKINNED
layout(location = 13) in vec4 joints;
layout(location = 14) in vec4 weights;
layout(location = 15) in float firstJoint;
uniform sampler2D jointRows;

mat3x4 rowsOf(float joint) {
    int index = int(firstJoint + joint);
    ivec2 place = ivec2(3 * (index & 511), index >> 9);
    return mat3x4(texelFetch(jointRows, place, 0), texelFetch(jointRows, place + ivec2(1, 0), 0),
                  texelFetch(jointRows, place + ivec2(2, 0), 0));
}

mat4 placement() {
    if (firstJoint < 0.0) return model;
    mat3x4 rows = weights.x * rowsOf(joints.x) + weights.y * rowsOf(joints.y) +
                  weights.z * rowsOf(joints.z) + weights.w * rowsOf(joints.w);
    return model * transpose(mat4(rows[0], rows[1], rows[2], vec4(0, 0, 0, 1)));
}
#else
mat4 placement() { return model; }
#endif
)";

} // namespace shaders

} // namespace pop
