# Where each library's source comes from, when the system does not have the library. It is fetched
# once, into a cache that all projects and platforms share.
include_guard(GLOBAL)

# popkit_pin(NAME, Debian's source package, the repository, its tag, the files with its licence...)
function(popkit_pin name)
    set_property(GLOBAL PROPERTY popkit_pin_${name} ${ARGN})
endfunction()

set(hub https://github.com)
popkit_pin(sdl libsdl2 ${hub}/libsdl-org/SDL release-2.26.5 LICENSE.txt)
popkit_pin(sdl_image libsdl2-image ${hub}/libsdl-org/SDL_image release-2.6.3 LICENSE.txt)
popkit_pin(sdl_mixer libsdl2-mixer ${hub}/libsdl-org/SDL_mixer release-2.6.2 LICENSE.txt)
popkit_pin(assimp assimp ${hub}/assimp/assimp v5.2.5 LICENSE contrib/rapidjson/license.txt)
popkit_pin(imgui imgui ${hub}/ocornut/imgui v1.86 LICENSE.txt)
popkit_pin(glm glm ${hub}/g-truc/glm 0.9.9.8 copying.txt)
popkit_pin(fmt fmtlib ${hub}/fmtlib/fmt 9.1.0 LICENSE.rst)
popkit_pin(pugixml pugixml ${hub}/zeux/pugixml v1.13 LICENSE.md)
popkit_pin(zlib zlib ${hub}/madler/zlib v1.2.13 LICENSE)
popkit_pin(harfbuzz harfbuzz ${hub}/harfbuzz/harfbuzz 6.0.0 COPYING)
popkit_pin(exif libexif ${hub}/libexif/libexif v0.6.24 COPYING)
popkit_pin(cli11 cli11 ${hub}/CLIUtils/CLI11 v2.1.2 LICENSE)
popkit_pin(json nlohmann-json3 ${hub}/nlohmann/json v3.11.2 LICENSE.MIT)
popkit_pin(stb libstb ${hub}/nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 LICENSE)
popkit_pin(cppunit cppunit https://git.libreoffice.org/cppunit cppunit-1.15.1 COPYING)
popkit_pin(chipmunk chipmunk ${hub}/slembcke/Chipmunk2D Chipmunk-7.0.3 LICENSE.txt) # for the benchmark
popkit_pin(glad python-glad ${hub}/Dav1dde/glad v2.0.2 LICENSE)
popkit_pin(jinja jinja2 ${hub}/pallets/jinja 3.1.2 LICENSE.rst)
popkit_pin(markupsafe markupsafe ${hub}/pallets/markupsafe 2.1.2 LICENSE.rst)
# The font's repository has a thousand others, so only its own files are fetched.
popkit_pin(font fonts-play ${hub}/google/fonts/raw/90abd17b4f97671435798b6147b698aa9087612f/ofl/play
    files OFL.txt)

function(popkit_cache_folder result)
    if(DEFINED ENV{XDG_CACHE_HOME})
        set(folder "$ENV{XDG_CACHE_HOME}")
    elseif(DEFINED ENV{LOCALAPPDATA})
        set(folder "$ENV{LOCALAPPDATA}")
    else()
        set(folder "$ENV{HOME}/.cache")
    endif()
    file(TO_CMAKE_PATH "${folder}/popkit" folder)
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# The pinned versions are Debian 12's, so a Debian machine can take them from its own mirror. The
# lists are private, and the machine's set-up is not changed. If it fails, the folder is not made.
function(popkit_fetch_from_debian package folder)
    find_program(apt apt-get NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT apt)
        return()
    endif()
    execute_process(COMMAND "${apt}" indextargets --format "$(REPO_URI)" "Label: Debian"
        OUTPUT_VARIABLE mirror ERROR_QUIET)
    string(REGEX MATCH "[^\n]+" mirror "${mirror}")
    if(NOT mirror)
        return()
    endif()
    cmake_path(REPLACE_FILENAME folder apt OUTPUT_VARIABLE lists)
    file(MAKE_DIRECTORY "${lists}/partial" "${lists}/none" "${folder}.part")
    file(WRITE "${lists}.list"
        "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} bookworm main\n")
    set(apt "${apt}" -qq -o "Dir::Etc::SourceList=${lists}.list" -o "Dir::Etc::SourceParts=${lists}/none"
        -o "Dir::State::Lists=${lists}" -o "Dir::Cache=${lists}/none")
    execute_process(COMMAND ${apt} update OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND ${apt} source --tar-only --download-only ${package}
        WORKING_DIRECTORY "${folder}.part" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    file(GLOB archive "${folder}.part/*.orig.tar.?z" "${folder}.part/*.orig.tar.bz2")
    if(NOT failed AND archive)
        file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${folder}.part/unpacked")
        file(GLOB top "${folder}.part/unpacked/*")
        file(RENAME "${top}" "${folder}")
    endif()
endfunction()

function(popkit_fetch_from_repository url tag folder)
    if(tag STREQUAL files)
        foreach(name Play-Regular.ttf OFL.txt)
            file(DOWNLOAD "${url}/${name}" "${folder}.part/source/${name}" TLS_VERIFY ON STATUS status)
            if(NOT status MATCHES "^0;")
                message(FATAL_ERROR "Popkit could not download ${url}/${name}: ${status}")
            endif()
        endforeach()
    else()
        string(LENGTH "${tag}" length)
        string(COMPARE NOTEQUAL ${length} 40 is_tag) # git makes no shallow copy of a bare commit
        include(FetchContent)
        FetchContent_Populate(popkit_source QUIET GIT_REPOSITORY "${url}" GIT_TAG ${tag}
            GIT_SHALLOW ${is_tag} GIT_SUBMODULES_RECURSE OFF GIT_CONFIG submodule.active=none
            SOURCE_DIR "${folder}.part/source" SUBBUILD_DIR "${folder}.part/work"
            BINARY_DIR "${folder}.part/unused")
    endif()
    file(RENAME "${folder}.part/source" "${folder}")
endfunction()

# Gives the folder with the library's source, and fetches it if need be.
function(popkit_source name result)
    get_property(pin GLOBAL PROPERTY popkit_pin_${name})
    list(POP_FRONT pin package url tag)
    popkit_cache_folder(cache)
    set(folder "${cache}/sources/${name}-${tag}")
    set(${result} "${folder}" PARENT_SCOPE)
    file(LOCK "${cache}/sources/lock" GUARD FUNCTION)
    if(EXISTS "${folder}")
        return()
    endif()
    message(NOTICE "Fetching the source of ${name} into ${cache}.")
    file(REMOVE_RECURSE "${folder}.part")
    popkit_fetch_from_debian(${package} "${folder}")
    if(NOT EXISTS "${folder}")
        popkit_fetch_from_repository("${url}" ${tag} "${folder}")
    endif()
    file(REMOVE_RECURSE "${folder}.part")
endfunction()
