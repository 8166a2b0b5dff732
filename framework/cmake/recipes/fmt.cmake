add_library(fmt STATIC "${source}/src/format.cc")
target_include_directories(fmt PUBLIC "${source}/include")
