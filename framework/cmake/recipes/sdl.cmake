# Windows and the web are the same everywhere, and SDL has a ready configuration for each. Its own
# CMake would spend minutes in finding that out.
if(WIN32 OR EMSCRIPTEN)
    set(parts . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
        libm locale misc power render sensor stdlib thread timer video video/dummy video/yuv2rgb)
    if(WIN32)
        list(APPEND parts audio/directsound audio/wasapi audio/winmm joystick/hidapi joystick/virtual sensor/dummy
            render/direct3d render/direct3d11 render/direct3d12)
        set(own audio core filesystem haptic joystick loadso locale misc power sensor thread timer video)
        list(TRANSFORM own APPEND /windows)
    else()
        list(APPEND parts haptic/dummy loadso/dlopen sensor/dummy thread/generic timer/unix)
        set(own audio filesystem joystick locale misc power video)
        list(TRANSFORM own APPEND /emscripten)
    endif()
    list(APPEND parts ${own})
    list(TRANSFORM parts REPLACE ".+" "${source}/src/\\0/*.c")
    file(GLOB files ${parts})
    add_library(sdl STATIC ${files})
    target_include_directories(sdl PUBLIC "${source}/include")
    target_include_directories(sdl PRIVATE "${source}/src/video/khronos")
    target_compile_definitions(sdl PRIVATE SDL_STATIC_LIB SDL_RENDER_DISABLED)
    if(WIN32)
        target_sources(sdl PRIVATE "${source}/src/thread/generic/SDL_syscond.c")
        # The last hides the newest parts of Windows, whose headers mingw-w64 may lack.
        target_compile_definitions(sdl PRIVATE HAVE_LIBC _INC_WINSDKVER)
        target_link_libraries(sdl PUBLIC gdi32 winmm imm32 ole32 oleaut32 version uuid setupapi)
    endif()
    return()
endif()

# SDL finds the system's windows and sound when it runs, so a static copy needs none of them to start.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
foreach(part SHARED TEST RENDER POWER SENSOR LOCALE VULKAN KMSDRM JACK ESD ARTS NAS SNDIO OSS PIPEWIRE
        LIBSAMPLERATE CCACHE)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL_STATIC_PIC ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
add_subdirectory("${source}" sdl)
set(target SDL2-static)
set_target_properties(${target} PROPERTIES EXPORT_NAME sdl)
