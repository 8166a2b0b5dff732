# Finds Popkit. To use another, type: make POPKIT=somewhere
# It may be a folder that Popkit is installed or built in, a checkout, or a git URL.
set(POPKIT [==[@POPKIT@]==] CACHE STRING "Where Popkit is")

if(DEFINED POPKIT_IN_USE AND NOT POPKIT STREQUAL POPKIT_IN_USE)
    unset(Popkit_DIR CACHE)
endif()
set(POPKIT_IN_USE "${POPKIT}" CACHE INTERNAL "")
get_filename_component(popkit_folder "${POPKIT}" ABSOLUTE)

if(POPKIT MATCHES "://|^git@")
    include(FetchContent)
    FetchContent_Declare(Popkit GIT_REPOSITORY "${POPKIT}" GIT_TAG HEAD UPDATE_DISCONNECTED ON)
    FetchContent_MakeAvailable(Popkit)
elseif(EXISTS "${popkit_folder}/framework/popkit.h")
    add_subdirectory("${popkit_folder}" popkit EXCLUDE_FROM_ALL)
else()
    find_package(Popkit QUIET HINTS "${popkit_folder}" NO_CMAKE_FIND_ROOT_PATH)
    if(NOT Popkit_FOUND)
        message(FATAL_ERROR "There is no Popkit in ${popkit_folder}. Type: make POPKIT=somewhere")
    endif()
endif()

# g++ warns of an override with the wrong parameters only if the base class is not in a "system
# header". CMake would mark Popkit's headers so twice: as a package's, and as precompiled ones.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
set(CMAKE_PCH_PROLOGUE "")

# This name keeps the game's high scores and recent runs apart from every other project's.
add_compile_definitions(POPKIT_PROJECT="@PROJECT@")
