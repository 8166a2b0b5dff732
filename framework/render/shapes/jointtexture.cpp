#include "framework/render/shapes/jointtexture.h"

#include <glm/gtc/matrix_access.hpp>

namespace pop {

void JointTexture::gather(const Layer& layer) {
    constexpr int rowsOfAMatrix = 3;
    constexpr int width = 512 * rowsOfAMatrix;
    _texels.clear();
    _firstJoints.clear();
    for (std::size_t index = 0; index < layer.shapes.size(); ++index) {
        const auto& joints = layer.shapes[index].joints;
        if (!joints) continue;
        _firstJoints.resize(layer.shapes.size(), -1);
        if (index > 0 && joints == layer.shapes[index - 1].joints) { // another part of one skin
            _firstJoints[index] = _firstJoints[index - 1];
            continue;
        }
        _firstJoints[index] = static_cast<int>(_texels.size() / rowsOfAMatrix);
        for (const cMatrix& joint : *joints)
            for (int row = 0; row < rowsOfAMatrix; ++row)
                _texels.push_back(glm::row(glm::mat4(joint), row));
    }
    if (_texels.empty()) return;

    const auto height = static_cast<int>((_texels.size() + width - 1) / width);
    _texels.resize(std::size_t{width} * height);
    glActiveTexture(GL_TEXTURE0 + textureUnit);
    glBindTexture(GL_TEXTURE_2D, _texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, _texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

} // namespace pop
