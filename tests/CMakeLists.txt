# For a program that looks inside the framework.
function(popkit_inside_target target)
    popkit_own_target(${target} ${ARGN})
    popkit_use_private_headers(${target})
    target_link_libraries(${target} PRIVATE popkit_games PopkitLib::fmt PopkitLib::imgui
        PopkitLib::sdl_mixer PopkitLib::sdl PopkitLib::zlib)
    target_compile_definitions(${target} PRIVATE POPKIT_SOURCE="${PROJECT_SOURCE_DIR}"
        POPKIT_PROGRAM="$<TARGET_FILE:pop>")
endfunction()

popkit_sources_in(test_sources support base math input graphics assets core sprites forces critters
    levels game avatar listeners document session render platform ui mcp app testing course games exercises project fuzz soak mistakes)
list(APPEND test_sources released/released_test.cpp)
list(FILTER test_sources EXCLUDE REGEX "/(accidents|allocations|crashing|faulty|libfuzzer|main|rendezvous|scoring|steadytick|threadblock)\\.cpp$")

# Small programs that the tests run.
set(helpers "")
foreach(source testing/accidents.cpp testing/rendezvous.cpp session/crashing.cpp session/faulty.cpp
        app/scoring.cpp)
    cmake_path(GET source STEM helper)
    list(APPEND helpers ${helper})
    add_executable(${helper} EXCLUDE_FROM_ALL ${source})
    popkit_own_target(${helper})
    target_link_libraries(${helper} PRIVATE Popkit::test)
endforeach()
# These are built as a new project is, so that their crashes have files and lines.
foreach(helper accidents crashing)
    target_compile_options(${helper} PRIVATE -O1 -g)
endforeach()
# UBSan would stop this one before it could crash.
set_source_files_properties(session/crashing.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)

add_executable(steadytick EXCLUDE_FROM_ALL core/steadytick.cpp support/allocations.cpp)
popkit_own_target(steadytick)
target_link_libraries(steadytick PRIVATE Popkit::test)

add_library(threadblock MODULE EXCLUDE_FROM_ALL base/threadblock.cpp)
popkit_own_target(threadblock)
target_link_options(threadblock PRIVATE $<$<PLATFORM_ID:Windows>:-static>)

# These two are for `make fuzz` and `make soak`, which build them with the sanitizers.
add_executable(popkit_fuzz EXCLUDE_FROM_ALL fuzz/libfuzzer.cpp fuzz/maps.cpp fuzz/seeds.cpp
    fuzz/spoil.cpp fuzz/targets.cpp support/md2file.cpp support/menagerie.cpp)
target_link_options(popkit_fuzz PRIVATE -fsanitize=fuzzer)
add_executable(popkit_soak EXCLUDE_FROM_ALL soak/main.cpp soak/soak.cpp)
popkit_inside_target(popkit_fuzz)
popkit_inside_target(popkit_soak)

# For `make winners`.
add_executable(popkit_winners EXCLUDE_FROM_ALL winners/main.cpp)
popkit_inside_target(popkit_winners)
target_link_libraries(popkit_winners PRIVATE Popkit::test)

# This is for `make tiled`, which installs the Tiled editor.
if(NOT POPKIT_PORT)
    add_executable(popkit_tiled EXCLUDE_FROM_ALL tiled/pictures_test.cpp tiled/saved_test.cpp
        support/support.cpp)
    popkit_inside_target(popkit_tiled)
    target_link_libraries(popkit_tiled PRIVATE Popkit::test PopkitLib::pugixml)
    target_compile_definitions(popkit_tiled PRIVATE POPKIT_BUILD="${PROJECT_BINARY_DIR}")
endif()

add_subdirectory(bench)

add_executable(popkit_tests EXCLUDE_FROM_ALL ${test_sources})
popkit_inside_target(popkit_tests support/support.h)
target_link_libraries(popkit_tests PRIVATE Popkit::test)
target_compile_definitions(popkit_tests PRIVATE POPKIT_BUILD="${PROJECT_BINARY_DIR}"
    POPKIT_THREADBLOCK="$<TARGET_FILE:threadblock>")
# Tests are many and short, so optimising them would cost more time than it saved.
target_compile_options(popkit_tests PRIVATE -O0)
add_dependencies(popkit_tests pop starters lessons ${helpers} steadytick threadblock)

add_test(NAME build_popkit_tests
    COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target popkit_tests)
add_test(NAME popkit_tests COMMAND popkit_tests --quiet --jobs 2 --timeout 900 --memory 0)
set_tests_properties(build_popkit_tests PROPERTIES FIXTURES_SETUP built)
set_tests_properties(popkit_tests PROPERTIES FIXTURES_REQUIRED built)
