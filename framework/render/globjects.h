// OpenGL's objects, each deleted with its C++ owner. They need a current context all their life.
#pragma once

#include "framework/render/gl.h"

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace pop::gl {

/// The parameters are the loader's pointers to a glGen and a glDelete function.
template <auto& generate, auto& destroy> class Object {
public:
    Object() { generate(1, &_name); }
    ~Object() { destroy(1, &_name); }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    operator GLuint() const { return _name; }

private:
    GLuint _name = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

class Program {
public:
    /// The sources have no #version line. They keep to what GLSL 3.30 and GLSL ES 3.00 share.
    Program(std::string_view vertexSource, std::string_view fragmentSource);
    ~Program() { glDeleteProgram(_name); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(_name); }
    GLint uniform(const char* name) const { return glGetUniformLocation(_name, name); }

private:
    GLuint _name;
};

/// Replaces the buffer's contents, and leaves it bound.
template <class Element>
void upload(const Buffer& buffer, const std::vector<Element>& elements, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, elements.size() * sizeof(Element), elements.data(), usage);
}

/// Points consecutive attributes at the bound buffer, whose elements are runs of floats of these
/// sizes. With `perInstance`, an element lasts for a whole instance rather than one vertex.
void pointAttributes(GLuint firstLocation, std::initializer_list<int> sizes, bool perInstance,
                     std::size_t firstElement = 0);

} // namespace pop::gl
