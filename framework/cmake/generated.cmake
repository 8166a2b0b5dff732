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

# A browser needs no loader. Elsewhere, either GLAD 2 or GLAD 0.1 writes it.
set(gl_loader "")
if(NOT EMSCRIPTEN)
    if(NOT POPKIT_LIBRARIES STREQUAL source)
        find_program(POPKIT_GLAD glad)
    endif()
    set(glad "${POPKIT_GLAD}")
    if(NOT glad)
        find_package(Python3 REQUIRED)
        foreach(name glad jinja markupsafe)
            popkit_source(${name} ${name})
        endforeach()
        cmake_path(CONVERT "${glad};${jinja}/src;${markupsafe}/src" TO_NATIVE_PATH_LIST modules)
        string(REPLACE ";" "\\;" modules "${modules}")
        set(glad "${CMAKE_COMMAND}" -E env "PYTHONPATH=${modules}" "${Python3_EXECUTABLE}" -m glad)
    endif()
    execute_process(COMMAND ${glad} --help OUTPUT_VARIABLE usage ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    if(usage MATCHES "--generator")
        set(gl_loader "${generated}/src/glad.c")
        set(wanted --api gl=3.3 --profile core --generator c)
    else()
        set(gl_loader "${generated}/src/gl.c")
        set(wanted --api gl:core=3.3 c)
    endif()
    add_custom_command(OUTPUT "${gl_loader}" COMMENT "Generating the OpenGL loader" VERBATIM
        COMMAND ${glad} --quiet --reproducible --extensions= --out-path "${generated}" ${wanted})
endif()

# The font is built in, so that a game looks the same wherever it is copied.
if(NOT POPKIT_LIBRARIES STREQUAL source)
    find_file(POPKIT_FONT Play-Regular.ttf PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES truetype/play TTF DOC "The TrueType font for all text")
endif()
if(NOT POPKIT_FONT)
    popkit_source(font font)
    set(POPKIT_FONT "${font}/Play-Regular.ttf")
endif()
popkit_read_as_c("${POPKIT_FONT}" font_bytes)
file(CONFIGURE OUTPUT "${generated}/src/font.c" CONTENT
    "const unsigned char popkitFont[] = {\n@font_bytes@};\nconst int popkitFontSize = sizeof popkitFont;\n"
    @ONLY)

# So is the project that `pop new` writes.
set(starter_arrays "")
set(starter_rows "")
foreach(name .gitignore CMakeLists.txt Makefile README.md popkit.cmake game.cpp game.h game_test.cpp
        main.cpp thrustlistener.cpp thrustlistener.h watch.sh assets/gem.png assets/chime.wav
        assets/icon.png .vscode/extensions.json .vscode/launch.json .vscode/settings.json .vscode/tasks.json)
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
