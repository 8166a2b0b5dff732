# How other projects get Popkit: from an installation, from this build folder, or from a .deb.
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/PopkitConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(TARGETS popkit_simulation popkit_media popkit_engine popkit popkit_harness popkit_test popkit_book
    EXPORT PopkitTargets OBJECTS DESTINATION "${CMAKE_INSTALL_LIBDIR}/popkit")
install(EXPORT PopkitTargets NAMESPACE Popkit:: DESTINATION "${package_folder}")
install(FILES "${generated}/PopkitConfig.cmake"
    "${PROJECT_BINARY_DIR}/PopkitConfigVersion.cmake" DESTINATION "${package_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/framework" "${PROJECT_SOURCE_DIR}/listeners" "${generated}/book"
    DESTINATION "${installed_headers}" FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp"
    REGEX "/(internal|cmake|media|session|render|platform|ui|mcp|web)$" EXCLUDE)
# A game for the web, for Windows or for another Linux is built from this. It is laid out as the
# checkout is, so that the manual's links work.
install(FILES "${PROJECT_SOURCE_DIR}/CMakeLists.txt" DESTINATION "${data_folder}")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${data_folder}" OPTIONAL)
install(FILES "${PROJECT_SOURCE_DIR}/tests/released/README.md" DESTINATION "${data_folder}/tests/released" OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/tests/exercises" DESTINATION "${data_folder}/tests" OPTIONAL)
foreach(folder framework listeners games docs)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${data_folder}" USE_SOURCE_PERMISSIONS)
endforeach()
# The reference is made from the headers as they are installed, so that it is never out of date.
if(PROJECT_IS_TOP_LEVEL)
    install(CODE "set(data_folder [[${data_folder}]])")
    install(SCRIPT cmake/reference.cmake)
endif()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/popkit-source.txt" CONTENT "${PROJECT_SOURCE_DIR}")

export(EXPORT PopkitTargets NAMESPACE Popkit:: FILE "${PROJECT_BINARY_DIR}/PopkitTargets.cmake")
get_property(built_libraries GLOBAL PROPERTY popkit_built_libraries)
set(backtrace_folder "")
if(POPKIT_BACKTRACE_LIBRARY AND POPKIT_BACKTRACE_HEADER)
    cmake_path(GET POPKIT_BACKTRACE_LIBRARY PARENT_PATH backtrace_folder)
endif()
set(popkit_source "${PROJECT_SOURCE_DIR}")
configure_file(cmake/PopkitConfig.cmake "${PROJECT_BINARY_DIR}" @ONLY)
file(RELATIVE_PATH popkit_source "/${package_folder}" "/${data_folder}")
configure_file(cmake/PopkitConfig.cmake "${generated}" @ONLY)

# The package needs all that builds a student's game, and none of what is only built into Popkit.
file(STRINGS cmake/packages.txt packages REGEX "^(tools|build) ")
list(TRANSFORM packages REPLACE "^[a-z]+ +([^ ]+).*" "\\1")
set(built_in libcli11-dev nlohmann-json3-dev libstb-dev python3-glad fonts-play)
list(REMOVE_ITEM packages ${built_in} .)
foreach(package ${built_in} libimgui-dev libglm-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/popkit/notices" RENAME ${package}.txt)
endforeach()
# Debian's libbacktrace is part of g++, and so is its notice.
if(backtrace_folder MATCHES "/gcc/[^/]+/([0-9]+)$")
    install(FILES /usr/share/doc/gcc-${CMAKE_MATCH_1}-base/copyright OPTIONAL
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/popkit/notices" RENAME libbacktrace.txt)
endif()
# dpkg works out the versions of the shared libraries. Dear ImGui is static, and changes with each.
if(POPKIT_imgui_VERSION)
    list(APPEND packages "libimgui-dev (>= ${POPKIT_imgui_VERSION})" "libimgui-dev (<< ${POPKIT_imgui_VERSION}.0)")
endif()
# Marking works without its programs, and not every release of Debian has them.
file(STRINGS cmake/packages.txt optional REGEX "^marking ")
list(TRANSFORM optional REPLACE "^[a-z]+ +([^ ]+).*" "\\1")
list(JOIN optional ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN packages ", " packages)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME popkit)
set(CPACK_PACKAGE_CONTACT "The Popkit project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A C++20 framework for teaching game programming")
set(CPACK_PACKAGE_DESCRIPTION "The libraries, the sample games, and the pop program.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${packages}")
set(CPACK_STRIP_FILES ON)
include(CPack)
