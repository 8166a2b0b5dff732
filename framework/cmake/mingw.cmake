# The toolchain file that builds for Windows on another system.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(tools x86_64-w64-mingw32)
# Debian has two builds of each compiler, and only the "posix" one has std::thread.
find_program(CMAKE_C_COMPILER NAMES ${tools}-gcc-posix ${tools}-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES ${tools}-g++-posix ${tools}-g++ REQUIRED)
find_program(CMAKE_RC_COMPILER ${tools}-windres REQUIRED)
set(CMAKE_FIND_ROOT_PATH /usr/${tools})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
