# Its own build would write these two headers. It has no translations here.
set(made "${CMAKE_INSTALL_PREFIX}/include")
file(WRITE "${made}/libexif/_stdint.h" "#include <stdint.h>\n")
file(WRITE "${CMAKE_BINARY_DIR}/config.h" "#define GETTEXT_PACKAGE \"libexif\"\n")
file(GLOB_RECURSE files "${source}/libexif/*.c")
add_library(exif STATIC ${files})
target_include_directories(exif PUBLIC "${source}" "${made}" PRIVATE "${CMAKE_BINARY_DIR}")
