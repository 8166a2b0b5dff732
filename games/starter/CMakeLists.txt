cmake_minimum_required(VERSION 3.22)
project(Game CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # for your editor
include(popkit.cmake)

# Each .cpp file in this folder is part of the game, unless its name ends in _test.cpp.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *_test.cpp)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources main.cpp ${tests})
list(FILTER sources EXCLUDE REGEX "^\\.") # an editor's own files, such as .#game.cpp
list(FILTER tests EXCLUDE REGEX "^\\.")

# CMake wants a file in each target, even in a project that has only main.cpp.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
if(NOT sources)
    set(sources "${PROJECT_BINARY_DIR}/nothing.cpp")
endif()
if(NOT tests)
    set(tests "${PROJECT_BINARY_DIR}/nothing.cpp")
endif()

add_library(parts OBJECT ${sources})
target_link_libraries(parts PUBLIC Popkit::popkit)
target_compile_options(parts PUBLIC -Wall -Wextra -Woverloaded-virtual -Werror=return-type)
if(NOT POPKIT_PORT) # a game that is packed for other people needs no debug information
    target_compile_options(parts PUBLIC -g)
endif()
target_precompile_headers(parts PRIVATE <popkit.h>)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE parts)
target_precompile_headers(game REUSE_FROM parts)
popkit_pack(game TITLE "My game") # for make web, make windows and make dist

add_executable(tests ${tests})
target_link_libraries(tests PRIVATE parts Popkit::test)
target_precompile_headers(tests REUSE_FROM parts)
