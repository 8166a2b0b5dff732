# What find_package(Popkit) reads.
get_filename_component(popkit_source "@popkit_source@" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_LIST_DIR}")
if(TARGET Popkit::popkit)
    return()
endif()

# For another platform, or for a packed game, Popkit is built again from the source that came with it.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "@CMAKE_SYSTEM_NAME@"
        OR (POPKIT_LIBRARIES STREQUAL "source" AND NOT "@POPKIT_LIBRARIES@" STREQUAL "source"))
    add_subdirectory("${popkit_source}" "${CMAKE_BINARY_DIR}/popkit" EXCLUDE_FROM_ALL)
    return()
endif()

# It must be linked with the same libraries that it was compiled with.
function(popkit_find_libraries)
    set(POPKIT_LIBRARIES system)
    set(POPKIT_FROM_SOURCE "@built_libraries@")
    set(popkit_backtrace_folder "@backtrace_folder@") # empty if it was compiled without libbacktrace
    include("${popkit_source}/framework/cmake/dependencies.cmake")
endfunction()
popkit_find_libraries()
include("${popkit_source}/framework/cmake/pack.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PopkitTargets.cmake")
