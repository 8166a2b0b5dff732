# The gz*.c files only open files by name, which Popkit does for itself.
file(GLOB files "${source}/*.c")
list(FILTER files EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(zlib STATIC ${files})
target_include_directories(zlib PUBLIC "${source}")
