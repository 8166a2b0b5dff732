# How other projects get Popkit: from an installation, from this build folder, or from a .deb.
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/PopkitConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion)
install(TARGETS popkit_simulation popkit_media popkit_engine popkit popkit_harness popkit_test popkit_book
    EXPORT PopkitTargets OBJECTS DESTINATION "${CMAKE_INSTALL_LIBDIR}/popkit")
install(EXPORT PopkitTargets NAMESPACE Popkit:: DESTINATION "${package_folder}")
install(FILES cmake/PopkitConfig.cmake cmake/dependencies.cmake
    "${PROJECT_BINARY_DIR}/PopkitConfigVersion.cmake" DESTINATION "${package_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/framework" "${PROJECT_SOURCE_DIR}/listeners" "${generated}/book"
    DESTINATION "${installed_headers}" FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp"
    REGEX "/(internal|cmake|media|session|render|platform|ui|mcp)$" EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${CMAKE_INSTALL_DATADIR}/popkit")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/games/lessons" "${PROJECT_SOURCE_DIR}/games/assignments"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/popkit/games")

export(EXPORT PopkitTargets NAMESPACE Popkit:: FILE "${PROJECT_BINARY_DIR}/PopkitTargets.cmake")
foreach(name PopkitConfig dependencies)
    configure_file("cmake/${name}.cmake" "${PROJECT_BINARY_DIR}" COPYONLY)
endforeach()

# The package needs all that builds a student's game, and none of what is only built into Popkit.
file(STRINGS cmake/packages.txt packages REGEX "^build ")
list(TRANSFORM packages REPLACE "^build +([^ ]+).*" "\\1")
list(REMOVE_ITEM packages libcli11-dev nlohmann-json3-dev python3-glad fonts-play)
list(JOIN packages ", " packages)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME popkit)
set(CPACK_PACKAGE_CONTACT "The Popkit project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A C++20 framework for teaching game programming")
set(CPACK_PACKAGE_DESCRIPTION "The libraries, the sample games, and the pop program.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "make, ${packages}")
set(CPACK_STRIP_FILES ON)
include(CPack)
