# Settings for Popkit's own targets. None of them reaches a project that uses Popkit.
function(popkit_own_target target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${POPKIT_WERROR}>:-Werror>)
    if(POPKIT_PRECOMPILE AND ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Every .cpp file under the folders, which are relative to the calling CMakeLists.txt.
function(popkit_sources_in result)
    list(TRANSFORM ARGN APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(${result} ${sources} PARENT_SCOPE)
endfunction()
