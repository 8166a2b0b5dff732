# The libraries that Popkit links. An installed PopkitConfig.cmake reads this file too.
find_package(glm REQUIRED)
if(NOT TARGET glm::glm) # older packages of GLM
    add_library(glm::glm INTERFACE IMPORTED)
    target_link_libraries(glm::glm INTERFACE glm)
endif()
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(POPKIT_SDL REQUIRED QUIET IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_mixer)
pkg_check_modules(POPKIT_ASSIMP REQUIRED QUIET IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(POPKIT_IMGUI REQUIRED QUIET IMPORTED_TARGET GLOBAL imgui stb)
# Only tests need CppUnit. Without it all else builds, and <popkit_test.h> says what is missing.
pkg_check_modules(POPKIT_CPPUNIT QUIET IMPORTED_TARGET GLOBAL cppunit)
if(NOT TARGET PkgConfig::POPKIT_CPPUNIT)
    add_library(PkgConfig::POPKIT_CPPUNIT INTERFACE IMPORTED GLOBAL)
endif()
