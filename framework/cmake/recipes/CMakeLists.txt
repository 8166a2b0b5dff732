# Builds one LIBRARY from source, as a static library of that name, with only what Popkit uses of it.
cmake_minimum_required(VERSION 3.22)
project(Recipe C CXX)
include(../libraries.cmake)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-w -ffp-contract=off)
if(EMSCRIPTEN)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions>)
elseif(NOT WIN32)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

popkit_source(${LIBRARY} source)
set(target ${LIBRARY})
include(${LIBRARY}.cmake)
install(TARGETS ${target} EXPORT built)
install(EXPORT built NAMESPACE PopkitBuilt:: DESTINATION cmake)
