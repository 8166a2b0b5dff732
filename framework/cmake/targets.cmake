# Settings for Popkit's own targets. None of them reaches a project that uses Popkit. Any further
# arguments are headers to precompile.
function(popkit_own_target target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${POPKIT_WERROR}>:-Werror>)
    # With more memory, g++ collects its garbage less often.
    if(POPKIT_LOW_MEMORY)
        set(garbage --param=ggc-min-heapsize=65536 --param=ggc-min-expand=20)
    else()
        set(garbage --param=ggc-min-heapsize=524288)
    endif()
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:${garbage}>")
    if(POPKIT_PRECOMPILE AND ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()

    # Most of a file's time goes on its headers, so each folder is compiled as one file.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${POPKIT_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
        string(REGEX MATCH "document/internal|course/internal/[a-z]+/|[a-z0-9]+" folder "${path}")
        string(MAKE_C_IDENTIFIER ${folder} folder)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

# Every .cpp file under the folders, which are relative to the calling CMakeLists.txt.
function(popkit_sources_in result)
    list(TRANSFORM ARGN APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(${result} ${sources} PARENT_SCOPE)
endfunction()
