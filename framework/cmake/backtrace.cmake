# Defines PopkitLib::backtrace, which gives a crash report its files and lines. The target is empty
# if the system has no libbacktrace, and in a packed game, which has no debug information to read.
if(TARGET PopkitLib::backtrace)
    return()
endif()
add_library(PopkitLib::backtrace INTERFACE IMPORTED GLOBAL)
if(POPKIT_LIBRARIES STREQUAL source)
    return()
endif()

# Debian keeps it among g++'s own files. That include folder would break clang, so the code is
# given the header's full path, and the folder stays off the search path.
list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES APPEND /include OUTPUT_VARIABLE popkit_compiler_headers)
find_file(POPKIT_BACKTRACE_HEADER backtrace.h HINTS ${popkit_compiler_headers})
find_library(POPKIT_BACKTRACE_LIBRARY backtrace HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
    PATHS ${popkit_backtrace_folder})
if(POPKIT_BACKTRACE_LIBRARY)
    target_link_libraries(PopkitLib::backtrace INTERFACE "${POPKIT_BACKTRACE_LIBRARY}")
elseif(popkit_backtrace_folder)
    message(FATAL_ERROR "This Popkit was built with libbacktrace, which this system does not have.")
endif()
if(POPKIT_BACKTRACE_LIBRARY AND POPKIT_BACKTRACE_HEADER)
    target_compile_definitions(PopkitLib::backtrace INTERFACE
        "POPKIT_BACKTRACE_HEADER=\"${POPKIT_BACKTRACE_HEADER}\"")
endif()
