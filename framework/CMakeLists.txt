find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/generated.cmake)
set(installed_headers "${CMAKE_INSTALL_INCLUDEDIR}/popkit")
set(common_headers <algorithm> <functional> <map> <memory> <optional> <span> <string> <variant>
    <vector> <fmt/core.h> <glm/geometric.hpp> <glm/mat4x4.hpp>)

# The simulation: base to document. It touches no clock, device or window.
popkit_sources_in(engine_sources base math input graphics assets core sprites forces critters game
    avatar ../listeners document)
add_library(popkit_engine STATIC ${engine_sources})
popkit_own_target(popkit_engine ${common_headers})
target_include_directories(popkit_engine PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/framework>"
    "$<INSTALL_INTERFACE:${installed_headers}>" "$<INSTALL_INTERFACE:${installed_headers}/framework>")
target_compile_features(popkit_engine PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so it would make replays differ between machines.
target_compile_options(popkit_engine PUBLIC -ffp-contract=off)
target_link_libraries(popkit_engine PUBLIC glm::glm
    PRIVATE fmt::fmt PkgConfig::POPKIT_SDL PkgConfig::POPKIT_ASSIMP
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(POPKIT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(popkit_engine PUBLIC ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(popkit_engine PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(popkit_engine PUBLIC ${sanitizers})
endif()

add_library(popkit_generated OBJECT "${generated}/src/gl.c" "${generated}/src/font.c")
target_include_directories(popkit_generated SYSTEM PUBLIC "${generated}/include")

popkit_sources_in(program_sources render app)
add_library(popkit STATIC ${program_sources})
popkit_own_target(popkit ${common_headers})
target_link_libraries(popkit PUBLIC popkit_engine
    PRIVATE $<BUILD_INTERFACE:popkit_generated> $<BUILD_INTERFACE:CLI11::CLI11> fmt::fmt
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads
            PkgConfig::POPKIT_IMGUI PkgConfig::POPKIT_SDL ${CMAKE_DL_LIBS})
target_compile_definitions(popkit PRIVATE POPKIT_VERSION="${PROJECT_VERSION}")

add_library(popkit_harness STATIC testing/assertions.cpp testing/play.cpp testing/runner.cpp)
popkit_own_target(popkit_harness)
target_link_libraries(popkit_harness PUBLIC popkit PkgConfig::POPKIT_CPPUNIT PRIVATE fmt::fmt)

add_library(popkit_test STATIC testing/main.cpp)
popkit_own_target(popkit_test)
target_link_libraries(popkit_test PUBLIC popkit_harness)

add_library(popkit_book INTERFACE)
target_link_libraries(popkit_book INTERFACE popkit)
target_include_directories(popkit_book INTERFACE
    "$<BUILD_INTERFACE:${generated}/book>" "$<INSTALL_INTERFACE:${installed_headers}/book>")

add_library(Popkit::popkit ALIAS popkit)
foreach(part engine harness test book)
    set_target_properties(popkit_${part} PROPERTIES EXPORT_NAME ${part})
endforeach()
add_library(Popkit::test ALIAS popkit_test)
add_library(Popkit::book ALIAS popkit_book)

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Popkit")
write_basic_package_version_file(PopkitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS popkit_engine popkit popkit_harness popkit_test popkit_book EXPORT PopkitTargets)
install(EXPORT PopkitTargets NAMESPACE Popkit:: DESTINATION "${package_folder}")
install(FILES cmake/PopkitConfig.cmake cmake/dependencies.cmake
    "${CMAKE_CURRENT_BINARY_DIR}/PopkitConfigVersion.cmake" DESTINATION "${package_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/framework" "${PROJECT_SOURCE_DIR}/listeners" "${generated}/book"
    DESTINATION "${installed_headers}" FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp"
    PATTERN internal EXCLUDE PATTERN cmake EXCLUDE PATTERN render EXCLUDE)
