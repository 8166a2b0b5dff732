# The libraries that Popkit links. An installed PopkitConfig.cmake reads this file too.
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")

if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
elseif(NOT TARGET Threads::Threads)
    add_library(Threads::Threads INTERFACE IMPORTED)
endif()
popkit_need(glm PACKAGE glm TARGET glm::glm MODULE glm HEADER glm/vec3.hpp HEADERS_IN .)
popkit_need(fmt PACKAGE fmt 8 TARGET fmt::fmt MODULE fmt>=8)
popkit_need_sdl()
popkit_need(sdl_image PACKAGE SDL2_image TARGET SDL2_image::SDL2_image MODULE SDL2_image)
popkit_need(sdl_mixer PACKAGE SDL2_mixer TARGET SDL2_mixer::SDL2_mixer MODULE SDL2_mixer)
popkit_need(assimp PACKAGE assimp TARGET assimp::assimp MODULE assimp>=5)
popkit_need(imgui PACKAGE imgui TARGET imgui::imgui MODULE imgui>=1.86
    HEADER imgui_impl_sdl2.h imgui_impl_sdl.h SUFFIXES backends imgui/backends)
include("${CMAKE_CURRENT_LIST_DIR}/backtrace.cmake")

# Only marking needs libarchive, and a packed game never marks.
if(NOT TARGET PopkitLib::archive)
    add_library(PopkitLib::archive INTERFACE IMPORTED GLOBAL)
    if(NOT POPKIT_LIBRARIES STREQUAL source)
        find_package(LibArchive QUIET)
    endif()
    if(LibArchive_FOUND)
        target_link_libraries(PopkitLib::archive INTERFACE ${LibArchive_LIBRARIES})
        target_include_directories(PopkitLib::archive INTERFACE ${LibArchive_INCLUDE_DIRS})
        target_compile_definitions(PopkitLib::archive INTERFACE POPKIT_HAS_LIBARCHIVE)
    endif()
endif()

# Only tests need CppUnit. Without it all else builds, and <popkit_test.h> says what is missing.
if(EMSCRIPTEN)
    if(NOT TARGET PopkitLib::cppunit)
        add_library(PopkitLib::cppunit INTERFACE IMPORTED GLOBAL)
    endif()
else()
    popkit_need(cppunit MODULE cppunit OPTIONAL)
endif()
