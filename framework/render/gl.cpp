#include "framework/render/gl.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

namespace pop::gl {

#ifdef __EMSCRIPTEN__

bool load(void* (* /*addressOf*/)(const char*)) {
    return true;
}

void setNearestDepth(float depth) {
    glDepthRangef(depth, 1);
}

// A browser tells the true name only to a page that asks for it through an extension.
std::string rendererName() {
    constexpr GLenum unmaskedRenderer = 0x9246;
    const bool tells = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                         "WEBGL_debug_renderer_info");
    return reinterpret_cast<const char*>(glGetString(tells ? unmaskedRenderer : GL_RENDERER));
}

#else

bool load(void* (*addressOf)(const char*)) {
#ifdef GLAD_MAKE_VERSION
    gladLoadGL(reinterpret_cast<GLADloadfunc>(addressOf));
#else
    gladLoadGLLoader(addressOf);
#endif
    if (!GLAD_GL_VERSION_3_3) return false;
    glEnable(GL_PROGRAM_POINT_SIZE); // as it always is in WebGL
    return true;
}

void setNearestDepth(float depth) {
    glDepthRange(depth, 1);
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

#endif

} // namespace pop::gl
