# Packing a game for other people. An installed PopkitConfig.cmake reads this file too.
include("${CMAKE_CURRENT_LIST_DIR}/lgpl.cmake")

# Gives the licences of all that is linked into a packed program, as one text. That never
# includes libbacktrace: see backtrace.cmake. Any further arguments name more libraries.
function(popkit_notices result)
    set(text "This program is made with Popkit. It contains the following work of others.\n")
    set(names sdl sdl_image sdl_mixer assimp imgui glm fmt pugixml zlib harfbuzz cli11 json stb font ${ARGN})
    if(NOT EMSCRIPTEN)
        list(APPEND names glad)
    endif()
    foreach(name ${names})
        popkit_source(${name} source)
        get_property(pin GLOBAL PROPERTY popkit_pin_${name})
        list(POP_FRONT pin package url tag)
        string(REGEX REPLACE "/raw/.*" ": the Play font" url "${url}")
        foreach(file ${pin})
            file(READ "${source}/${file}" licence)
            string(APPEND text "\n\n======== ${url} (${file}) ========\n\n${licence}")
        endforeach()
    endforeach()

    # The compiler's own run-time libraries are linked in too, and each system keeps their notices
    # in its own place.
    set(runtime "")
    if(EMSCRIPTEN)
        file(GLOB runtime /usr/share/doc/emscripten/copyright "${EMSCRIPTEN_ROOT_PATH}/LICENSE"
            "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
    elseif(WIN32)
        cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH tools)
        file(GLOB runtime "${tools}/../share/doc/mingw-w64-common/copyright"
            "${tools}/../share/licenses/crt/*" "${tools}/../share/licenses/*winpthreads*/COPYING")
    endif()
    foreach(file ${runtime})
        file(READ "${file}" licence)
        string(APPEND text "\n\n======== The compiler's run-time libraries ========\n\n${licence}")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Adds a source file that tells Popkit, before main, that the program is for players.
function(popkit_mark_as_packed program title keeps_menus)
    string(TOLOWER ${keeps_menus} keeps_menus)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${program}_packed.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
namespace pop { bool markAsPacked(const char* title, bool keepsMenus); }
extern const bool popkitIsPacked = pop::markAsPacked(R"popkit(@title@)popkit", @keeps_menus@);
]])
    target_sources(${program} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Gives an .exe its icon. Windows takes a PNG file as it is, beside a directory that describes it.
function(popkit_add_windows_icon program png)
    file(READ "${png}" header LIMIT 24 HEX)
    if(NOT header MATCHES "^89504e47.*(........)(........)$")
        message(FATAL_ERROR "${png} is not a PNG file. Save it again as one.")
    endif()
    math(EXPR width "0x${CMAKE_MATCH_1}")
    math(EXPR height "0x${CMAKE_MATCH_2}")
    set(sides 0) # a byte for each side; 0 means 256 or more
    if(width LESS 256 AND height LESS 256)
        math(EXPR sides "${width} + 256 * ${height}")
    endif()
    file(SIZE "${png}" bytes)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${program}_icon.rc")
    # Resource type 3 is an icon, and type 14 is a directory of icons.
    file(CONFIGURE OUTPUT "${script}" CONTENT
        "1 3 \"${png}\"\n1 14 { 0, 1, 1, ${sides}, 0, 1, 32, ${bytes}L, 1 }\n")
    target_sources(${program} PRIVATE "${script}")
    set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${png}")
endfunction()

# Links the program again for a browser, and gives the commands that put it in the named page.
function(popkit_page_commands program title assets page result)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    add_executable(${program}_page EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${program}>)
    target_link_libraries(${program}_page PRIVATE ${libraries})
    set_target_properties(${program}_page PROPERTIES POPKIT_PAGE ON LINKER_LANGUAGE CXX)
    set(${result} COMMAND node "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web/pack.js" ${program} "${title}"
        $<TARGET_FILE:${program}_page> "${assets}" NOTICES.txt ${page}
        COMMAND "${CMAKE_COMMAND}" -E copy ${page} "${CMAKE_BINARY_DIR}" PARENT_SCOPE)
endfunction()

# popkit_pack(PROGRAM) adds the targets pack_web, pack_windows and pack_dist. Each builds the project
# again in a folder of its own, and makes an archive of the program and its assets.
#   TITLE   the name of its window or its page
#   MENUS   keeps Popkit's menu bar, status bar and tools
#   ASSETS  the folder to pack as `assets`; the default is the project's own
#   INTO    where the archive goes; the default is the project's folder
function(popkit_pack program)
    cmake_parse_arguments(PARSE_ARGV 1 its MENUS "TITLE;ASSETS;INTO" "")
    if(NOT POPKIT_PORT)
        foreach(port web windows dist)
            add_custom_target(pack_${port} USES_TERMINAL VERBATIM
                COMMAND sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/port.sh" ${port} "${CMAKE_SOURCE_DIR}"
                "${CMAKE_BINARY_DIR}/${port}" "-DPOPKIT=${POPKIT}" "-DPopkit_DIR=${Popkit_DIR}")
        endforeach()
        return()
    endif()
    popkit_mark_as_packed(${program} "${its_TITLE}" ${its_MENUS})
    if(NOT its_TITLE)
        set(its_TITLE ${program})
    endif()
    if(NOT its_INTO)
        set(its_INTO "${PROJECT_SOURCE_DIR}")
    endif()
    set(assets "${PROJECT_SOURCE_DIR}/assets")
    if(its_ASSETS)
        get_filename_component(assets "${its_ASSETS}" ABSOLUTE)
    endif()
    if(WIN32 AND EXISTS "${assets}/icon.png")
        popkit_add_windows_icon(${program} "${assets}/icon.png")
    endif()
    set(stage "${CMAKE_BINARY_DIR}/packed")
    popkit_has_photographs("${assets}" needs_libexif)
    set(kit "${its_INTO}/${program}-${POPKIT_PORT}-relink.zip")
    if(needs_libexif)
        popkit_notices(notices exif)
        popkit_libexif_notice("${kit}" lgpl_notice)
        string(PREPEND notices "${lgpl_notice}")
    else()
        popkit_notices(notices)
        popkit_leave_out_libexif(${program})
    endif()
    file(WRITE "${stage}/NOTICES.txt" "${notices}")

    set(cmake "${CMAKE_COMMAND}" -E)
    set(archive "${its_INTO}/${program}-${POPKIT_PORT}.zip")
    set(format cf "${archive}" --format=zip)
    if(EMSCRIPTEN)
        popkit_page_commands(${program} "${its_TITLE}" "${assets}" index.html commands)
        set(contents index.html NOTICES.txt) # itch.io wants index.html at the top
        set(also " To try it, open ${CMAKE_BINARY_DIR}/index.html")
    else()
        set(contents ${program})
        set(commands COMMAND ${cmake} rm -rf ${program} COMMAND ${cmake} make_directory ${program}
            COMMAND ${cmake} copy $<TARGET_FILE:${program}> NOTICES.txt ${program}
            COMMAND "${CMAKE_STRIP}" ${program}/$<TARGET_FILE_NAME:${program}>)
        if(EXISTS "${assets}")
            list(APPEND commands COMMAND ${cmake} copy_directory "${assets}" ${program}/assets)
        endif()
        if(NOT WIN32)
            set(archive "${its_INTO}/${program}.tar.gz")
            set(format czf "${archive}")
        endif()
    endif()
    if(needs_libexif)
        popkit_relink_commands(${program} "${its_TITLE}" "${assets}" "${kit}" kit_commands)
    else()
        set(kit_commands COMMAND ${cmake} rm -f "${kit}")
    endif()
    add_custom_target(pack ${commands} COMMAND ${cmake} tar ${format} ${contents}
        COMMAND ${cmake} echo "It is packed in ${archive}.${also}" ${kit_commands}
        DEPENDS ${program} WORKING_DIRECTORY "${stage}" VERBATIM)
endfunction()
