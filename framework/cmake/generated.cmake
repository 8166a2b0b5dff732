# What is made during the build: the OpenGL loader, some files as bytes, and the book's headers.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")

# A file's bytes, as the inside of a C array.
function(popkit_read_as_c path result)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    set(${result} "${bytes}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endfunction()

find_program(POPKIT_GLAD glad REQUIRED)
add_custom_command(
    OUTPUT "${generated}/src/gl.c" "${generated}/include/glad/gl.h"
    COMMAND "${POPKIT_GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions=
            --out-path "${generated}" c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)

# The font is built in, so that a game looks the same wherever it is copied.
find_file(POPKIT_FONT NAMES Play-Regular.ttf DejaVuSans.ttf Arial.ttf arial.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/play truetype/dejavu dejavu-sans-fonts TTF Supplemental
    DOC "The TrueType font for all text")
popkit_read_as_c("${POPKIT_FONT}" font_bytes)
file(CONFIGURE OUTPUT "${generated}/src/font.c" CONTENT
    "const unsigned char popkitFont[] = {\n@font_bytes@};\nconst int popkitFontSize = sizeof popkitFont;\n"
    @ONLY)

# So is the project that `pop new` writes.
set(starter_arrays "")
set(starter_rows "")
foreach(name .gitignore CMakeLists.txt Makefile README.md popkit.cmake game.cpp game.h game_test.cpp
        main.cpp thrustlistener.cpp thrustlistener.h assets/gem.png assets/chime.wav)
    string(MAKE_C_IDENTIFIER "file ${name}" array)
    popkit_read_as_c("${PROJECT_SOURCE_DIR}/games/starter/${name}" bytes)
    string(APPEND starter_arrays "static const unsigned char ${array}[] = {\n${bytes}};\n")
    string(APPEND starter_rows "{\"${name}\", ${array}, sizeof ${array}},\n")
endforeach()
file(CONFIGURE OUTPUT "${generated}/src/starter.c" CONTENT [[
@starter_arrays@
const struct { const char* name; const unsigned char* bytes; int size; } popkitStarterFiles[] = {
@starter_rows@};
const int popkitStarterFileCount = sizeof popkitStarterFiles / sizeof *popkitStarterFiles;
]] @ONLY)

foreach(name stdafx pop popdoc popview game biota collider controller listener force timer
        randomizer realnumber realbox vectortransformation critter critterarmed critterwall
        critterviewer sprite spritepolygon spritebubble spritemultiicon sprite3d glshapes
        spriteicon spritetexturebox resource
        colorstyle graphics graphicsmfc graphicsopengl spritequake quakemd2model texture memorydc
        mainfrm childfrm metric realpixelconverter
        # the spellings that the book's own files use
        StdAfx Pop PopDoc PopView MainFrm ChildFrm Resource graphicsMFC graphicsOpenGL
        spritemultiIcon quakeMD2model)
    file(CONFIGURE OUTPUT "${generated}/book/${name}.h" CONTENT
        "#include <popkit.h>\n#include <cmath>\n#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n")
endforeach()

foreach(name avatar/avatar avatar/controller avatar/avatar_controller
        avatar/controllers/ground_controller avatar/controllers/pan_controller
        cameras/third_person_camera cameras/top_down_camera cameras/fixed_camera
        cameras/spectator_camera cameras/inspection_camera cameras/first_person_camera
        core/core core/camera core/object input/input item/item
        math/math math/point math/ray math/rotation)
    file(CONFIGURE OUTPUT "${generated}/book/okinawa/${name}.hpp" CONTENT "#include <popkit.h>\n")
endforeach()
file(CONFIGURE OUTPUT "${generated}/book/aw.h" CONTENT "#include <popkit.h>\n")
