// OpenGL 3.3, or in a browser the part of it that WebGL 2 shares.
#pragma once

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <string>

namespace pop::gl {

#ifdef __EMSCRIPTEN__
inline constexpr bool isWebGl = true;
#else
inline constexpr bool isWebGl = false;
#endif

/// The first line of every shader.
inline constexpr const char* versionLine = isWebGl ? "#version 300 es" : "#version 330 core";

/// Finds the current context's functions. Returns false if it is too old to have them all.
bool load(void* (*addressOf)(const char* function));
/// Such as "llvmpipe (LLVM 15.0.6, 256 bits)".
std::string rendererName();
/// From 0 to 1. What is drawn next has depths from there to 1.
void setNearestDepth(float depth);

} // namespace pop::gl
