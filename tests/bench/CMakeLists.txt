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

# Debian's Chipmunk has its assertions on, so `make bench` builds it afresh, as its authors would.
set(chipmunk "${POPKIT_CHIPMUNK}")
if(POPKIT_BENCH)
    popkit_source(chipmunk source)
    file(GLOB files "${source}/src/*.c")
    list(FILTER files EXCLUDE REGEX "cpHastySpace") # its solver for several threads
    set(chipmunk fast_chipmunk)
    add_library(${chipmunk} STATIC EXCLUDE_FROM_ALL ${files})
    target_include_directories(${chipmunk} SYSTEM PUBLIC "${source}/include")
    target_compile_options(${chipmunk} PRIVATE -O3 -ffast-math -DNDEBUG -w)
endif()

popkit_sources_in(bench_sources .)
list(FILTER bench_sources EXCLUDE REGEX /alone/)
add_executable(popkit_bench EXCLUDE_FROM_ALL ${bench_sources} ../support/allocations.cpp
    ../support/md2file.cpp)
popkit_inside_target(popkit_bench)
set_source_files_properties(${bench_sources} PROPERTIES UNITY_GROUP bench)
target_link_libraries(popkit_bench PRIVATE popkit_harness ${chipmunk} box2d::box2d
    PkgConfig::POPKIT_BULLET)
add_dependencies(popkit_bench pop)
