# SDL finds the system's windows and sound when it runs, so a static copy needs none of them to start.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_C_STANDARD 11)
foreach(part SHARED TEST RENDER HAPTIC POWER SENSOR LOCALE VULKAN KMSDRM JACK ESD ARTS NAS SNDIO OSS
        PIPEWIRE LIBSAMPLERATE CCACHE)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
if(WIN32 OR APPLE)
    set(SDL_HAPTIC ON CACHE BOOL "" FORCE) # their joystick code calls it
endif()
set(SDL_STATIC_PIC ${CMAKE_POSITION_INDEPENDENT_CODE} CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
add_subdirectory("${source}" sdl)
set(target SDL2-static)
set_target_properties(${target} PROPERTIES EXPORT_NAME sdl)
