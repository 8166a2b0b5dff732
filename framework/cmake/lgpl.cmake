# libexif is under the GNU LGPL 2.1. Whoever gives out a program that is linked with it must also
# offer its source, and the means to link the program again with a changed copy (section 6). So a
# packed game contains libexif only if it needs it, and then a second archive holds those things.

# Says whether any file in the folder is a JPEG with Exif data.
function(popkit_has_photographs folder result)
    set(${result} OFF PARENT_SCOPE)
    file(GLOB_RECURSE files "${folder}/*")
    foreach(file ${files})
        file(READ "${file}" start LIMIT 2 HEX)
        if(start STREQUAL ffd8)
            file(READ "${file}" bytes HEX)
            if(bytes MATCHES 457869660000) # "Exif", and two zero bytes
                set(${result} ON PARENT_SCOPE)
                return()
            endif()
        endif()
    endforeach()
endfunction()

# Gives the program its own copy of the one function in media/exif.cpp. The linker then takes neither
# that file nor libexif from their archives.
function(popkit_leave_out_libexif program)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${program}_without_libexif.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT [[
#include <string_view>
namespace pop { std::size_t exifOrientation(std::string_view) { return 0; } }
]])
    target_sources(${program} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

function(popkit_libexif_notice kit result)
    cmake_path(GET kit FILENAME name)
    set(${result} "This program uses libexif, which is copyright its authors, and is covered by the GNU Lesser General
Public License, version 2.1 or later. That licence is below. You may change this program for your own use,
and reverse engineer it to debug your changes. The source of libexif, and all that is needed to link this
program with a changed libexif, are in ${name}, which is offered wherever this program is.

" PARENT_SCOPE)
endfunction()

# Gives the commands that write the second archive.
function(popkit_relink_commands program title assets kit result)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    popkit_source(exif source)
    set(what ${program})
    if(EMSCRIPTEN)
        set(what ${program}_page --page ${program} "${title}" "${assets}")
    endif()
    set(${result} COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/relinkkit.py"
        "${CMAKE_MAKE_PROGRAM}" "${CMAKE_BINARY_DIR}" "${source}" "${kit}" ${what}
        COMMAND "${CMAKE_COMMAND}" -E echo
        "It reads photographs with libexif, whose licence says that you must also offer ${kit}" PARENT_SCOPE)
endfunction()
