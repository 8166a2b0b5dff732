# `make bench` installs the peers. Without them there is no benchmark, and all else still builds.
if(POPKIT_PORT)
    return()
endif()
find_package(PkgConfig QUIET)
find_library(POPKIT_CHIPMUNK chipmunk)
find_package(box2d QUIET)
pkg_check_modules(POPKIT_BULLET QUIET IMPORTED_TARGET bullet)
if(NOT POPKIT_CHIPMUNK OR NOT box2d_FOUND OR NOT POPKIT_BULLET_FOUND)
    return()
endif()

popkit_sources_in(bench_sources .)
add_executable(popkit_bench EXCLUDE_FROM_ALL ${bench_sources} ../support/allocations.cpp
    ../support/md2file.cpp)
popkit_inside_target(popkit_bench)
target_link_libraries(popkit_bench PRIVATE popkit_harness ${POPKIT_CHIPMUNK} box2d::box2d
    PkgConfig::POPKIT_BULLET)
add_dependencies(popkit_bench pop)
