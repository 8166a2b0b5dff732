# `make bench` installs the peers. Without them there is no benchmark, and all else still builds.
find_library(POPKIT_CHIPMUNK chipmunk)
find_package(box2d QUIET)
pkg_check_modules(POPKIT_BULLET QUIET IMPORTED_TARGET bullet)
if(NOT POPKIT_CHIPMUNK OR NOT box2d_FOUND OR NOT POPKIT_BULLET_FOUND)
    return()
endif()

popkit_sources_in(bench_sources .)
add_executable(popkit_bench EXCLUDE_FROM_ALL ${bench_sources} ../support/allocations.cpp
    ../support/md2file.cpp)
popkit_own_target(popkit_bench)
target_link_libraries(popkit_bench PRIVATE popkit_games popkit_harness fmt::fmt PkgConfig::POPKIT_SDL
    PkgConfig::POPKIT_IMGUI nlohmann_json::nlohmann_json ${POPKIT_CHIPMUNK} box2d::box2d PkgConfig::POPKIT_BULLET)
target_include_directories(popkit_bench SYSTEM PRIVATE
    $<TARGET_PROPERTY:popkit_generated,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(popkit_bench PRIVATE
    POPKIT_SOURCE="${PROJECT_SOURCE_DIR}" POPKIT_PROGRAM="$<TARGET_FILE:pop>")
add_dependencies(popkit_bench pop)
