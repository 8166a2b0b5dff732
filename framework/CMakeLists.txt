find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/generated.cmake)
set(installed_headers "${CMAKE_INSTALL_INCLUDEDIR}/popkit")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Popkit")
set(common_headers <algorithm> <functional> <map> <memory> <optional> <span> <string> <variant>
    <vector> <fmt/core.h> <glm/geometric.hpp> <glm/mat4x4.hpp>)
# These are only headers, and only Popkit's sources include them, so its users need neither.
set(private_headers $<TARGET_PROPERTY:CLI11::CLI11,INTERFACE_INCLUDE_DIRECTORIES>
    $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES> "${generated}/include")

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
# Nothing reads errno after sqrt, so it can be a single instruction.
target_compile_options(popkit_engine PRIVATE -fno-math-errno)
target_link_libraries(popkit_engine PUBLIC glm::glm
    PRIVATE fmt::fmt PkgConfig::POPKIT_SDL PkgConfig::POPKIT_ASSIMP)
if(POPKIT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(popkit_engine PUBLIC ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(popkit_engine PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(popkit_engine PUBLIC ${sanitizers})
endif()

add_library(popkit_generated OBJECT "${generated}/src/gl.c" "${generated}/src/font.c"
    "${generated}/src/starter.c")
target_include_directories(popkit_generated SYSTEM PUBLIC "${generated}/include")

popkit_sources_in(program_sources render app)
add_library(popkit STATIC ${program_sources} $<TARGET_OBJECTS:popkit_generated>)
add_dependencies(popkit popkit_generated)
popkit_own_target(popkit ${common_headers})
target_link_libraries(popkit PUBLIC popkit_engine
    PRIVATE fmt::fmt Threads::Threads PkgConfig::POPKIT_IMGUI PkgConfig::POPKIT_SDL ${CMAKE_DL_LIBS})
target_compile_definitions(popkit PRIVATE POPKIT_VERSION="${PROJECT_VERSION}"
    POPKIT_PACKAGE_FOLDER="${package_folder}")

popkit_sources_in(harness_sources testing)
list(FILTER harness_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(popkit_harness STATIC ${harness_sources})
add_dependencies(popkit_harness popkit_generated)
popkit_own_target(popkit_harness ${common_headers})
target_link_libraries(popkit_harness PUBLIC popkit PkgConfig::POPKIT_CPPUNIT
    PRIVATE fmt::fmt PkgConfig::POPKIT_IMGUI PkgConfig::POPKIT_SDL)

add_library(popkit_test STATIC testing/main.cpp)
popkit_own_target(popkit_test)
target_link_libraries(popkit_test PUBLIC popkit_harness)

add_library(popkit_book INTERFACE)
target_link_libraries(popkit_book INTERFACE popkit)
target_include_directories(popkit_book INTERFACE
    "$<BUILD_INTERFACE:${generated}/book>" "$<INSTALL_INTERFACE:${installed_headers}/book>")

foreach(target popkit_engine popkit popkit_harness)
    target_include_directories(${target} SYSTEM PRIVATE ${private_headers})
endforeach()
if(POPKIT_COVERAGE)
    foreach(target popkit_engine popkit popkit_harness)
        target_compile_options(${target} PRIVATE --coverage)
    endforeach()
    target_compile_definitions(popkit_engine PRIVATE POPKIT_COVERAGE)
    target_link_options(popkit_engine PUBLIC --coverage)
endif()
foreach(part engine harness test book)
    set_target_properties(popkit_${part} PROPERTIES EXPORT_NAME ${part})
endforeach()
add_library(Popkit::popkit ALIAS popkit)
add_library(Popkit::test ALIAS popkit_test)
add_library(Popkit::book ALIAS popkit_book)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
endif()
