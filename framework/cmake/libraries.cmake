# How Popkit gets a library: as a CMake package, or else by pkg-config, or else from its source.
# An installed PopkitConfig.cmake reads this file too.
include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")

if(CMAKE_CROSSCOMPILING)
    set(POPKIT_LIBRARIES source CACHE STRING "")
endif()
set(POPKIT_LIBRARIES auto CACHE STRING
    "Where libraries come from: system, source, or auto for the system's where it has them")

# Points PopkitLib::NAME at the system's copy of what popkit_need is after, and says if there is one.
function(popkit_find_on_system result)
    set(${result} OFF PARENT_SCOPE)
    set(target "")
    if(its_PACKAGE)
        find_package(${its_PACKAGE} CONFIG QUIET)
        if(TARGET ${its_TARGET})
            set(target ${its_TARGET})
        endif()
    endif()
    find_package(PkgConfig QUIET)
    if(NOT target AND its_MODULE AND PKG_CONFIG_FOUND)
        pkg_check_modules(POPKIT_${name} QUIET IMPORTED_TARGET GLOBAL ${its_MODULE})
        if(POPKIT_${name}_FOUND)
            set(target PkgConfig::POPKIT_${name})
            # SDL's own flags would take the console from a Windows program, and its main too.
            set_target_properties(${target} PROPERTIES INTERFACE_LINK_OPTIONS "" INTERFACE_COMPILE_OPTIONS "")
        endif()
    endif()
    if(NOT target AND NOT its_HEADERS_IN)
        return()
    endif()
    # Some packages have only headers, and no description; some leave out a part that Popkit uses.
    if(its_HEADER)
        set(hints "")
        if(target)
            get_target_property(hints ${target} INTERFACE_INCLUDE_DIRECTORIES)
        endif()
        find_path(its_folder NAMES ${its_HEADER} HINTS ${hints} PATH_SUFFIXES ${its_SUFFIXES} NO_CACHE)
        if(NOT its_folder)
            return()
        endif()
        target_include_directories(PopkitLib::${name} INTERFACE "${its_folder}")
    endif()
    target_link_libraries(PopkitLib::${name} INTERFACE ${target})
    set(${result} ON PARENT_SCOPE)
endfunction()

# Builds the library with its file in `recipes`, unless the cache has it for this compiler.
function(popkit_build name)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    popkit_source(${name} source)
    get_property(built GLOBAL PROPERTY popkit_built_libraries)
    list(FILTER built INCLUDE REGEX "^sdl$")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${here}/recipes/${name}.cmake")
    file(READ "${here}/recipes/${name}.cmake" recipe)
    file(READ "${here}/recipes/CMakeLists.txt" shared_recipe)
    string(MD5 version "${source} ${recipe} ${shared_recipe}")
    string(SUBSTRING ${version} 0 8 version)
    popkit_cache_folder(cache)
    set(prefix "${cache}/${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_CXX_COMPILER_ID}")
    string(APPEND prefix "${CMAKE_CXX_COMPILER_VERSION}/${name}-${version}")
    file(LOCK "${prefix}.lock" GUARD FUNCTION)
    if(NOT EXISTS "${prefix}/done")
        message(NOTICE "Building ${name} for ${CMAKE_SYSTEM_NAME}. This is done only once.")
        set(settings -DLIBRARY=${name} "-DPOPKIT_FROM_SOURCE=${built}" "-DCMAKE_INSTALL_PREFIX=${prefix}")
        foreach(setting TOOLCHAIN_FILE C_COMPILER CXX_COMPILER MAKE_PROGRAM)
            if(CMAKE_${setting})
                list(APPEND settings "-DCMAKE_${setting}=${CMAKE_${setting}}")
            endif()
        endforeach()
        file(REMOVE_RECURSE "${prefix}" "${prefix}.work")
        execute_process(COMMAND "${CMAKE_COMMAND}" -S "${here}/recipes" -B "${prefix}.work" -Wno-dev
            -G "${CMAKE_GENERATOR}" -DCMAKE_BUILD_TYPE=MinSizeRel ${settings}
            RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
        if(NOT failed)
            execute_process(COMMAND "${CMAKE_COMMAND}" --build "${prefix}.work" --target install
                RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
        endif()
        if(failed)
            file(WRITE "${prefix}.log" "${log}")
            message(FATAL_ERROR "Popkit could not build ${name}. The reason is in ${prefix}.log")
        endif()
        file(REMOVE_RECURSE "${prefix}.work")
        file(TOUCH "${prefix}/done")
    endif()
    include("${prefix}/cmake/built.cmake")
endfunction()

# Defines the target PopkitLib::NAME, and sets POPKIT_HAS_NAME.
#   PACKAGE, TARGET   the CMake package, with any least version, and its target
#   MODULE            the name for pkg-config
#   HEADER, SUFFIXES  a header that it must have, under any of these names, and where to look
#   HEADERS_IN        for a library that is only headers: their folder in its source
#   OPTIONAL          with POPKIT_LIBRARIES=system, it may be missing
function(popkit_need name)
    cmake_parse_arguments(PARSE_ARGV 1 its OPTIONAL "TARGET;MODULE;HEADERS_IN" "PACKAGE;HEADER;SUFFIXES")
    if(TARGET PopkitLib::${name})
        return()
    endif()
    add_library(PopkitLib::${name} INTERFACE IMPORTED GLOBAL)
    # A project that asks to see warnings from Popkit's headers still gets none from this library's.
    set_property(TARGET PopkitLib::${name} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
        "$<TARGET_PROPERTY:PopkitLib::${name},INTERFACE_INCLUDE_DIRECTORIES>")
    get_property(built GLOBAL PROPERTY popkit_built_libraries)
    set(found "")
    # The system's SDL_image and SDL_mixer would bring a second SDL with them.
    if(NOT POPKIT_LIBRARIES STREQUAL source AND NOT name IN_LIST POPKIT_FROM_SOURCE
            AND NOT (name MATCHES "^sdl_" AND "sdl" IN_LIST built))
        popkit_find_on_system(found)
        if(NOT found AND POPKIT_LIBRARIES STREQUAL system)
            if(its_OPTIONAL)
                return()
            endif()
            message(FATAL_ERROR "Popkit needs the library ${name}, which this system does not have.")
        endif()
    endif()

    set(POPKIT_HAS_${name} ON PARENT_SCOPE)
    if(found)
        return()
    elseif(its_HEADERS_IN)
        popkit_source(${name} source)
        target_include_directories(PopkitLib::${name} INTERFACE "${source}/${its_HEADERS_IN}")
    else()
        popkit_build(${name})
        target_link_libraries(PopkitLib::${name} INTERFACE PopkitBuilt::${name})
    endif()
    set_property(GLOBAL APPEND PROPERTY popkit_built_libraries ${name})
endfunction()

# A recipe needs this one too.
macro(popkit_need_sdl)
    popkit_need(sdl PACKAGE SDL2 2.0.18 TARGET SDL2::SDL2 MODULE sdl2>=2.0.18)
    set_property(TARGET PopkitLib::sdl PROPERTY INTERFACE_COMPILE_DEFINITIONS SDL_MAIN_HANDLED)
endmacro()
