#include "framework/render/globjects.h"

#include "framework/base/error.h"

#include <array>
#include <numeric>
#include <string>

namespace pop::gl {

namespace {

void attachShader(GLuint program, GLenum stage, std::string_view body) {
    const char* precision = "\nprecision highp float; precision highp int;\n"
                            "precision highp sampler2D; precision highp sampler2DShadow;\n";
    const std::string source =
        std::string(versionLine) + (isWebGl ? precision : "\n") + std::string(body);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> reason{};
    if (!compiled) glGetShaderInfoLog(shader, reason.size(), nullptr, reason.data());
    glDeleteShader(shader); // it lasts as long as the program that holds it
    if (!compiled) throw Error(std::string("The OpenGL driver refused a shader: ") + reason.data());
}

} // namespace

Program::Program(std::string_view vertexSource, std::string_view fragmentSource)
    : _name(glCreateProgram()) {
    attachShader(_name, GL_VERTEX_SHADER, vertexSource);
    attachShader(_name, GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(_name);
    GLint linked = GL_FALSE;
    glGetProgramiv(_name, GL_LINK_STATUS, &linked);
    if (linked) return;
    std::array<char, 2048> reason{};
    glGetProgramInfoLog(_name, reason.size(), nullptr, reason.data());
    throw Error(std::string("The OpenGL driver could not link a shader: ") + reason.data());
}

void pointAttributes(GLuint firstLocation, std::initializer_list<int> sizes, bool perInstance,
                     std::size_t firstElement) {
    const std::size_t stride = sizeof(float) * std::accumulate(sizes.begin(), sizes.end(), 0);
    std::size_t offset = firstElement * stride;
    GLuint location = firstLocation;
    for (const int size : sizes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                              start);
        glVertexAttribDivisor(location++, perInstance ? 1 : 0);
        offset += sizeof(float) * size;
    }
}

} // namespace pop::gl
